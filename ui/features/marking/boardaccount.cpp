#include "features/marking/boardwords.h"
#include "features/marking/examinedtext.h"

#include <QCoreApplication>

#include <unordered_map>

namespace nqueens {
namespace {

using Leftover = Output::Leftover;
using Sample = Marking::Board::Kind;

// Whatever the order of the queens.
Count hashOf(const WrittenBoard &board, bool isTurned = false)
{
    Count sum = 0;
    for (const Square queen : board.queens) {
        const auto [row, column] = isTurned ? queen.transposed() : queen;
        Count mixed = (Count(row) << 32 ^ std::uint32_t(column)) + 0x9E37'79B9'7F4A'7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58'476D'1CE4'E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D0'49BB'1331'11EB;
        sum += column < 0 ? 0 : mixed ^ mixed >> 31;
    }
    return sum;
}

Queens byRows(std::vector<Square> queens)
{
    std::ranges::sort(queens);
    Queens rows;
    rows.extend(static_cast<int>(queens.size()), [&](int row) { return queens[row].column; });
    return rows;
}

// Tells of each board whether it is right, wrong, shown again, working or unclear.
class BoardAccount
{
    Q_DECLARE_TR_FUNCTIONS(BoardAccount)

public:
    explicit BoardAccount(ExaminedText &text) : m_text(text)
    {
        if (const AnswerKey *key = text.keys.of(text.size))
            m_puzzle = &key->puzzle();
        for (const WrittenBoard &board : text.output.boards)
            m_partials += board.placed() < text.size ? 1 : 0;
    }

    void settle()
    {
        for (std::size_t at = 0; at < m_text.output.boards.size(); ++at) {
            m_text.task.throwIfCancelled();
            m_text.mark(m_text.output.linesOfBoards[at], accountForBoard(at));
        }
        const Count boards = m_text.boards = m_ordinals[m_text.size];
        // Whole listings of a smaller size are no pieces.
        m_text.found.evidence.mayHideAnswer |= m_pieces > 0 && (m_pieces < 3 || boards > 0);
        // Tries in one form, and the solutions among them again in another, are no mistake.
        if (boards > 0 && (m_echoes % boards != 0 || !m_hasWrongBoard))
            m_text.found.isUniform = false;
    }

private:
    // With a line for each queen, any line of numbers can cut it short or lend it a queen.
    bool isTall(std::size_t at) const
    {
        const auto [first, last] = m_text.output.linesOfBoards[at];
        return m_text.output.boards[at].form != AnswerForm::Grids
               && last - first + 1 >= m_text.output.boards[at].size;
    }

    bool fitsPuzzle(const WrittenBoard &board, bool isTurned = false) const
    {
        return board.isSolution && board.size == m_text.size
               && (m_puzzle == nullptr || std::ranges::all_of(board.queens, [&](Square queen) {
                       const auto [row, column] = isTurned ? queen.transposed() : queen;
                       return contains(m_puzzle->candidates(row), column);
                   }));
    }

    // Numbers off the board may be bit masks or counts, and a list of 0 and 1 a row of a grid.
    bool hasSecondReading(const WrittenBoard &board) const
    {
        const auto isOff = [&](Square at) { return std::max(at.row, at.column) >= m_text.size; };
        const auto has = [&](int number) {
            return std::ranges::count(board.queens, number - board.base,
                                      m_text.rules.fill == Fill::Rows ? &Square::column
                                                                      : &Square::row);
        };
        const bool isBits = isList(board.form) && board.size > 3 && has(0) > 0 && has(1) > 0
                            && has(0) + has(1) == board.size;
        return board.isUnclear || board.size != m_text.size || isBits
               || std::ranges::any_of(board.queens, isOff)
               || (board.form == AnswerForm::Pairs && !fitsPuzzle(board)
                   && fitsPuzzle(board, true));
    }

