#include "worksheet/challenges.h"

#include "index/kernel.h"

#include <numeric>
#include <string_view>

namespace nqueens {
namespace {

// Row by row, with Q for a given queen and x for a blocked square. The collection stores a solved
// challenge by its number, so each must keep its place.
constexpr std::array<std::string_view, challengeCount> boards{
    ".... ...Q .... ....",
    "Q.... ...x. ..... ..... .....",
    "..... ..... .Q... ..... ..x..",
    ".... ...x .... ....",
    "...... ...... ...... .....Q ...Q.. ......",
    "...... ..Q... ...... ...... ...... ......",
    "...... ...Q.. ...... ...... ...... ......",
    "..... ..... .x.xx x..xx ..x..",
    "...x.... ........ .......Q ..x..... ........ ........ ....Q... ........",
    "x.....x ....... ....... ....... ......x ...Q... ......x",
    "...x...x. ....x.... x..x..... ....x.... ......x.. .Q....... ......... ..Q...... ........x",
    "....... ....... ....... ....x.. Q...... ..x.... .x.....",
    "...... ...... ...... ....x. ...x.. ..x...",
    "..xxx.. x.....x ....... x.x.... .x..... ..xxx.x .x..xx.",
    "........ ........ ........ ...Q.... ........ ........ ........ ..x.xx..",
    ".........Q ....Q..... .x........ .......... .......... "
    ".......x.. .......... .....x.... .....x.... ..........",
    ".....x.. ........ ....x... ........ ........ .xx....x ........ ......Q.",
    "..x....x. x..x..... .....x... ..xx.x... ...x..... ......... .....x..x ...x..... .Q.......",
    ".....x.. ........ .x.x...x x......x xx...x.x ........ .x...... ..xx....",
    "x..x.....x .......... .....x.... x......... ......x... "
    ".......... x..x...... .xxx.x.... .......Q.. xx.x.....x",
};

Puzzle puzzleOf(std::string_view board)
{
    const auto size = static_cast<int>(board.find(' '));
    Puzzle puzzle(size);
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const char mark = board[row * (size + 1) + column];
            if (mark == 'Q')
                puzzle.setGiven({row, column});
            else if (mark == 'x')
                puzzle.setBlocked({row, column});
        }
    }
    return puzzle;
}

Count difficultyOf(const Puzzle &puzzle)
{
    Tally placed = Kernel(puzzle).tally({});
    for (const Square given : puzzle.givenQueens())
        placed[given.row] = 0;
    return std::accumulate(placed.begin(), placed.end(), Count{0});
}

} // namespace

const std::vector<Challenge> &challenges()
{
    static const std::vector<Challenge> ladder = [] {
        std::vector<Challenge> all;
        for (const std::string_view board : boards) {
            const Puzzle puzzle = puzzleOf(board);
            all.push_back({puzzle, difficultyOf(puzzle)});
        }
        return all;
    }();
    return ladder;
}

} // namespace nqueens
