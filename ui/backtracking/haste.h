#pragma once

#include "board/convention.h"
#include "run/search.h"
#include "show/sentence.h"

namespace nqueens {

// How a search is shown while its steps come too fast to be followed.
struct Haste
{
    // The least time in view at which a step's sentence can be read, and its marks seen.
    static constexpr double leastToRead = 0.45;
    static constexpr double leastToSee = 0.1;

    std::optional<Sentence> overview; // in place of the step's sentence
    double overviewAge = 0;           // in seconds
    bool isBlurred = false;           // The step's marks are left out.
    std::size_t settled = 0;          // how many of the first queens stay long enough to be named
    std::vector<float>
        trails; // by row and column: how much a queen has been there of late, up to 1

    struct Pace
    {
        double rate = 0;    // in steps a second
        double inView = 0;  // seconds, for this step
        double elapsed = 0; // seconds, since the step before was shown
    };

    // For the step that is shown after this one.
    Haste next(const Search &search, const Step &step, const Position &position,
               Convention convention, const Pace &pace) const;

    bool isAny() const { return overview || !trails.empty(); }
};

// For a search whose end is out of reach: how large it is, and how little a step has seen.
// Otherwise empty.
QString sayHowLarge(const Extent &extent, Count step);

} // namespace nqueens
