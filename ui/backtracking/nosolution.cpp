#include "backtracking/nosolution.h"

#include "board/solvability.h"

#include <QCoreApplication>

namespace nqueens {

bool isHopeless(const Search &search)
{
    return !search.extent().isWithinReach && hasEmptyLine(search.puzzle());
}

QString sayNoSolution(const Puzzle &puzzle)
{
    return hasEmptyLine(puzzle)
               ? QCoreApplication::translate(
                     "NoSolution", "There is no solution: a row or a column has no square left.")
               : QCoreApplication::translate("NoSolution", "There is no solution.");
}

} // namespace nqueens
