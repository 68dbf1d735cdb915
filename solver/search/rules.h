#pragma once

#include "board/puzzle.h"
#include "search/method.h"
#include "search/path.h"

#include <functional>
#include <span>

namespace nqueens {

// The squares of another row that a queen attacks.
constexpr Mask attackedIn(int row, Square queen)
{
    const int distance = row < queen.row ? queen.row - row : row - queen.row;
    const Mask column = maskOf(queen.column);
    return column | column << distance | column >> distance;
}

// All that follows from a path.
struct Node
{
    Mask openRows = 0;
    Mask usedColumns = 0;
    RowMasks unattacked{}; // the candidates of each open row that no queen attacks
    RowMasks left{};       // the same after the waves

    int row = 0;          // to fill next, or the emptied row that ends the look ahead
    Mask choices = 0;     // that are tried there
    Mask safeChoices = 0; // that get a queen
    std::array<std::uint8_t, maxSize> columns{}; // of each choice

    bool isFull() const { return openRows == 0; }
    Square squareOf(int choice) const { return {row, columns[choice]}; }
    // The column must be one that is tried.
    int choiceOf(int column) const;
    // The top open row with no square left.
    std::optional<int> emptyRow() const;
};

// A method's rules, applied to one puzzle.
class Rules
{
public:
    // Told of the squares in a row that a wave drops, and of the row that each would empty.
    using DropVisitor = std::function<void(int wave, int row, Mask columns, int emptiedRow)>;

    Rules(const Puzzle &puzzle, Method method);

    int size() const { return m_size; }
    Method method() const { return m_method; }

    Node root() const;
    Node child(const Node &parent, int choice) const;
    Node nodeAt(const Path &path) const;
    std::vector<Square> squaresOf(const Path &path) const;

    // The columns that a method which does not look ahead tries in a row.
    Mask triedIn(int row, Mask usedColumns) const;
    // How many of the squares left in the other open rows a queen would attack.
    static int countStruck(const Node &node, Square queen);
    static void visitWaves(const Node &node, const DropVisitor &visit);

    // The solutions are row by row, and must all lie below the node.
    Path pathTo(const Queens &solution) const;
    void sortInSearchOrder(std::span<Queens> solutions, const Node &node) const;
    // The path to the mirror image of a node of the empty board.
    Path mirrorImage(const Path &path) const;

private:
    void decide(Node &node) const;
    // The queen that the node fills its row with first, if it lies within the opening.
    std::optional<Square> openingAt(const Node &node) const;
    int pickRow(const Node &node) const;
    void orderChoices(Node &node, Mask tried, Mask safe) const;

    int m_size;
    Method m_method;
    RowMasks m_candidates{};
    RowMasks m_open;
    Mask m_givenRows = 0;
    Mask m_givenColumns = 0;
};

// The nodes along a path. Moving to a nearby path works out only those that differ.
class Branch
{
public:
    Branch(const Puzzle &puzzle, Method method);

    const Rules &rules() const { return m_rules; }
    const Node &follow(const Path &path);
    // On the path followed last.
    const Node &nodeAt(int depth) const { return m_nodes[depth]; }
    std::vector<Square> queens() const;

private:
    Rules m_rules;
    Path m_path;
    std::vector<Node> m_nodes;
};

} // namespace nqueens
