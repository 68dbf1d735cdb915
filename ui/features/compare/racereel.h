#pragma once

#include "features/compare/scoreboard.h"
#include "output/reel.h"

namespace nqueens {

// A race at one place, with the table and the chart if the view asks for them and they have
// anything to show.
Slide raceSlide(const Scene &scene, const View &view, const Standing &standing,
                const Scores &scores, const Growth &growth);

class RaceReel final : public Reel
{
public:
    Count reach(Count place, const Task &) override { return place; }
    std::vector<Slide> slides(Count first, Count count, const SlideLook &look,
                              const Task &task) override;

private:
    Scores m_scores;
};

} // namespace nqueens
