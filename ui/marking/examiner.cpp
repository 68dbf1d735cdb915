#include "marking/examiner.h"

#include "marking/boardwords.h"

#include <QCoreApplication>

#include <unordered_map>

namespace nqueens {
namespace {

using Leftover = Output::Leftover;
using Sense = Phrase::Sense;
using Sample = Marking::Board::Kind;

constexpr qsizetype mostFindings = 60;
// Unless the task needs it, no total is worth more time than this size takes.
constexpr int largestQuickCount = 14;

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

// The largest size that has a solution, or else the largest. Shorter lists are usually working.
int ownSize(const Output &output)
{
    std::pair<bool, int> best;
    for (const WrittenBoard &board : output.boards) {
        if (board.size > 3 || board.isSolution)
            best = std::max(best, {board.isSolution && board.size > 1, board.size});
    }
    const auto named = std::ranges::find_if(
        output.leftovers, [](const Leftover &leftover) { return leftover.phrase.size > 0; });
    return best.second > 0 || named == output.leftovers.end() ? best.second : named->phrase.size;
}

class Examiner
{
    Q_DECLARE_TR_FUNCTIONS(Examiner)

public:
    Examiner(const QString &file, Output &output, const MarkingRules &rules, AnswerKeys &keys,
             Examination &found, const Task &task)
        : m_file(file), m_output(output), m_rules(rules), m_keys(keys), m_found(found),
          m_marking(found.marking), m_task(task)
    {
        if (m_marking.size == 0)
            m_marking.size = ownSize(output);
        m_size = m_marking.size;
        if (const AnswerKey *key = keys.of(m_size))
            m_puzzle = &key->puzzle();
    }

    std::vector<LineMark> examine()
    {
        findLastAnswer();
        for (std::size_t at = 0; at < m_output.boards.size(); ++at) {
            m_task.throwIfCancelled();
            mark(m_output.linesOfBoards[at], accountForBoard(at));
        }
        for (const Leftover &leftover : m_output.leftovers) {
            m_task.throwIfCancelled();
            mark({leftover.line, leftover.line}, accountForLine(leftover));
        }
        // Whole listings of a smaller size are no pieces.
        m_found.evidence.mayHideAnswer |= (m_pieces > 0 && (m_pieces < 3 || m_ordinals[m_size] > 0))
                                          || (m_hasTallWrongBoard && m_found.symbols > 0);
        // Tries in one form, and the solutions among them again in another, are no mistake.
        const Count boards = m_ordinals[m_size];
        if (boards > 0 && (m_echoes % boards != 0 || !m_hasWrongBoard))
            m_found.isUniform = false;
        return std::move(m_marks);
    }

private:
    bool isFull(const WrittenBoard &board) const
    {
        return board.size == m_size ? board.placed() >= m_size : board.isSolution && board.size > 3;
    }

    // With a line for each queen, any line of numbers can cut it short or lend it a queen.
    bool isTall(std::size_t at) const
    {
        const auto [first, last] = m_output.linesOfBoards[at];
        return m_output.boards[at].form != AnswerForm::Grids
               && last - first + 1 >= m_output.boards[at].size;
    }

    // It is how programs print an empty list of solutions.
    bool isEmptyList() const { return m_output.boards.size() == 1 && m_output.boards[0].size == 0; }

    std::optional<Count> claimOf(const Leftover &leftover) const
    {
        const Phrase &phrase = leftover.phrase;
        if (phrase.sense == Sense::Denial)
            return 0;
        // A number alone may be the size that was typed in.
        const bool isCount =
            phrase.sense == Sense::Total
            || (phrase.sense == Sense::Number && leftover.nextBoard == m_output.boards.size()
                && (phrase.numbers[0] != Count(m_size) || m_size == 1));
        return isCount ? std::optional(phrase.numbers[0]) : std::nullopt;
    }

