#include "marking.h"

#include "failure.h"
#include "index/solutions.h"
#include "index/wholetree.h"
#include "narrator.h"
#include "notation/answers.h"
#include "notation/solutionwriter.h"
#include "numbers.h"
#include "textfile.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(Marking)
};

using Kind = Marking::Board::Kind;
constexpr int mostOfAKind = 24;

QString describeReading(const Answers &answers, Fill fill)
{
    const QString order =
        fill == Fill::Rows ? Words::tr("each row's column") : Words::tr("each column's row");
    const QString base = QString::number(answers.base);
    switch (answers.form) {
    case AnswerForm::Lists:
        return Words::tr("lists of %1, counted from %2").arg(order, base);
    case AnswerForm::NumberedLists:
        return Words::tr("numbered lists of %1, counted from %2").arg(order, base);
    case AnswerForm::Digits:
        return Words::tr("digits for %1, counted from %2").arg(order, base);
    case AnswerForm::Pairs:
        return Words::tr("pairs of row and column, counted from %1").arg(base);
    case AnswerForm::Grids:
        return Words::tr("grids");
    case AnswerForm::Chess:
        return Words::tr("chess squares");
    case AnswerForm::Fen:
        break;
    }
    return Words::tr("FEN");
}

// In words, or by being an empty list in one of the forms that `solve` writes.
bool claimsNone(const QByteArray &text)
{
    static const QRegularExpression claim(
        R"(\b(no|zero|0) +(\w+ )?(solution|answer)|(solutions?( found)?|total|count)\W+(0|none)\b|not exist|impossible|unsatisfiable|\A\s*(0|false\.|\[\s*\]|solution,[\w,]+)?\s*\z|:\s*\[\s*\])",
        QRegularExpression::CaseInsensitiveOption);
    return claim.match(QString::fromUtf8(text.left(1 << 16))).hasMatch();
}

class Examiner
{
public:
    Examiner(Marking &marking, const Puzzle &puzzle, const Answers &answers, Fill fill)
        : m_marking(marking), m_puzzle(puzzle), m_givens(puzzle.givenQueens()),
          m_convention{Fill::Rows, answers.form == AnswerForm::Chess ? Numbering::Chess
                                   : answers.base == 0               ? Numbering::FromZero
                                                                     : Numbering::FromOne},
          m_isTransposed(fill == Fill::Columns && answers.form <= AnswerForm::Digits)
    {}

    void examine(const WrittenBoard &written, bool isEcho)
    {
        Marking::Board board{Kind::Invalid, written.line, written.queens};
        if (m_isTransposed && !isEcho)
            std::ranges::transform(board.queens, board.queens.begin(), &Square::transposed);
        // An echo in another form may follow another convention, which only the given queens could
        // tell.
        if (const QString fault = faultOf(board, written.isMisshapen, isEcho); !fault.isEmpty()) {
            ++m_marking.invalid;
            m_marking.boards += isEcho ? 1 : 0;
            keep(board, fault);
        } else if (!isEcho) {
            std::ranges::sort(board.queens);
            Queens solution;
            for (const Square queen : board.queens)
                solution.push(queen.column);
            m_right.emplace_back(solution, board.line);
        }
    }

    // Leaves each solution once.
    void findRepeats()
    {
        std::ranges::sort(m_right);
        std::size_t kept = 0;
        for (const auto &[solution, line] : m_right) {
            if (kept > 0 && m_right[kept - 1].first == solution) {
                ++m_marking.duplicates;
                keep(boardOf(Kind::Repeat, solution, line),
                     Words::tr("The board repeats the one on line %1.")
                         .arg(m_right[kept - 1].second));
            } else {
                m_right[kept++] = {solution, line};
            }
        }
        m_right.resize(kept);
    }