    LineMark accountForBoard(std::size_t at)
    {
        WrittenBoard &board = m_text.output.boards[at];
        m_text.numbers.push_back(
            m_ordinals[std::max(board.size, m_text.size) == m_text.size && !m_text.isFull(board)
                           ? m_text.size
                           : board.size]
            + 1);
        if (m_text.isEmptyList()) {
            m_text.found.counts << 0;
            return LineMark::SetAside;
        }
        if (board.size != m_text.size && m_text.isFull(board)) {
            ++m_ordinals[board.size];
            ++m_text.found.otherSizes;
            m_text.found.evidence.mayHideAnswer |= !m_text.rules.puzzle || board.isUnclear;
            m_pieces += board.size < m_text.size && isTall(at) ? 1 : 0;
            return LineMark::SetAside;
        }

        const bool isRight = fitsPuzzle(board);
        const bool isUnclear = board.size > 0 && hasSecondReading(board);
        m_text.found.hasSolution |= isRight;
        m_text.found.endsWithSolution = isRight;
        m_text.found.symbols += isUnclear && !isRight ? board.size : 0;
        // A search shows many partial boards. One of a few that lacks just a queen is rather an
        // answer.
        const bool isSpoiled =
            board.placed() == m_text.size - 1 && m_partials < m_text.size - 1 && m_text.size > 3;
        const bool isWorking = m_text.rules.demand == Demand::LastBoard
                               || (board.size <= m_text.size && !m_text.isFull(board)
                                   && !board.isUnclear && !isSpoiled);
        if (isWorking && m_text.isBeforeAnswer(board.written))
            return LineMark::SetAside;
        const LineMark mark = isUnclear ? doubtBoard(at) : countBoard(at, isRight);
        if (isRight && isUnclear && m_puzzle != nullptr)
            m_text.found.turned.push_back(byRows(board.queens));
        if (mark == LineMark::Wrong && !isRight)
            m_text.found.wrongBoards.push_back(std::move(board.queens));
        return mark;
    }

    LineMark doubtBoard(std::size_t at)
    {
        const WrittenBoard &board = m_text.output.boards[at];
        m_ordinals[m_text.size] += m_text.isFull(board) ? 1 : 0;
        if (m_text.isAccepted(kindOfBoard(at)))
            return LineMark::SetAside;
        m_text.found.isUniform = false;
        m_text.found.evidence.mayHideAnswer |= board.size >= m_text.size;
        report(at, Sample::Doubtful, [&](const QString &line) {
            return tr("Line %1 may not be meant as an answer. If it is: %2")
                .arg(line, faultOf(board, m_text.size, m_puzzle));
        });
        return LineMark::Doubtful;
    }

    // A board that can be read in one way only: it is new, shown again in another form, or
    // repeated.
    LineMark countBoard(std::size_t at, bool isRight)
    {
        const WrittenBoard &board = m_text.output.boards[at];
        if (!isRight && m_text.isAccepted(kindOfBoard(at)))
            return LineMark::SetAside;
        const Count hash = hashOf(board);
        const Count style = Count{board.style} << 1 | board.base;
        const auto [earlier, isNew] = m_shown.try_emplace(hash, at);
        const WrittenBoard &first = m_text.output.boards[earlier->second];
        // A program that shows boards twice does so as a rule.
        const bool isTurned = m_previous && m_previous->form != board.form && isRight
                              && m_echoes + 1 >= m_ordinals[m_text.size] && m_previous->hash != hash
                              && m_previous->hash == hashOf(board, true);
        const bool isInNewForm = isNew || isShownOnPurpose(at, earlier->second)
                                 || ((Count{first.style} << 1 | first.base) != style
                                     && m_shown.try_emplace(hash + style + 1, at).second);
        if (isTurned || (!isNew && isInNewForm)) {
            ++m_echoes;
            m_text.numbers.back() =
                isTurned ? m_text.numbers[at - 1] : m_text.numbers[earlier->second];
            if (isTurned && m_puzzle != nullptr)
                m_text.found.turned.push_back(byRows(board.queens));
            if (isTurned && isNew)
                m_shown.erase(hash);
            m_previous.reset();
            return isRight ? LineMark::Right : LineMark::Wrong;
        }

        m_previous = {hash, board.form};
        m_text.found.evidence.holdsAnswer = true;
        ++m_ordinals[m_text.size];
        if (++m_text.found.marking.boards == 1) {
            m_text.found.marking.reading = readingOf(board, m_text.rules.fill);
            m_text.found.marking.numbering = numberingOf(board);
        }
        if (!isRight) {
            ++m_text.found.marking.invalid;
            m_hasWrongBoard = true;
            m_text.found.hasTallWrongBoard |= isTall(at);
            m_text.found.isUniform &= isNew;
            report(at, Sample::Invalid, [&](const QString &line) {
                return tr("Line %1: %2").arg(line, faultOf(board, m_text.size, m_puzzle));
            });
            return LineMark::Wrong;
        }
        if (!isNew) {
            ++m_text.found.marking.duplicates;
            m_text.found.isUniform = false;
            report(at, Sample::Repeat, [&](const QString &line) {
                return tr("Line %1: The board repeats the one on line %2.")
                    .arg(line, QString::number(m_text.output.linesOfBoards[earlier->second].first));
            });
            return LineMark::Wrong;
        }
        if (m_puzzle != nullptr) {
            m_text.found.solutions.push_back(byRows(board.queens));
            if (m_text.found.solutions.size() <= Marking::mostSamplesOfAKind)
                m_text.found.marking.addSample(sampleOf(
                    Sample::Right, m_text.output.linesOfBoards[at].first, board, *m_puzzle));
        }
        return LineMark::Right;
    }