    // Also gives each line the size that it speaks of: the last that was named or shown.
    void findLastAnswer()
    {
        for (const WrittenBoard &board : m_output.boards) {
            if ((isFull(board) && (board.size == m_size || m_rules.demand != Demand::LastBoard))
                || isEmptyList())
                m_lastAnswer = board.written.data();
            m_partials += board.placed() < m_size ? 1 : 0;
        }
        const bool hasBoard = m_lastAnswer != nullptr;
        int size = m_size;
        std::size_t board = 0;
        for (Leftover &leftover : m_output.leftovers) {
            for (; board < leftover.nextBoard; ++board)
                size = isFull(m_output.boards[board]) ? m_output.boards[board].size : size;
            const int named = leftover.phrase.size;
            leftover.phrase.size = named > 0 ? named : size;
            size = claimOf(leftover) ? size : leftover.phrase.size;
            // With nothing after it, "Size: 96" may be the size of a list of solutions.
            if (named > 0 && named != m_size && &leftover == &m_output.leftovers.back() && hasBoard
                && !isBeforeAnswer(leftover.text) && leftover.phrase.sense == Sense::Harmless)
                leftover.phrase.sense = Sense::Unknown;
            if (m_rules.demand == Demand::Number ? claimOf(leftover).has_value()
                                                 : !hasBoard && claimOf(leftover) == Count{0})
                m_lastAnswer = std::max(m_lastAnswer, leftover.text.data(), std::less());
        }
    }

    bool isBeforeAnswer(std::string_view part) const
    {
        return m_lastAnswer != nullptr && part.data() < m_lastAnswer;
    }

    bool isTotal(Count number, int size) const
    {
        AnswerKey *key = m_keys.of(size);
        if (key == nullptr)
            return false;
        if (number == 0)
            return key->hasNoSolution(m_task);
        const bool isAsked = size == m_size && m_rules.needsTotal();
        return (size <= largestQuickCount || (isAsked && key->canCount()))
               && key->total(m_task) == number;
    }

    bool fitsPuzzle(const WrittenBoard &board, bool isTurned = false) const
    {
        return board.isSolution && board.size == m_size
               && (m_puzzle == nullptr || std::ranges::all_of(board.queens, [&](Square queen) {
                       const auto [row, column] = isTurned ? queen.transposed() : queen;
                       return contains(m_puzzle->candidates(row), column);
                   }));
    }

    // Numbers off the board may be bit masks or counts, and a list of 0 and 1 a row of a grid.
    bool hasSecondReading(const WrittenBoard &board) const
    {
        const auto isOff = [&](Square at) { return std::max(at.row, at.column) >= m_size; };
        const auto has = [&](int number) {
            return std::ranges::count(board.queens, number - board.base,
                                      m_rules.fill == Fill::Rows ? &Square::column : &Square::row);
        };
        const bool isBits = isList(board.form) && board.size > 3 && has(0) > 0 && has(1) > 0
                            && has(0) + has(1) == board.size;
        return board.isUnclear || board.size != m_size || isBits
               || std::ranges::any_of(board.queens, isOff)
               || (board.form == AnswerForm::Pairs && !fitsPuzzle(board)
                   && fitsPuzzle(board, true));
    }

    LineMark accountForBoard(std::size_t at)
    {
        WrittenBoard &board = m_output.boards[at];
        m_numbers.push_back(
            m_ordinals[std::max(board.size, m_size) == m_size && !isFull(board) ? m_size
                                                                                : board.size]
            + 1);
        if (isEmptyList()) {
            m_found.counts << 0;
            return LineMark::SetAside;
        }
        if (board.size != m_size && isFull(board)) {
            ++m_ordinals[board.size];
            ++m_found.otherSizes;
            m_found.evidence.mayHideAnswer |= !m_rules.puzzle || board.isUnclear;
            m_pieces += board.size < m_size && isTall(at) ? 1 : 0;
            return LineMark::SetAside;
        }

        const bool isRight = fitsPuzzle(board);
        const bool isUnclear = board.size > 0 && hasSecondReading(board);
        m_found.hasSolution |= isRight;
        m_found.endsWithSolution = isRight;
        m_found.symbols += isUnclear && !isRight ? board.size : 0;
        // A search shows many partial boards. One of a few that lacks just a queen is rather an
        // answer.
        const bool isSpoiled =
            board.placed() == m_size - 1 && m_partials < m_size - 1 && m_size > 3;
        const bool isWorking =
            m_rules.demand == Demand::LastBoard
            || (board.size <= m_size && !isFull(board) && !board.isUnclear && !isSpoiled);
        if (isWorking && isBeforeAnswer(board.written))
            return LineMark::SetAside;
        const LineMark mark = isUnclear ? doubtBoard(at) : countBoard(at, isRight);
        if (isRight && isUnclear && m_puzzle != nullptr)
            m_found.turned.push_back(byRows(board.queens));
        if (mark == LineMark::Wrong && !isRight)
            m_found.wrongBoards.push_back(std::move(board.queens));
        return mark;
    }

