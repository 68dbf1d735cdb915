#include "follow/trail.h"

#include <cstdlib>
#include <set>
#include <tuple>

namespace nqueens::follow {
namespace {

using Entry = Printout::Entry;

class TrailBuilder
{
public:
    TrailBuilder(const Printout &printout, Trail &trail) : m_printout(printout), m_trail(trail) {}

    void take(const Entry &entry, const Entry *next)
    {
        m_passage = entry.passage;
        const std::optional<RowMasks> board = boardOf(entry);
        const Count added = board ? countAdded(*board) : countAdded(queensOf(entry));
        if (added > 1 && (!board || isAside(*board, next)))
            return;
        if (board)
            moveTo(*board, added);
        else if (!entry.isRemoval)
            m_trail.offBoard = entry.passage;
    }

    void finish()
    {
        m_trail.endsEmpty = m_path.empty();
        for (Trail::Node &node : m_trail.nodes)
            node.end = std::min(node.end, static_cast<Trail::Index>(m_trail.nodes.size()));
    }

private:
    int size() const { return m_trail.reading.size; }
    Trail::Index top() const { return m_path.empty() ? 0 : m_path.back(); }
    Square squareOf(Trail::Index node) const { return m_trail.nodes[node].spot.square(); }

    Spots queensOf(const Entry &entry) const
    {
        const Spots spots = m_printout.spotsOf(entry);
        const bool hasDummy =
            m_printout.form == Printout::Form::Lists && m_trail.reading.origin.row == 1;
        return spots.subspan(hasDummy && !spots.empty() ? 1 : 0);
    }

    std::optional<RowMasks> boardOf(const Entry &entry) const
    {
        RowMasks board = m_printout.form == Printout::Form::Moves ? m_board : RowMasks();
        for (const Spot spot : queensOf(entry)) {
            const std::optional<Square> square = m_trail.reading.squareOf(spot);
            if (!square)
                return std::nullopt;
            Mask &row = board[square->row];
            row = entry.isRemoval ? row & ~maskOf(square->column) : row | maskOf(square->column);
        }
        return board;
    }

    Count countAdded(const RowMasks &board) const
    {
        Count added = 0;
        for (int row = 0; row < size(); ++row) {
            for (Mask fresh = board[row] & ~m_board[row]; fresh != 0; fresh = withoutFirst(fresh))
                ++added;
        }
        return added;
    }

    Count countAdded(Spots spots) const
    {
        return std::ranges::count_if(spots, [&](Spot spot) {
            const std::optional<Square> square = m_trail.reading.squareOf(spot);
            return !square || !contains(m_board[square->row], square->column);
        });
    }

    Queens columnsOf(const RowMasks &board) const
    {
        Queens columns;
        columns.extend(size(), [&](int row) { return firstColumn(board[row]); });
        return columns;
    }

    bool solves(const RowMasks &board) const
    {
        Attacks attacks;
        for (int row = 0; row < size(); ++row) {
            if (!std::has_single_bit(board[row]) || (attacks.all() & board[row]) != 0)
                return false;
            attacks = attacks.below(board[row]);
        }
        return true;
    }

    // A solution that is listed again, or other numbers that only look like a board.
    bool isAside(const RowMasks &board, const Entry *next) const
    {
        if (solves(board))
            return m_solutions.contains(columnsOf(board));
        if (next == nullptr)
            return m_trail.boards > 2 && m_trail.leaps == 0;
        const std::optional<RowMasks> following = boardOf(*next);
        return following && countAdded(*following) <= 1;
    }

    void moveTo(const RowMasks &board, Count added)
    {
        const auto stays = [&](Trail::Index node) {
            return contains(board[squareOf(node).row], squareOf(node).column);
        };
        const std::size_t before = m_path.size();
        const std::size_t common = std::ranges::find_if_not(m_path, stays) - m_path.begin();
        std::vector<Square> kept;
        for (std::size_t at = common; at < before; ++at) {
            if (stays(m_path[at]))
                kept.push_back(squareOf(m_path[at]));
        }
        while (m_path.size() > common)
            lift();
        for (const Square square : kept)
            place(square, true);
        for (int row = 0; row < size(); ++row) {
            while (board[row] != m_board[row])
                place({row, firstColumn(board[row] & ~m_board[row])}, false);
        }
        m_trail.leaps += Count{(added > 1 && m_trail.placed > 0) || !kept.empty()};
        m_trail.slips += Count{added == 1 && !kept.empty() && m_path.size() == before};
        m_trail.shrinkings += Count{m_path.size() < before};
        m_trail.placed += added;
        ++m_trail.boards;
    }

    Trail::Index addStep(Event event)
    {
        m_trail.steps.push_back({m_passage, top(), event});
        return static_cast<Trail::Index>(m_trail.steps.size() - 1);
    }

