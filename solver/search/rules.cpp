#include "search/rules.h"

#include <cstdlib>
#include <numeric>
#include <utility>

namespace nqueens {
namespace {

// A queen attacks at most three squares of another row, so no square attacks all of more.
bool canBeEmptiedByOneQueen(Mask squares)
{
    return withoutFirst(withoutFirst(withoutFirst(squares))) == 0;
}

// The squares of a row that attack all these squares of another.
Mask attackingAll(int row, int otherRow, Mask squares)
{
    Mask common = ~Mask{0};
    for (; squares != 0; squares = withoutFirst(squares))
        common &= attackedIn(row, {otherRow, firstColumn(squares)});
    return common;
}

std::optional<int> firstEmpty(const RowMasks &left, Mask rows)
{
    for (; rows != 0; rows = withoutFirst(rows)) {
        if (left[firstColumn(rows)] == 0)
            return firstColumn(rows);
    }
    return std::nullopt;
}

template <typename Visit>
RowMasks thinInWaves(const Node &node, Visit visit)
{
    RowMasks left = node.unattacked;
    // A row that the last wave left alone has dropped all that it can.
    Mask changedRows = node.openRows;
    for (int wave = 1; changedRows != 0 && !firstEmpty(left, changedRows); ++wave) {
        const RowMasks before = left;
        for (Mask rows = std::exchange(changedRows, 0); rows != 0; rows = withoutFirst(rows)) {
            const int narrow = firstColumn(rows);
            if (!canBeEmptiedByOneQueen(before[narrow]))
                continue;
            for (Mask rest = node.openRows & ~maskOf(narrow); rest != 0;
                 rest = withoutFirst(rest)) {
                const int row = firstColumn(rest);
                if (const Mask dropped = left[row] & attackingAll(row, narrow, before[narrow])) {
                    left[row] &= ~dropped;
                    changedRows |= maskOf(row);
                    visit(wave, row, dropped, narrow);
                }
            }
        }
    }
    return left;
}

} // namespace

int Node::choiceOf(int column) const
{
    return static_cast<int>(std::ranges::find(columns, column) - columns.begin());
}

std::optional<int> Node::emptyRow() const
{
    return firstEmpty(left, openRows);
}

Rules::Rules(const Puzzle &puzzle, Method method)
    : m_size(puzzle.size()), m_method(method), m_open(puzzle.openSquares())
{
    for (int row = 0; row < m_size; ++row)
        m_candidates[row] = puzzle.candidates(row);
    for (const Square given : puzzle.givenQueens()) {
        m_givenRows |= maskOf(given.row);
        m_givenColumns |= maskOf(given.column);
    }
}

Node Rules::root() const
{
    Node node{.openRows = columnsBefore(m_size), .unattacked = m_open};
    decide(node);
    return node;
}

Node Rules::child(const Node &parent, int choice) const
{
    const Square queen = parent.squareOf(choice);
    Node node{parent.openRows & ~maskOf(queen.row), parent.usedColumns | maskOf(queen.column)};
    for (Mask rest = node.openRows; rest != 0; rest = withoutFirst(rest)) {
        const int row = firstColumn(rest);
        node.unattacked[row] = parent.unattacked[row] & ~attackedIn(row, queen);
    }
    if (!node.isFull())
        decide(node);
    return node;
}

void Rules::decide(Node &node) const
{
    node.left = m_method.prune == Prune::Arc ? thinInWaves(node, [](auto...) {}) : node.unattacked;
    if (const std::optional<int> empty = m_method.looksAhead() ? node.emptyRow() : std::nullopt) {
        node.row = *empty;
        return;
    }
    node.row = pickRow(node);
    const Mask safe = node.left[node.row];
    orderChoices(node, m_method.looksAhead() ? safe : triedIn(node.row, node.usedColumns), safe);
}

std::optional<Square> Rules::openingAt(const Node &node) const
{
    const int depth = m_size - std::popcount(node.openRows);
    return depth < m_method.opening.count() ? std::optional(m_method.opening.queen(depth))
                                            : std::nullopt;
}

int Rules::pickRow(const Node &node) const
{
    if (const std::optional<Square> queen = openingAt(node))
        return queen->row;
    int best = firstColumn(node.openRows);
    if (m_method.pick == Pick::Top)
        return best;
    int fewest = maxSize + 1;
    for (Mask rest = node.openRows; rest != 0; rest = withoutFirst(rest)) {
        if (const int count = std::popcount(node.left[firstColumn(rest)]); count < fewest) {
            fewest = count;
            best = firstColumn(rest);
        }
    }
    return best;
}

Mask Rules::triedIn(int row, Mask usedColumns) const
{
    if (m_method.prune == Prune::None || contains(m_givenRows, row))
        return m_candidates[row];
    return m_candidates[row] & ~(usedColumns | m_givenColumns);
}

void Rules::orderChoices(Node &node, Mask tried, Mask safe) const
{
    // Once one of the player's queens has been taken back, the later ones are forgotten.
    Mask played = 0;
    for (int depth = 0;
         depth < std::min(m_method.opening.count(), m_size - std::popcount(node.openRows)); ++depth)
        played |= maskOf(m_method.opening.queen(depth).column);
    const std::optional<Square> first = node.usedColumns == played ? openingAt(node) : std::nullopt;
    if (m_method.order == Order::Left && !first) {
        std::iota(node.columns.begin(), node.columns.end(), std::uint8_t{0});
        node.choices = tried;
        node.safeChoices = safe;
        return;
    }
    std::array<std::pair<int, int>, maxSize> ranked;
    int count = 0;
    for (; tried != 0; tried = withoutFirst(tried)) {
        const int column = firstColumn(tried);
        ranked[count++] = {first ? int{column != first->column}
                           : m_method.order == Order::Middle
                               ? std::abs(2 * column + 1 - m_size)
                               : countStruck(node, {node.row, column}),
                           column};
    }
    std::sort(ranked.begin(), ranked.begin() + count);
    node.choices = columnsBefore(count);
    for (int choice = 0; choice < count; ++choice) {
        const int column = ranked[choice].second;
        node.columns[choice] = static_cast<std::uint8_t>(column);
        node.safeChoices |= contains(safe, column) ? maskOf(choice) : 0;
    }
}

int Rules::countStruck(const Node &node, Square queen)
{
    int count = 0;
    for (Mask rest = node.openRows & ~maskOf(queen.row); rest != 0; rest = withoutFirst(rest))
        count += std::popcount(node.left[firstColumn(rest)] & attackedIn(firstColumn(rest), queen));
    return count;
}

void Rules::visitWaves(const Node &node, const DropVisitor &visit)
{
    thinInWaves(node, std::cref(visit));
}

Node Rules::nodeAt(const Path &path) const
{
    Node node = root();
    for (const int choice : path)
        node = child(node, choice);
    return node;
}

std::vector<Square> Rules::squaresOf(const Path &path) const
{
    std::vector<Square> squares;
    Node node = root();
    for (const int choice : path) {
        squares.push_back(node.squareOf(choice));
        node = child(node, choice);
    }
    return squares;
}

Path Rules::pathTo(const Queens &solution) const
{
    Path path;
    for (Node node = root(); !node.isFull(); node = child(node, path.last()))
        path.push(node.choiceOf(solution[node.row]));
    return path;
}

void Rules::sortInSearchOrder(std::span<Queens> solutions, const Node &node) const
{
    for (Mask rest = node.safeChoices; rest != 0 && solutions.size() > 1;
         rest = withoutFirst(rest)) {
        const Square square = node.squareOf(firstColumn(rest));
        const auto later = std::ranges::partition(
            solutions, [square](const Queens &solution) { return solution.has(square); });
        const std::span<Queens> below(solutions.begin(), later.begin());
        if (below.size() > 1)
            sortInSearchOrder(below, child(node, firstColumn(rest)));
        solutions = solutions.subspan(below.size());
    }
}

Path Rules::mirrorImage(const Path &path) const
{
    Path image;
    Node node = root();
    for (const Square queen : squaresOf(path)) {
        image.push(node.choiceOf(m_size - 1 - queen.column));
        node = child(node, image.last());
    }
    return image;
}

Branch::Branch(const Puzzle &puzzle, Method method) : m_rules(puzzle, method)
{
    m_nodes.reserve(puzzle.size() + 1);
    m_nodes.push_back(m_rules.root());
}

const Node &Branch::follow(const Path &path)
{
    const auto shared = std::ranges::mismatch(path, m_path).in1;
    m_nodes.resize(shared - path.begin() + 1);
    for (const int choice : std::span(shared, path.end()))
        m_nodes.push_back(m_rules.child(m_nodes.back(), choice));
    m_path = path;
    return m_nodes.back();
}

std::vector<Square> Branch::queens() const
{
    std::vector<Square> squares(m_path.count());
    for (int depth = 0; depth < m_path.count(); ++depth)
        squares[depth] = m_nodes[depth].squareOf(m_path[depth]);
    return squares;
}

} // namespace nqueens