    LineMark doubtBoard(std::size_t at)
    {
        const WrittenBoard &board = m_output.boards[at];
        m_ordinals[m_size] += isFull(board) ? 1 : 0;
        if (isAccepted(kindOfBoard(at)))
            return LineMark::SetAside;
        m_found.isUniform = false;
        m_found.evidence.mayHideAnswer |= board.size >= m_size;
        report(at, Sample::Doubtful, [&](const QString &line) {
            return tr("Line %1 may not be meant as an answer. If it is: %2")
                .arg(line, faultOf(board, m_size, m_puzzle));
        });
        return LineMark::Doubtful;
    }

    // A board that can be read in one way only: it is new, shown again in another form, or
    // repeated.
    LineMark countBoard(std::size_t at, bool isRight)
    {
        const WrittenBoard &board = m_output.boards[at];
        if (!isRight && isAccepted(kindOfBoard(at)))
            return LineMark::SetAside;
        const Count hash = hashOf(board);
        const Count style = Count{board.style} << 1 | board.base;
        const auto [earlier, isNew] = m_shown.try_emplace(hash, at);
        const WrittenBoard &first = m_output.boards[earlier->second];
        // A program that shows boards twice does so as a rule.
        const bool isTurned = m_previous && m_previous->form != board.form && isRight
                              && m_echoes + 1 >= m_ordinals[m_size] && m_previous->hash != hash
                              && m_previous->hash == hashOf(board, true);
        const bool isInNewForm = isNew || isShownOnPurpose(at, earlier->second)
                                 || ((Count{first.style} << 1 | first.base) != style
                                     && m_shown.try_emplace(hash + style + 1, at).second);
        if (isTurned || (!isNew && isInNewForm)) {
            ++m_echoes;
            m_numbers.back() = isTurned ? m_numbers[at - 1] : m_numbers[earlier->second];
            if (isTurned && m_puzzle != nullptr)
                m_found.turned.push_back(byRows(board.queens));
            if (isTurned && isNew)
                m_shown.erase(hash);
            m_previous.reset();
            return isRight ? LineMark::Right : LineMark::Wrong;
        }

        m_previous = {hash, board.form};
        m_found.evidence.holdsAnswer = true;
        ++m_ordinals[m_size];
        if (++m_marking.boards == 1) {
            m_marking.reading = readingOf(board, m_rules.fill);
            m_marking.numbering = numberingOf(board);
        }
        if (!isRight) {
            ++m_marking.invalid;
            m_hasWrongBoard = true;
            m_hasTallWrongBoard |= isTall(at);
            m_found.isUniform &= isNew;
            report(at, Sample::Invalid, [&](const QString &line) {
                return tr("Line %1: %2").arg(line, faultOf(board, m_size, m_puzzle));
            });
            return LineMark::Wrong;
        }
        if (!isNew) {
            ++m_marking.duplicates;
            m_found.isUniform = false;
            report(at, Sample::Repeat, [&](const QString &line) {
                return tr("Line %1: The board repeats the one on line %2.")
                    .arg(line, QString::number(m_output.linesOfBoards[earlier->second].first));
            });
            return LineMark::Wrong;
        }
        if (m_puzzle != nullptr) {
            m_found.solutions.push_back(byRows(board.queens));
            if (m_found.solutions.size() <= Marking::mostSamplesOfAKind)
                m_marking.addSample(
                    sampleOf(Sample::Right, m_output.linesOfBoards[at].first, board, *m_puzzle));
        }
        return LineMark::Right;
    }

    // Again under words of its own, such as "Final board", or after the last try that it was.
    bool isShownOnPurpose(std::size_t at, std::size_t first) const
    {
        const auto after =
            std::ranges::upper_bound(m_output.leftovers, at, {}, &Leftover::nextBoard);
        if (after != m_output.leftovers.begin()) {
            const Leftover &heading = after[-1];
            if (heading.nextBoard == at && heading.phrase.numbers.isEmpty()
                && m_output.kinds[heading.kind].lines == 1)
                return true;
        }
        return first > 0 && first + 1 == at && !isFull(m_output.boards[first - 1])
               && m_output.boards[first - 1].placed() > 0;
    }

