#include "marking/boardjudge.h"

#include "base/numbers.h"
#include "board/symmetry.h"
#include "playback/narrator.h"

namespace nqueens {
namespace {

constexpr qsizetype mostFaultsNamed = 5;
constexpr Count mostDoubtsWeighed = 50;
constexpr std::size_t mostConflictsDrawn = 32;

Numbering numberingOf(const WrittenBoard &written)
{
    return written.form == AnswerForm::Chess ? Numbering::Chess
           : written.base == 0               ? Numbering::FromZero
                                             : Numbering::FromOne;
}

// The same fault on further lines is not spelled out again.
bool isNew(QStringList &named, const QString &fault)
{
    named << fault;
    return named.removeDuplicates() == 0;
}

} // namespace

BoardJudge::BoardJudge(Examination &examination, const Puzzle &puzzle, Fill fill)
    : m_result(examination), m_marking(examination.marking), m_puzzle(puzzle), m_fill(fill),
      m_givens(puzzle.givenQueens())
{}

void BoardJudge::judge(const std::deque<WrittenBoard> &boards, const Task &task)
{
    auto first = std::ranges::find(boards, Role::Answer, &WrittenBoard::role);
    first = first != boards.end() ? first : boards.begin();
    m_marking.reading = readingOf(*first);
    m_marking.numbering = numberingOf(*first);
    m_result.convention = {m_fill, m_marking.numbering};

    std::vector<LineMark> &marks = m_result.lineMarks;
    for (const WrittenBoard &board : boards) {
        task.throwIfCancelled();
        const LineMark mark = judge(board);
        const int last = std::min(board.lastLine, Examination::mostMarkedLines);
        marks.resize(std::max<std::size_t>(marks.size(), last));
        for (int line = std::max(1, board.line); line <= last; ++line)
            marks[line - 1] = std::max(marks[line - 1], mark);
    }
    conclude();
}

LineMark BoardJudge::judge(const WrittenBoard &written)
{
    const QString line = QString::number(written.line);
    switch (written.role) {
    case Role::Answer:
        return judgeAnswer(written);
    case Role::Repeat:
        ++m_marking.boards;
        if (++m_marking.duplicates <= mostFaultsNamed) {
            m_marking.addSample(sampleOf(Kind::Repeat, written));
            m_faults << tr("Line %1: The board repeats the one on line %2.")
                            .arg(line, QString::number(written.repeatedLine));
        }
        return LineMark::Wrong;
    case Role::TurnedEcho:
        if (written.isSolution && fitsPuzzle(solutionOf(written)))
            m_result.turnedEchoes.push_back(solutionOf(written));
        [[fallthrough]];
    case Role::Echo:
        return written.isSolution ? LineMark::Right : LineMark::Wrong;
    case Role::Doubtful:
        if (written.isUnread) {
            m_doubts << tr("Line %1 seems to start a board, which could not be read.").arg(line);
        } else if (m_doubts.size() < mostFaultsNamed && ++m_doubted <= mostDoubtsWeighed) {
            const Marking::Board sample = sampleOf(Kind::Doubtful, written);
            if (!written.isSolution && !isNew(m_namedDoubts, faultOf(written, sample)))
                return LineMark::Doubtful;
            m_marking.addSample(sample);
            m_doubts << (written.isSolution
                             ? tr("Line %1 shows the board of line %2 again, which may or may not "
                                  "be a mistake.")
                                   .arg(line, QString::number(written.repeatedLine))
                             : tr("Line %1 may not be meant as an answer. If it is: %2")
                                   .arg(line, faultOf(written, sample)));
        }
        return LineMark::Doubtful;
    case Role::OtherSize:
        ++m_otherSize;
        break;
    case Role::Working:
    case Role::Noise:
        ++m_working;
        break;
    }
    return LineMark::SetAside;
}

LineMark BoardJudge::judgeAnswer(const WrittenBoard &written)
{
    if (written.isSolution) {
        const Queens solution = solutionOf(written);
        if (fitsPuzzle(solution)) {
            ++m_marking.boards;
            m_result.solutions.push_back(solution);
            if (m_result.solutions.size() <= Marking::mostSamplesOfAKind)
                m_marking.addSample(sampleOf(Kind::Right, written));
            return LineMark::Right;
        }
        if (written.form == AnswerForm::Pairs
            && fitsPuzzle(transformed(solution, Symmetry::Transpose))) {
            if (m_doubts.size() < mostFaultsNamed)
                m_doubts << tr("Line %1 fits the puzzle only if its pairs have the column first.")
                                .arg(written.line);
            return LineMark::Doubtful;
        }
    }
    ++m_marking.boards;
    Marking::Board sample = sampleOf(Kind::Invalid, written);
    if (!written.isSolution && !written.isMisshapen && written.queens.size() == sample.queens.size()
        && std::ssize(sample.queens) == m_puzzle.size()) {
        m_attacks.add(sample.queens, sample.conflicts);
        ++m_attacked;
    }
    if (++m_marking.invalid <= Marking::mostSamplesOfAKind
        && isNew(m_namedFaults, faultOf(written, sample))) {
        m_faults << tr("Line %1: %2").arg(QString::number(written.line), faultOf(written, sample));
        sample.conflicts.resize(std::min(sample.conflicts.size(), mostConflictsDrawn));
        sample.conflicts.shrink_to_fit();
        m_marking.addSample(sample);
    }
    return LineMark::Wrong;
}

void BoardJudge::conclude()
{
    using Outcome = Examination::Outcome;
    const Count faults = m_marking.invalid + m_marking.duplicates;
    // A program that lacks a test gets more than one board wrong.
    const bool isOneSlip = m_marking.invalid == 1 && m_marking.boards > 2;
    if (m_attacked == m_marking.invalid && !isOneSlip)
        m_marking.diagnosis = m_attacks.diagnosis();
    m_marking.problems = faults > 0 ? m_faults : m_doubts;
    m_marking.problems.removeDuplicates();
    // With a diagnosis, one example is enough.
    m_marking.problems = m_marking.problems.mid(0, m_marking.diagnosis ? 1 : mostFaultsNamed);
    if (const auto named = static_cast<Count>(m_marking.problems.size()); faults > named)
        m_marking.problems << plural(
            tr, QT_TR_N_NOOP("%# more {board is|boards are} wrong or repeated."), faults - named);
    if (m_otherSize > 0)
        m_marking.remarks << plural(
            tr, QT_TR_N_NOOP("%# right {board|boards} of another size {was|were} set aside."),
            m_otherSize);
    if (m_working > 0)
        m_marking.remarks << plural(
            tr, QT_TR_N_NOOP("%# {board was|boards were} set aside as working."), m_working);
    m_result.outcome = faults > 0             ? Outcome::Wrong
                       : !m_doubts.isEmpty()  ? Outcome::Doubtful
                       : m_marking.boards > 0 ? Outcome::Right
                       : m_otherSize > 0      ? Outcome::OtherSize
                                              : Outcome::Nothing;
}

bool BoardJudge::isTransposed(const WrittenBoard &written) const
{
    return m_fill == Fill::Columns && isList(written.form);
}

Queens BoardJudge::solutionOf(const WrittenBoard &written) const
{
    return isTransposed(written) ? transformed(written.byRows(), Symmetry::Transpose)
                                 : written.byRows();
}

bool BoardJudge::fitsPuzzle(const Queens &solution) const
{
    for (int row = 0; row < solution.count(); ++row) {
        if (!contains(m_puzzle.candidates(row), solution[row]))
            return false;
    }
    return true;
}

Marking::Board BoardJudge::sampleOf(Kind kind, const WrittenBoard &written) const
{
    Marking::Board board{kind, written.line};
    for (const Square queen : written.queens) {
        if (m_puzzle.isOnBoard(queen) && board.queens.size() < std::size_t{2} * maxSize)
            board.queens.push_back(isTransposed(written) ? queen.transposed() : queen);
    }
    for (auto first = board.queens.begin(); first != board.queens.end(); ++first) {
        for (auto second = first + 1; second != board.queens.end(); ++second) {
            if (attacks(*first, *second)
                && (kind == Kind::Invalid || board.conflicts.size() < mostConflictsDrawn))
                board.conflicts.push_back({*first, *second});
        }
    }
    for (const Square queen : board.queens) {
        if (written.isSolution && m_puzzle.isBlocked(queen))
            board.conflicts.push_back({queen, queen});
    }
    return board;
}

QString BoardJudge::faultOf(const WrittenBoard &written, const Marking::Board &sample) const
{
    const Narrator narrator(m_puzzle, {Fill::Rows, numberingOf(written)});
    const int size = m_puzzle.size();
    if (written.isMisshapen || (written.form == AnswerForm::Grids && written.size != size))
        return tr("The board is not %1 by %1 squares.").arg(size);
    if (std::ssize(written.queens) != size)
        return plural(tr, QT_TR_N_NOOP("The board should have %# {queen|queens}, and has %1."),
                      size)
            .arg(written.queens.size());
    if (!written.stray.empty())
        return tr("The list has %1 in place of a number.")
            .arg(QString::fromStdString(written.stray).left(20));
    for (const Square queen : written.queens) {
        if (!m_puzzle.isOnBoard(queen) && written.form == AnswerForm::Chess)
            return tr("A queen is off the board.");
        if (!m_puzzle.isOnBoard(queen))
            return tr("The queen at %1 is off the board.")
                .arg(narrator.squareName(isTransposed(written) ? queen.transposed() : queen));
        if (std::ranges::count(written.queens, queen) > 1)
            return tr("Two queens share %1.").arg(narrator.squareName(queen));
    }
    if (!sample.conflicts.empty())
        return narrator.describe(sample.conflicts.front());
    for (const Square given : m_givens) {
        if (std::ranges::count(sample.queens, given) == 0)
            return tr("The given queen at %1 is missing.").arg(narrator.squareName(given));
    }
    return tr("The board is no solution.");
}

QString BoardJudge::readingOf(const WrittenBoard &written) const
{
    const bool byRows = m_fill == Fill::Rows;
    switch (written.form) {
    case AnswerForm::Lists:
        //: This and the forms after it complete "Read as %1."
        return (byRows ? tr("lists of each row's column, counted from %1")
                       : tr("lists of each column's row, counted from %1"))
            .arg(written.base);
    case AnswerForm::NumberedLists:
        return (byRows ? tr("numbered lists of each row's column, counted from %1")
                       : tr("numbered lists of each column's row, counted from %1"))
            .arg(written.base);
    case AnswerForm::Digits:
        return (byRows ? tr("digits for each row's column, counted from %1")
                       : tr("digits for each column's row, counted from %1"))
            .arg(written.base);
    case AnswerForm::Pairs:
        return tr("pairs of row and column, counted from %1").arg(written.base);
    case AnswerForm::Grids:
        return tr("grids");
    case AnswerForm::Chess:
        return tr("chess squares");
    case AnswerForm::Fen:
        break;
    }
    return tr("FEN");
}

} // namespace nqueens