    void findMissing(Count total, const Task &task)
    {
        const Count missing = total - m_right.size();
        m_marking.missing = missing;
        if (missing == 0)
            return;
        Index index(m_puzzle);
        QStringList examples;
        listSolutions(
            index, {1, m_right.size() + mostOfAKind},
            [&](Count, std::span<const Queens> solutions) {
                for (const Queens &solution : solutions) {
                    if (examples.size() < mostOfAKind
                        && !std::ranges::binary_search(m_right, solution, {}, &Found::first)) {
                        examples << QString::fromStdString(
                            solutionText(solution, SolutionFormat::List, m_convention));
                        keep(boardOf(Kind::Missing, solution, 0), {});
                    }
                }
            },
            task);
        m_marking.problems << Words::tr("Missing: %1 of the %2 solutions, such as %3.")
                                  .arg(formatCount(missing), formatCount(total),
                                       examples.mid(0, 3).join(' '));
    }

    void keepRightOnes()
    {
        for (const auto &[solution, line] :
             std::span(m_right).first(std::min<std::size_t>(m_right.size(), mostOfAKind)))
            keep(boardOf(Kind::Right, solution, line), {});
    }

private:
    using Found = std::pair<Queens, int>;

    static Marking::Board boardOf(Kind kind, const Queens &solution, int line)
    {
        Marking::Board board{kind, line};
        for (int row = 0; row < solution.count(); ++row)
            board.queens.push_back(solution.square(row));
        return board;
    }

    void keep(const Marking::Board &board, const QString &fault)
    {
        const int count = ++m_kept[board.kind];
        if (count <= mostOfAKind)
            m_marking.samples << board;
        if (!fault.isEmpty() && count <= mostOfAKind + 1)
            m_marking.problems
                << (count <= mostOfAKind
                        ? Words::tr("Line %1: %2").arg(QString::number(board.line), fault)
                        : Words::tr("Line %1: From here on, such boards are only counted.")
                              .arg(board.line));
    }

    // Also drops the queens that are off the board, and fills in the conflicts.
    QString faultOf(Marking::Board &board, bool isMisshapen, bool ignoresGivens) const
    {
        const int size = m_puzzle.size();
        const auto written = std::ssize(board.queens);
        const auto off = std::ranges::find_if_not(
            board.queens, [&](Square at) { return m_puzzle.isOnBoard(at); });
        const std::optional<Square> stray =
            off != board.queens.end() ? std::optional(*off) : std::nullopt;
        std::erase_if(board.queens, [&](Square at) { return !m_puzzle.isOnBoard(at); });
        board.queens.resize(std::min<std::size_t>(board.queens.size(), std::size_t{2} * maxSize));
        for (auto first = board.queens.begin(); first != board.queens.end(); ++first) {
            for (auto second = first + 1; second != board.queens.end(); ++second) {
                if (attacks(*first, *second) || *first == *second)
                    board.conflicts.push_back({*first, *second});
            }
        }

        const auto name = [&](Square square) {
            return Narrator(m_puzzle, m_convention).squareName(square);
        };
        if (isMisshapen)
            return Words::tr("The board is not %1 by %1 squares.").arg(size);
        if (written != size)
            return Words::tr("The board should have %1 queens, and has %2.").arg(size).arg(written);
        if (stray)
            return Words::tr("The queen at %1 is off the board.").arg(name(*stray));
        if (!board.conflicts.empty()) {
            const Conflict &conflict = board.conflicts.front();
            return conflict.first == conflict.second
                       ? Words::tr("Two queens share %1.").arg(name(conflict.first))
                       : Narrator(m_puzzle, m_convention).describe(conflict);
        }
        for (const Square queen : ignoresGivens ? std::vector<Square>() : board.queens) {
            if (m_puzzle.isBlocked(queen)) {
                board.conflicts.push_back({queen, queen});
                return Narrator(m_puzzle, m_convention).describe(board.conflicts.front());
            }
        }
        for (const Square given : m_givens) {
            if (!ignoresGivens && std::ranges::count(board.queens, given) == 0)
                return Words::tr("The given queen at %1 is missing.").arg(name(given));
        }
        return {};
    }

    Marking &m_marking;
    const Puzzle &m_puzzle;
    std::vector<Square> m_givens;
    Convention m_convention;
    bool m_isTransposed;
    std::vector<Found> m_right;
    std::map<Kind, int> m_kept;
};

Marking unreadable(const QString &name, const QString &why)
{
    return {.file = name, .problems = {why}};
}

} // namespace