    // Only words that no right board has, such as "Start:", make a board a kind of line.
    QString kindOfBoard(std::size_t at)
    {
        const auto kindAt = [&](const WrittenBoard &board) {
            return kindOfLine(m_output.lineAround(board.written));
        };
        const auto [first, last] = m_output.linesOfBoards[at];
        if (!m_kindOfRight) {
            const auto right = std::ranges::find(m_output.boards, true, &WrittenBoard::isSolution);
            m_kindOfRight = right != m_output.boards.end() ? kindAt(*right) : QString();
        }
        if (first != last || !isList(m_output.boards[at].form) || m_kindOfRight->isEmpty())
            return {};
        const QString kind = kindAt(m_output.boards[at]);
        const bool hasWords = std::ranges::any_of(kind, [](QChar each) { return each.isLetter(); });
        return hasWords && kind != m_kindOfRight ? kind : QString();
    }

    bool isAccepted(const QString &kind) const { return m_rules.kinds.value(kind, false); }

    template <typename Describe>
    void report(std::size_t at, Sample kind, Describe describe)
    {
        m_found.evidence.hasOpenLine = true;
        if (++m_reported > mostFindings)
            return;
        const WrittenBoard &board = m_output.boards[at];
        const int line = m_output.linesOfBoards[at].first;
        if (m_puzzle != nullptr)
            m_marking.addSample(sampleOf(kind, line, board, *m_puzzle));
        const QString kindOfItsLine = board.isSolution ? QString() : kindOfBoard(at);
        m_found.evidence.hasRejectedLine |= m_rules.kinds.contains(kindOfItsLine);
        m_found.add({m_file,
                     describe(QString::number(line)),
                     {kindOfItsLine, m_output.lineAround(board.written)},
                     kind != Sample::Doubtful});
    }

    // Its numbers are the size, the next board's own number or the true total.
    bool isHeading(const Leftover &leftover) const
    {
        const std::size_t next = leftover.nextBoard;
        const bool hasNext = next < m_numbers.size();
        const int size = hasNext && isFull(m_output.boards[next]) ? m_output.boards[next].size
                                                                  : leftover.phrase.size;
        const bool recurs = m_output.kinds[leftover.kind].lines > 1;
        const bool isTotalInWords = leftover.phrase.sense == Sense::Total;
        return std::ranges::all_of(leftover.phrase.numbers, [&](Count number) {
            // Only in a series can a board's own number count from 0, or be called a total.
            const bool isOrdinal =
                hasNext
                && (number == m_numbers[next] ? recurs || !isTotalInWords
                                              : number + 1 == m_numbers[next] && recurs);
            return isOrdinal || (number == Count(size) && !isTotalInWords) || isTotal(number, size);
        });
    }

    // One of many lines of a kind whose numbers could be rows and columns.
    bool isTry(const Leftover &leftover) const
    {
        const QList<Count> &numbers = leftover.phrase.numbers;
        const Count lines = m_output.kinds[leftover.kind].lines;
        return lines > 2 && (numbers.size() > 1 || lines > m_marking.boards + 1)
               && !numbers.isEmpty() && numbers.size() <= 4
               && std::ranges::max(numbers) <= Count(m_size);
    }