    // Again under words of its own, such as "Final board", or after the last try that it was.
    bool isShownOnPurpose(std::size_t at, std::size_t first) const
    {
        const auto after =
            std::ranges::upper_bound(m_text.output.leftovers, at, {}, &Leftover::nextBoard);
        if (after != m_text.output.leftovers.begin()) {
            const Leftover &heading = after[-1];
            if (heading.nextBoard == at && heading.phrase.numbers.isEmpty()
                && m_text.output.kinds[heading.kind].lines == 1)
                return true;
        }
        return first > 0 && first + 1 == at && !m_text.isFull(m_text.output.boards[first - 1])
               && m_text.output.boards[first - 1].placed() > 0;
    }

    // Only words that no right board has, such as "Start:", make a board a kind of line.
    QString kindOfBoard(std::size_t at)
    {
        const auto kindAt = [&](const WrittenBoard &board) {
            return kindOfLine(m_text.output.lineAround(board.written));
        };
        const auto [first, last] = m_text.output.linesOfBoards[at];
        if (!m_kindOfRight) {
            const auto right =
                std::ranges::find(m_text.output.boards, true, &WrittenBoard::isSolution);
            m_kindOfRight = right != m_text.output.boards.end() ? kindAt(*right) : QString();
        }
        if (first != last || !isList(m_text.output.boards[at].form) || m_kindOfRight->isEmpty())
            return {};
        const QString kind = kindAt(m_text.output.boards[at]);
        const bool hasWords = std::ranges::any_of(kind, [](QChar each) { return each.isLetter(); });
        return hasWords && kind != m_kindOfRight ? kind : QString();
    }

    template <typename Describe>
    void report(std::size_t at, Sample kind, Describe describe)
    {
        m_text.found.evidence.hasOpenLine = true;
        if (++m_reported > Examination::mostFindings)
            return;
        const WrittenBoard &board = m_text.output.boards[at];
        const int line = m_text.output.linesOfBoards[at].first;
        if (m_puzzle != nullptr)
            m_text.found.marking.addSample(sampleOf(kind, line, board, *m_puzzle));
        const QString kindOfItsLine = board.isSolution ? QString() : kindOfBoard(at);
        m_text.found.evidence.hasRejectedLine |= m_text.rules.kinds.contains(kindOfItsLine);
        m_text.found.add({m_text.file,
                          describe(QString::number(line)),
                          {kindOfItsLine, m_text.output.lineAround(board.written)},
                          kind != Sample::Doubtful});
    }

    struct Previous
    {
        Count hash = 0;
        AnswerForm form = {};
    };

    ExaminedText &m_text;
    const Puzzle *m_puzzle = nullptr; // none past the largest size of the search
    std::map<int, Count> m_ordinals;  // the boards of each size so far
    // The first place of each board, by its hash alone and with each further style.
    std::unordered_map<Count, std::size_t> m_shown;
    std::optional<Previous> m_previous;
    std::optional<QString> m_kindOfRight;
    Count m_echoes = 0;
    Count m_pieces = 0; // smaller solutions that may be part of a board
    int m_partials = 0;
    bool m_hasWrongBoard = false;
    qsizetype m_reported = 0;
};

} // namespace

void accountForBoards(ExaminedText &text)
{
    BoardAccount(text).settle();
}

} // namespace nqueens
