#include "board/symmetry.h"

namespace nqueens {
namespace {

constexpr Square transformed(Square square, Symmetry symmetry, int size)
{
    const auto [row, column] = square;
    const int last = size - 1;
    switch (symmetry) {
    case Symmetry::Identity:
        break;
    case Symmetry::QuarterTurn:
        return {column, last - row};
    case Symmetry::HalfTurn:
        return {last - row, last - column};
    case Symmetry::ThreeQuarterTurn:
        return {last - column, row};
    case Symmetry::MirrorLeftRight:
        return {row, last - column};
    case Symmetry::MirrorTopBottom:
        return {last - row, column};
    case Symmetry::Transpose:
        return {column, row};
    case Symmetry::AntiTranspose:
        return {last - column, last - row};
    }
    return square;
}

// Each image starts with one of the four queens on the board's edges, so this is the least first
// column in the class.
int leastDistanceToCorner(const Queens &solution)
{
    const int last = solution.count() - 1;
    int least = std::min({solution[0], last - solution[0], solution[last], last - solution[last]});
    for (int row = 0; row < least; ++row) {
        for (const int column : {solution[row], solution[last - row]}) {
            if (column == 0 || column == last)
                least = row;
        }
    }
    return least;
}

} // namespace

Queens transformed(const Queens &solution, Symmetry symmetry)
{
    std::array<int, maxSize> columns{};
    for (int row = 0; row < solution.count(); ++row) {
        const Square moved = transformed(solution.square(row), symmetry, solution.count());
        columns[moved.row] = moved.column;
    }
    Queens image;
    for (int row = 0; row < solution.count(); ++row)
        image.push(columns[row]);
    return image;
}

std::vector<Queens> symmetryClass(const Queens &solution)
{
    std::vector<Queens> images;
    images.reserve(allSymmetries.size());
    for (const Symmetry symmetry : allSymmetries)
        images.push_back(transformed(solution, symmetry));
    std::ranges::sort(images);
    images.erase(std::ranges::unique(images).begin(), images.end());
    return images;
}

int quartersToItself(const Queens &solution)
{
    return transformed(solution, Symmetry::HalfTurn) != solution      ? 4
           : transformed(solution, Symmetry::QuarterTurn) != solution ? 2
                                                                      : 1;
}

bool isFundamental(const Queens &solution)
{
    if (leastDistanceToCorner(solution) < solution[0])
        return false;
    return std::ranges::none_of(allSymmetries, [&](Symmetry symmetry) {
        return transformed(solution, symmetry) < solution;
    });
}

Queens mirrored(const Queens &prefix, int size)
{
    Queens image;
    for (const int column : prefix)
        image.push(size - 1 - column);
    return image;
}

} // namespace nqueens
