#pragma once

#include "backtracking/searchreel.h"

namespace nqueens {

// The solutions in place of the board, if they are within reach. The selected one, or else the one
// that the step finds, has its turns and mirror images beside them.
class SolutionsReel final : public SearchReel
{
public:
    using SearchReel::SearchReel;

    std::vector<Slide> slides(Count first, Count count, const SlideLook &look,
                              const Task &task) override;

private:
    std::optional<Queens> chosenAt(Count step, const View &view, const Task &task) const;
};

} // namespace nqueens
