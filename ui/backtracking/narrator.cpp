#include "backtracking/narrator.h"

#include "backtracking/methodnarrator.h"
#include "core/language.h"
#include "core/numbers.h"
#include "notation/squares.h"

#include <map>

namespace nqueens {

Narrator::Narrator(const Puzzle &puzzle, Convention convention)
    : SquareNames(puzzle.size(), convention), m_puzzle(puzzle), m_convention(convention)
{}

QString Narrator::counterName(std::string_view key)
{
    const std::map<std::string_view, QString> names{{"tried", tr("Tried")},
                                                    {"placed", tr("Placed")},
                                                    {"removed", tr("Removed")},
                                                    {"backtracks", tr("Backtracks")},
                                                    {"solutions", tr("Solutions")}};
    return names.at(key);
}

QString Narrator::attack(Square attacker, Square target) const
{
    const bool isGiven = m_puzzle.isGiven(attacker);
    QString sentence =
        isGiven ? tr("The given queen in [row|column|rank|file] %1 is on the same diagonal.")
                : tr("The queen in [row|column|rank|file] %1 is on the same diagonal.");
    if (attacker.column == target.column)
        sentence = isGiven ? tr("The given queen in [row|column|rank|file] %1 is [in|in|on|on] the "
                                "same [column|row|file|rank].")
                           : tr("The queen in [row|column|rank|file] %1 is [in|in|on|on] the same "
                                "[column|row|file|rank].");
    if (attacker.row == target.row)
        sentence = isGiven ? tr("The given queen in [row|column|rank|file] %1 is [in|in|on|on] the "
                                "same [row|column|rank|file].")
                           : tr("The queen in [row|column|rank|file] %1 is [in|in|on|on] the same "
                                "[row|column|rank|file].");
    return ofRow(sentence, attacker.row);
}

QString Narrator::whatNext(const Position &position) const
{
    return position.nextSquare
               ? inTerms(tr("Try [column|row|file|rank] %1 next."))
                     .arg(columnLabel(position.nextSquare->column))
               : ofRow(tr("[Row|Column|Rank|File] %1 has no square left."), position.square->row);
}

QString Narrator::searchOrder() const
{
    return m_convention.byRows()
               ? tr("The search fills the rows from the top, trying each from left to right.")
               : tr("The search fills the columns from the left, trying each from top to bottom.");
}

QString Narrator::describe(const Conflict &conflict) const
{
    if (conflict.isOnBlockedSquare())
        return tr("The queen at %1 stands on a blocked square.").arg(squareName(conflict.first));
    const Square first = conflict.first;
    const Square second = conflict.second;
    return inTerms(first.row == second.row
                       ? tr("The queens at %1 and %2 attack each other: they are [in|in|on|on] the "
                            "same [row|column|rank|file].")
                   : first.column == second.column
                       ? tr("The queens at %1 and %2 attack each other: they are [in|in|on|on] the "
                            "same [column|row|file|rank].")
                       : tr("The queens at %1 and %2 attack each other: they are on the same "
                            "diagonal."))
        .arg(squareName(first), squareName(second));
}

Sentence Narrator::describe(const Position &position) const
{
    if (position.method.isPlain())
        return describePlainly(position);
    return MethodNarrator(m_puzzle, m_convention).retell(position, describePlainly(position));
}

Sentence Narrator::describePlainly(const Position &position) const
{
    switch (position.event) {
    case Event::Start:
        break;
    case Event::Reject:
        return reject(position);
    case Event::Place:
        return place(position);
    case Event::Solution:
        return solution(position);
    case Event::Backtrack:
        return position.isLast ? end(position) : backtrack(position);
    case Event::Remove:
        return remove(position);
    }
    return {task(), searchOrder()};
}

QString Narrator::task() const
{
    return m_puzzle.size() == 1
               ? tr("Place one queen on the board.")
               : plural(tr,
                        QT_TR_N_NOOP("Place %# {queen|queens} so that no two attack each other."),
                        m_puzzle.size());
}

Sentence Narrator::reject(const Position &position) const
{
    const Square square = *position.square;
    //: %1 is a square, such as "Row 2, column 3" or "c3".
    return {tr("%1 is attacked.").arg(squareTitle(square)),
            inTurn({attack(*position.attacker, square), whatNext(position)})};
}

Sentence Narrator::place(const Position &position) const
{
    const QString name = squareTitle(*position.square);
    const bool isFull = !position.nextRow;
    if (m_puzzle.isGiven(*position.square)) {
        //: %1 is a square, such as "Row 2, column 3" or "c3".
        return {tr("%1 holds a given queen.").arg(name),
                isFull
                    ? tr("It stays, and the board is full.")
                    : ofRow(tr("It stays, and the search moves on to [row|column|rank|file] %1."),
                            *position.nextRow)};
    }
    //: %1 is a square, such as "Row 2, column 3" or "c3".
    return {
        tr("%1 is safe.").arg(name),
        isFull
            ? tr("A queen goes there, and the board is full.")
            : ofRow(tr("A queen goes there, and the search moves on to [row|column|rank|file] %1."),
                    *position.nextRow)};
}

Sentence Narrator::solution(const Position &position) const
{
    const bool isChess = m_convention.numbering == Numbering::Chess;
    QStringList places;
    std::vector<Square> queens = position.queens;
    std::ranges::sort(queens);
    for (const Square queen : queens)
        places << (isChess ? squareName(queen) : columnLabel(queen.column));
    //: A solution written out. %1 is a list.
    const QString pattern = isChess                 ? tr("Squares: %1")
                            : m_convention.byRows() ? tr("Columns, row by row: %1")
                                                    : tr("Rows, column by column: %1");
    return {position.solution > 0
                ? tr("Solution %1: no queen attacks another.").arg(formatCount(position.solution))
                : tr("A solution: no queen attacks another."),
            pattern.arg(places.join(' ')), true};
}

Sentence Narrator::backtrack(const Position &position) const
{
    const int row = *position.row;
    const Square latest = *position.returnsTo;
    const std::optional<Square> next = position.nextSquare;
    return {ofRow(position.isDeadEnd
                      ? tr("Backtrack: [row|column|rank|file] %1 has no safe square.")
                      : tr("Backtrack: [row|column|rank|file] %1 has no square left to try."),
                  row),
            next ? ofRow(tr("The latest choice was in [row|column|rank|file] %1, so the search "
                            "resumes there, at [column|row|file|rank] %2."),
                         latest.row)
                       .arg(columnLabel(next->column))
                 : ofRow(tr("The search returns to its latest choice, in [row|column|rank|file] "
                            "%1, which has no square left either."),
                         latest.row)};
}

Sentence Narrator::remove(const Position &position) const
{
    const Square square = *position.square;
    if (m_puzzle.isGiven(square)) {
        return {ofRow(tr("The search backs out of [row|column|rank|file] %1."), square.row),
                tr("Its queen is given, so there is no other square to try.")};
    }
    const QString why = std::ssize(position.queens) + 1 == m_puzzle.size()
                            ? tr("The solution is counted.")
                            : tr("Everything that follows from it is explored.");
    return {tr("The queen is lifted from %1.").arg(squareName(square)),
            inTurn({why, whatNext(position)})};
}

Sentence Narrator::end(const Position &position) const
{
    const Count found = position.counters.solutions;
    if (found == 0) {
        return {
            tr("The search is over: there is no solution."),
            m_puzzle.isEmpty()
                ? tr("Every choice led to a dead end, which proves that none exists.")
                : tr("Every choice led to a dead end, so none fits the board as it was set up.")};
    }
    return {
        plural(tr, QT_TR_N_NOOP("The search is over: there {is|are} %# {solution|solutions}."),
               found),
        m_puzzle.isEmpty()
            ? tr("Every choice has been explored, so none was missed.")
            : tr("Every choice has been explored, so no other fits the board as it was set up.")};
}

} // namespace nqueens
