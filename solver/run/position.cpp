#include "run/position.h"

namespace nqueens {

Position Position::ofSolution(const Queens &queens, Count number)
{
    return {.event = Event::Solution, .queens = queens.squares(), .solution = number};
}

bool Position::hasQueenOn(Square at) const
{
    return std::ranges::find(queens, at) != queens.end();
}

bool Position::hasTried(Square at) const
{
    return std::ranges::find(tried, at, &Tried::square) != tried.end();
}

std::optional<Square> Position::attackerOf(Square at) const
{
    const auto found =
        std::ranges::find_if(attackers, [at](Square queen) { return attacks(queen, at); });
    return found != attackers.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Strike> Position::strikeOn(Square at) const
{
    const auto found = std::ranges::find(strikes, at, &Strike::square);
    return found != strikes.end() ? std::optional(*found) : std::nullopt;
}

} // namespace nqueens