    LineMark accountForLine(const Leftover &leftover)
    {
        const auto &[sense, size, symbols, numbers] = leftover.phrase;
        if (sense == Sense::Harmless)
            return LineMark::None;
        const QString &kind = m_output.kinds[leftover.kind].name;
        const std::optional<Count> claim = claimOf(leftover);
        const bool isBefore = isBeforeAnswer(leftover.text);
        const bool isBetweenBoards =
            leftover.nextBoard > 0 && leftover.nextBoard < m_output.boards.size();
        if (isBetweenBoards && Count(m_output.kinds[leftover.kind].lines) + 1 < m_ordinals[m_size])
            m_found.isUniform = false;
        if (m_rules.demand == Demand::Number)
            m_found.hasTotal |=
                std::ranges::any_of(numbers, [&](Count number) { return isTotal(number, m_size); });
        m_found.hasUnknownWords |= sense == Sense::Unknown;
        if (claim && (!isAccepted(kind) || isTotal(*claim, size)) && size == m_size
            && !m_found.counts.contains(*claim) && m_found.counts.size() < mostFindings)
            m_found.counts << *claim;

        // A board may have a line for each number, whatever else these could mean.
        const bool isLoneNumber =
            sense == Sense::Number
            && (leftover.nextBoard == m_output.boards.size()
                || m_output.linesOfBoards[leftover.nextBoard].first > leftover.line);
        m_found.symbols += isLoneNumber ? 1 : 0;

        if (claim && isTotal(*claim, size))
            return LineMark::Right;
        const bool isPlain = sense <= Sense::Total;
        const bool givesTotal =
            numbers.size() == 1 && (isPlain || (sense == Sense::Doubt && isBefore));
        if ((isPlain && isBefore && isHeading(leftover))
            || (givesTotal && isTotal(numbers[0], size))) {
            // Two numbers may as well be a row and a column, unless they are like "1 of 92".
            m_found.symbols +=
                numbers.size() > 1 && !isTotal(numbers.last(), size) ? numbers.size() : 0;
            return LineMark::None;
        }
        // Even once it is accepted, a line can stand in the place of a board.
        m_found.evidence.mayHideAnswer |= sense >= Sense::Ellipsis;
        if (isAccepted(kind))
            return LineMark::SetAside;
        m_found.symbols += claim || isLoneNumber ? std::max(0, symbols - 1) : symbols;
        const bool isMove =
            sense == Sense::Unknown || sense == Sense::Number || sense == Sense::Doubt;
        if (isBefore && sense != Sense::Crash
            && (m_rules.demand == Demand::LastBoard || (isMove && isTry(leftover))))
            return LineMark::SetAside;

        m_found.hasCrashed |= sense == Sense::Crash;
        m_found.hasCode |= sense == Sense::Code;
        m_found.evidence.hasOpenLine = true;
        m_found.evidence.hasRejectedLine |= m_rules.kinds.contains(kind);
        if (m_reportedKinds.size() < mostFindings && !m_reportedKinds.contains(leftover.kind)) {
            m_reportedKinds << leftover.kind;
            const QString text =
                QString::fromUtf8(leftover.text.data(),
                                  std::min<qsizetype>(std::ssize(leftover.text), 400))
                    .simplified();
            m_found.add({m_file,
                         whyOpen(leftover, claim.has_value())
                             .arg(QString::number(leftover.line), text.left(80)),
                         {kind, text}});
        }
        return m_rules.kinds.contains(kind) ? LineMark::Wrong : LineMark::Doubtful;
    }

    QString whyOpen(const Leftover &leftover, bool isClaim) const
    {
        const Sense sense = leftover.phrase.sense;
        if (sense == Sense::Crash)
            return tr("Line %1 tells of an error: %2");
        if (sense == Sense::Code)
            return tr("Line %1 looks like source code: %2");
        if (sense == Sense::Ellipsis)
            return tr("Line %1 says that something was left out: %2");
        if (sense == Sense::Row)
            return tr("Line %1 may be part of a board that could not be read: %2");
        if (isClaim && m_keys.of(leftover.phrase.size) != nullptr
            && (leftover.phrase.size <= largestQuickCount || m_rules.needsTotal()))
            return tr("Line %1 does not give the true number of solutions: %2");
        return tr("Line %1 is neither a board, a heading nor the true total: %2");
    }

    void mark(Output::Lines lines, LineMark mark)
    {
        m_marks.resize(std::max<std::size_t>(m_marks.size(), lines.last));
        for (int line = lines.first; line <= lines.last; ++line)
            m_marks[line - 1] = std::max(m_marks[line - 1], mark);
    }

    struct Previous
    {
        Count hash = 0;
        AnswerForm form = {};
    };

    const QString &m_file;
    Output &m_output;
    const MarkingRules &m_rules;
    AnswerKeys &m_keys;
    Examination &m_found;
    Marking &m_marking;
    const Task &m_task;
    int m_size = 0;
    const Puzzle *m_puzzle = nullptr; // none past the largest size of the search
    const char *m_lastAnswer = nullptr;

    std::map<int, Count> m_ordinals; // the boards of each size so far
    std::vector<Count> m_numbers;    // what each board would be numbered
    std::unordered_map<Count, std::size_t>
        m_shown; // by a board's hash, alone and with each further style
    std::optional<Previous> m_previous;
    std::optional<QString> m_kindOfRight;
    Count m_echoes = 0;
    Count m_pieces = 0;
    int m_partials = 0;
    bool m_hasWrongBoard = false;
    bool m_hasTallWrongBoard = false;
    qsizetype m_reported = 0;
    QList<int> m_reportedKinds;
    std::vector<LineMark> m_marks;
};

} // namespace

void Examination::add(const Finding &finding)
{
    evidence.hasOpenLine = true;
    if (findings.size() < 3 * mostFindings)
        findings << finding;
}

std::vector<LineMark> examine(const QString &file, Output &output, const MarkingRules &rules,
                              AnswerKeys &keys, Examination &found, const Task &task)
{
    return Examiner(file, output, rules, keys, found, task).examine();
}

} // namespace nqueens
