#pragma once

#include "base/random.h"
#include "board/square.h"

#include <algorithm>
#include <numeric>
#include <optional>

// Searches as students write them, right or with one planted mistake.
namespace nqueens::test {

struct StudentProgram
{
    enum class Rows : std::uint8_t { Downwards, Upwards, Shuffled, FewestSquares };
    enum class Columns : std::uint8_t { Rising, Falling, Shuffled };
    enum class Mistake : std::uint8_t {
        None,
        NoColumnTest,
        NoFallingTest,
        NoRisingTest,
        ShortLoop,
        NoLifting,
        SearchesTwice,
        MirrorHalf,
    };

    int size = 8;
    Rows rows = Rows::Downwards;
    Columns columns = Columns::Rising;
    bool placesFirst = false; // and then tests
    bool prunes = false;
    bool stopsAtFirst = false;
    bool unwinds = false; // It lifts its queens as it stops.
    Mistake mistake = Mistake::None;
    std::uint64_t seed = 1;
};

class StudentRun
{
public:
    struct Change
    {
        Square square;
        bool isLift = false;
        std::vector<Square> board = {}; // afterwards, the latest queen last
        bool isSolution = false;
    };
    // Where the mistake first shows.
    struct Slip
    {
        std::size_t change = 0;
        Square square;
        Count lost = 0;
    };

    explicit StudentRun(const StudentProgram &program) : m_program(program), m_random(program.seed)
    {
        m_rows = lines(program.rows == Rows::Upwards, program.rows == Rows::Shuffled);
        search();
    }

    std::vector<Change> changes;
    std::optional<Slip> firstSlip;

private:
    using Rows = StudentProgram::Rows;
    using Columns = StudentProgram::Columns;
    using Mistake = StudentProgram::Mistake;

    static bool isSafe(const std::vector<Square> &board, Square square)
    {
        return std::ranges::none_of(board, [&](Square queen) { return attacks(queen, square); });
    }
    static bool isOpen(const std::vector<Square> &board, int row)
    {
        return std::ranges::count(board, row, &Square::row) == 0;
    }

    std::vector<int> lines(bool isBackwards, bool isShuffled)
    {
        std::vector<int> all(m_program.size);
        std::iota(all.begin(), all.end(), 0);
        if (isBackwards)
            std::ranges::reverse(all);
        for (int at = m_program.size - 1; isShuffled && at > 0; --at)
            std::swap(all[at], all[m_random.below(at + 1)]);
        return all;
    }

    Count completions(std::vector<Square> board, Square added) const
    {
        if (!isSafe(board, added))
            return 0;
        board.push_back(added);
        if (std::ssize(board) == m_program.size)
            return 1;
        const int row = *std::ranges::find_if(m_rows, [&](int at) { return isOpen(board, at); });
        Count count = 0;
        for (int column = 0; column < m_program.size; ++column)
            count += completions(board, {row, column});
        return count;
    }

    bool seemsSafe(Square square) const
    {
        const Mistake mistake = m_program.mistake;
        return std::ranges::none_of(m_board, [&](Square queen) {
            const int down = square.row - queen.row;
            const int across = square.column - queen.column;
            return (across == 0 && mistake != Mistake::NoColumnTest)
                   || (across == down && mistake != Mistake::NoFallingTest)
                   || (across == -down && mistake != Mistake::NoRisingTest);
        });
    }

    int squaresLeft(int row) const
    {
        int left = 0;
        for (int column = 0; column < m_program.size; ++column)
            left += int{seemsSafe({row, column})};
        return left;
    }

    int nextRow() const
    {
        std::vector<int> open = m_rows;
        std::erase_if(open, [&](int row) { return !isOpen(m_board, row); });
        return m_program.rows == Rows::FewestSquares
                   ? std::ranges::min(open, {}, [&](int row) { return squaresLeft(row); })
                   : open.front();
    }

    bool isHopeless() const
    {
        return m_program.prunes && std::ranges::any_of(m_rows, [&](int row) {
                   return isOpen(m_board, row) && squaresLeft(row) == 0;
               });
    }

    void slip(Square square, Count lost = 0)
    {
        if (!firstSlip)
            firstSlip = {changes.size(), square, lost};
    }

    void place(Square square)
    {
        if (!m_board.empty() && !isSafe(m_board, m_board.back()))
            slip(m_board.back());
        if (!isOpen(m_shown, square.row))
            slip(square);
        m_board.push_back(square);
        if (std::ranges::count(m_shown, square) == 0)
            m_shown.push_back(square);
        const auto isFree = [&](Square queen) { return isSafe(m_shown, queen); };
        changes.push_back(
            {square, false, m_shown,
             std::ssize(m_shown) == m_program.size && std::ranges::all_of(m_shown, isFree)});
    }

    void lift()
    {
        const Square square = m_board.back();
        m_board.pop_back();
        if (m_program.mistake == Mistake::NoLifting)
            return;
        m_shown.pop_back();
        changes.push_back({square, true, m_shown});
    }

    // Both return whether the program stops.
    bool tryQueen(Square square)
    {
        const bool isAllowed = seemsSafe(square);
        if (!isAllowed && !m_program.placesFirst)
            return false;
        place(square);
        const bool stops = isAllowed && !isHopeless() && search();
        if (!stops || m_program.unwinds)
            lift();
        return stops;
    }

    bool search()
    {
        if (std::ssize(m_board) == m_program.size)
            return m_program.stopsAtFirst;
        const int row = nextRow();
        const int last = m_program.size - 1;
        const Mistake mistake = m_program.mistake;
        for (const int column :
             lines(m_program.columns == Columns::Falling, m_program.columns == Columns::Shuffled)) {
            if ((mistake == Mistake::ShortLoop && column == last)
                || (mistake == Mistake::MirrorHalf && m_board.empty() && 2 * column > last))
                continue;
            const std::size_t before = changes.size();
            if (tryQueen({row, column}))
                return true;
            if (mistake == Mistake::SearchesTwice && !firstSlip && changes.size() > before + 2
                && m_board.size() == 1) {
                slip({row, column});
                tryQueen({row, column});
            }
        }
        if (mistake == Mistake::ShortLoop && !firstSlip) {
            if (const Count lost = completions(m_board, {row, last}); lost > 0)
                slip({row, last}, lost);
        }
        return false;
    }

    StudentProgram m_program;
    Random m_random;
    std::vector<int> m_rows;
    std::vector<Square> m_board;
    std::vector<Square> m_shown; // with the queens that it forgot to lift
};

} // namespace nqueens::test
