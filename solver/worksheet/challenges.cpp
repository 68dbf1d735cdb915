#include "worksheet/challenges.h"

#include <algorithm>
#include <array>
#include <iterator>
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

} // namespace

std::vector<Puzzle> challenges()
{
    std::vector<Puzzle> all;
    std::ranges::transform(boards, std::back_inserter(all), puzzleOf);
    return all;
}

} // namespace nqueens
