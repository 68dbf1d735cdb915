#pragma once

#include "board/square.h"
#include "output/reel.h"
#include "run/search.h"
#include "show/slide.h"

namespace nqueens {

// The steps of a search as slides, with the panes that the look names.
class SearchReel : public Reel
{
public:
    explicit SearchReel(std::shared_ptr<Search> search) : m_search(std::move(search)) {}

    Count reach(Count place, const Task &task) override;
    std::vector<Slide> slides(Count first, Count count, const SlideLook &look,
                              const Task &task) override;

protected:
    Search &search() const { return *m_search; }

private:
    std::shared_ptr<Search> m_search;
    Step m_furthest;
};

// `last` is the furthest step of this search that the export shows.
std::vector<Slide> slidesOf(Search &search, const std::vector<Step> &steps, const SlideLook &look,
                            const Step &last, const Task &task);

} // namespace nqueens