    void place(Square square, bool isPutBack)
    {
        const bool isAttacked = std::ranges::any_of(
            m_path, [&](Trail::Index node) { return attacks(squareOf(node), square); });
        Trail::Node node{.parent = top(),
                         .spot = Spot::at(square.row, square.column),
                         .isAttacked = isAttacked,
                         .isPutBack = isPutBack};
        m_path.push_back(static_cast<Trail::Index>(m_trail.nodes.size()));
        m_board[square.row] |= maskOf(square.column);
        node.placedAt = addStep(Event::Place);
        node.isSolution = std::ssize(m_path) == size() && solves(m_board);
        m_trail.nodes.push_back(node);
        if (node.isSolution && m_solutions.insert(columnsOf(m_board)).second)
            m_trail.solutionSteps.push_back(addStep(Event::Solution));
    }

    void lift()
    {
        Trail::Node &node = m_trail.nodes[top()];
        node.end = static_cast<Trail::Index>(m_trail.nodes.size());
        if (node.isAttacked && !m_trail.hasChildren(top())) {
            node.liftedAt = node.placedAt;
            m_trail.steps[node.placedAt].event = Event::Reject;
        } else {
            node.liftedAt = addStep(Event::Remove);
        }
        m_board[squareOf(top()).row] &= ~maskOf(squareOf(top()).column);
        m_path.pop_back();
    }

    const Printout &m_printout;
    Trail &m_trail;
    Passage m_passage;
    std::vector<Trail::Index> m_path;
    RowMasks m_board{};
    std::set<Queens> m_solutions;
};

// For how many queens it is a sound search along such lines, if each lifts those in its way.
Trail::Index soundLength(int Square::*line, const Trail &trail)
{
    std::vector<Square> board;
    for (Trail::Index node = 1; node < trail.nodes.size(); ++node) {
        const Square square = trail.nodes[node].spot.square();
        const auto replaced = std::ranges::find(board, square.*line, line);
        const bool dropsFirstUnsearched = board.size() == 1 && replaced == board.begin();
        board.erase(replaced, board.end());
        if (dropsFirstUnsearched || std::ranges::any_of(board, [&](Square queen) {
                return attacks(queen, board.back());
            }))
            return node;
        board.push_back(square);
    }
    return Trail::never;
}

// The strongest first. Queens that take each other's place share a line, and the next queen is on
// or beside it.
auto evidenceFor(int Square::*line, const Trail &trail)
{
    const auto lineOf = [&](Trail::Index node) { return trail.nodes[node].spot.square().*line; };
    Count replacing = 0;
    Count adjacent = 0;
    Count opening = 0; // the first queens, while they keep to that
    for (Trail::Index node = 1; node + 1 < trail.nodes.size(); ++node) {
        const Trail::Index next = trail.nodes[node].end;
        replacing +=
            Count{next < trail.nodes.size() && trail.nodes[next].parent == trail.nodes[node].parent
                  && lineOf(next) == lineOf(node)};
        adjacent += Count{std::abs(lineOf(node + 1) - lineOf(node)) <= 1};
        opening = adjacent == node ? adjacent : opening;
    }
    constexpr Count leastOpening = 4;
    const Count queens = trail.nodes.size() - 1;
    const bool startsAsUsual =
        queens > 2 ? lineOf(1) == 0 : queens == 2 && trail.nodes[1].spot == Spot();
    const bool isInOrder = opening >= leastOpening || (opening + 1 == queens && startsAsUsual);
    const std::vector<Square> last = trail.queensAt(static_cast<Trail::Index>(queens));
    const bool isLastAlone = queens == 0 || std::ranges::count(last, last.back().*line, line) == 1;
    return std::tuple(replacing, isInOrder ? opening : 0, soundLength(line, trail), isLastAlone,
                      adjacent);
}

} // namespace

std::vector<Square> Trail::queensAt(Index node) const
{
    std::vector<Square> queens;
    for (; node != 0; node = nodes[node].parent)
        queens.push_back(nodes[node].spot.square());
    std::ranges::reverse(queens);
    return queens;
}

bool Trail::fillsColumns() const
{
    return evidenceFor(&Square::column, *this) > evidenceFor(&Square::row, *this);
}

Trail trailOf(const Printout &printout, const Reading &reading, std::size_t entries,
              const Task &task)
{
    Trail trail{reading};
    trail.isPastLimit = printout.isPastLimit;
    trail.nodes.reserve(entries + 1);
    trail.steps.reserve(5 * entries / 2);
    TrailBuilder builder(printout, trail);
    for (std::size_t at = 0; at < entries && !trail.offBoard; ++at) {
        task.throwIfCancelled();
        if (trail.nodes.size() > mostBoards) {
            trail.isPastLimit = true;
            break;
        }
        builder.take(printout.entries[at], at + 1 < entries ? &printout.entries[at + 1] : nullptr);
    }
    builder.finish();
    return trail;
}

} // namespace nqueens::follow