QString Marking::verdictKey() const
{
    return verdict == Verdict::Correct ? "correct"
           : verdict == Verdict::Wrong ? "wrong"
                                       : "unreadable";
}

Count Marker::totalOf(const Puzzle &puzzle, const Task &task)
{
    if (!m_totals.contains(puzzle.size()))
        m_totals[puzzle.size()] = lastStep(puzzle, task).counters.solutions;
    return m_totals[puzzle.size()];
}

Marking Marker::markFile(const QString &path, const Task &task)
{
    try {
        return markDecoded(path, readTextFile(path, mostMegabytes), task);
    } catch (const Failure &failure) {
        return unreadable(path, failure.message());
    }
}

Marking Marker::markText(const QString &name, const QByteArray &bytes, const Task &task)
{
    try {
        checkTextSize(bytes.size(), mostMegabytes);
        return markDecoded(name, decodeText(bytes), task);
    } catch (const Failure &failure) {
        return unreadable(name, failure.message());
    }
}

Marking Marker::markDecoded(const QString &name, const QByteArray &utf8, const Task &task)
{
    const std::optional<int> wanted =
        m_rules.puzzle ? std::optional(m_rules.puzzle->size()) : std::nullopt;
    const Answers answers =
        readAnswers({utf8.constData(), static_cast<std::size_t>(utf8.size())}, wanted, task);
    if (answers.boards.empty() && !claimsNone(utf8))
        return unreadable(name, Words::tr("No board was found in it."));
    if (answers.size == 0)
        return unreadable(
            name,
            Words::tr(
                "It holds no board, which is right only for some sizes. Set the size (--size)."));
    if (answers.size > maxSize)
        return unreadable(name, Words::tr("Its boards seem to be of size %1, and the most is %2. "
                                          "If they are smaller, set the size (--size).")
                                    .arg(answers.size)
                                    .arg(maxSize));
    if (answers.rivalSize) {
        return unreadable(name, Words::tr("Line %1 is ambiguous: a board of size %2, or a numbered "
                                          "one of size %3. Set the size (--size).")
                                    .arg(answers.boards.front().line)
                                    .arg(answers.size)
                                    .arg(*answers.rivalSize));
    }
    const Puzzle puzzle = m_rules.puzzle.value_or(Puzzle(answers.size));
    if (m_rules.demandsAll && !m_totals.contains(puzzle.size()) && !Plan(puzzle).isWithinReach())
        return unreadable(
            name,
            Words::tr(
                "Every solution can be demanded (--all) only up to size 18, and this is size %1.")
                .arg(puzzle.size()));

    Marking marking{.file = name, .size = puzzle.size(), .boards = answers.boards.size()};
    marking.reading = answers.boards.empty() ? Words::tr("a claim that there is no solution")
                                             : describeReading(answers, m_rules.fill);
    Examiner examiner(marking, puzzle, answers, m_rules.fill);
    for (const bool isEcho : {false, true}) {
        for (const WrittenBoard &board : isEcho ? answers.echoes : answers.boards) {
            task.throwIfCancelled();
            examiner.examine(board, isEcho);
        }
    }
    examiner.findRepeats();
    if (m_rules.demandsAll) {
        examiner.findMissing(totalOf(puzzle, task.quiet()), task.quiet());
    } else if (answers.boards.empty()) {
        if (const Step first = Index(puzzle).seek({.solution = 1}, task.quiet()); !first.isLast())
            marking.problems << Words::tr("There is a solution, such as %1.")
                                    .arg(QString::fromStdString(
                                        solutionText(first.queens, SolutionFormat::List, {})));
    }
    examiner.keepRightOnes();
    marking.verdict =
        marking.problems.isEmpty() ? Marking::Verdict::Correct : Marking::Verdict::Wrong;
    return marking;
}

QStringList filesToMark(const QStringList &paths, const Task &task)
{
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        QStringList inside;
        for (QDirIterator walk(path, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();
             task.throwIfCancelled())
            inside << walk.next();
        inside.sort(Qt::CaseInsensitive);
        files << (inside.isEmpty() ? QStringList(path) : inside);
    }
    return files;
}

} // namespace nqueens
