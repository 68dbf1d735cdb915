#include "backtracking/methodnarrator.h"

#include "core/language.h"
#include "core/numbers.h"

namespace nqueens {

MethodNarrator::MethodNarrator(const Puzzle &puzzle, Convention convention)
    : m_puzzle(puzzle), m_names(puzzle, convention), m_byRows(convention.byRows())
{}

QString MethodNarrator::name(Method method)
{
    if (method.hasOpening())
        return tr("From your queens");
    const std::array names{tr("Plain"),
                           tr("Unused columns"),
                           tr("Forward checking"),
                           tr("Fewest squares first"),
                           tr("Arc consistency"),
                           tr("Arc consistency, fewest first")};
    const std::optional<int> base = namedIndexOf({method.prune, method.pick});
    const QString start =
        base ? names[*base]
             //: This and the next two are names of methods. %1 is the name of a simpler one.
             : tr("%1, fewest first").arg(names[method.prune == Prune::None ? 0 : 1]);
    return method.order == Order::Left     ? start
           : method.order == Order::Middle ? tr("%1, from the middle").arg(start)
                                           : tr("%1, least constraining").arg(start);
}

QString MethodNarrator::fullName(Method method)
{
    QStringList terms;
    if (method.looksAhead())
        terms << (method.prune == Prune::Arc ? "MAC" : "FC");
    if (method.pick == Pick::Fewest)
        terms << "MRV";
    if (method.order == Order::Least)
        terms << "LCV";
    //: A method's name, and then its abbreviations, such as FC + MRV.
    return terms.isEmpty() ? name(method) : tr("%1 (%2)").arg(name(method), terms.join(" + "));
}

QString MethodNarrator::summary(Method method)
{
    const std::array summaries{
        tr("Try every square, and reject those that are attacked"),
        tr("Skip the columns that already hold a queen"),
        tr("Strike out attacked squares, and backtrack as soon as a row has none left"),
        tr("Check forward, and fill the row with the fewest squares left first"),
        tr("Check forward, and also drop every square that would empty a row"),
        tr("Keep arc consistency, and fill the row with the fewest squares left first")};
    const std::optional<int> named = namedIndexOf(method);
    return named ? summaries[*named] : name(method);
}

QString MethodNarrator::name(Prune prune)
{
    return std::array{
        tr("Every square"), tr("Those in unused columns"),
        tr("The squares left (forward checking)"),
        tr("The squares left after waves (arc consistency)")}[static_cast<int>(prune)];
}

QString MethodNarrator::name(Pick pick)
{
    return pick == Pick::Top ? tr("The first open one")
                             : tr("The one with the fewest squares left (MRV)");
}

QString MethodNarrator::name(Order order)
{
    return std::array{tr("From the first to the last"), tr("From the middle outwards"),
                      tr("Least constraining first (LCV)")}[static_cast<int>(order)];
}

QString MethodNarrator::pruning(Prune prune) const
{
    switch (prune) {
    case Prune::None:
        break;
    case Prune::Columns:
        return m_byRows ? tr("A column that holds a queen is skipped.")
                        : tr("A row that holds a queen is skipped.");
    case Prune::Forward:
        return tr("Each queen strikes out the squares that it attacks.");
    case Prune::Arc:
        return m_byRows
                   ? tr("Queens strike out squares, and waves drop those that would empty a row.")
                   : tr("Queens strike out squares, and waves drop those that would empty a "
                        "column.");
    }
    return {};
}

QString MethodNarrator::picking(Pick pick) const
{
    if (pick == Pick::Top)
        return m_byRows ? tr("The rows are filled from the top.")
                        : tr("The columns are filled from the left.");
    return m_byRows ? tr("The row with the fewest squares left is filled first.")
                    : tr("The column with the fewest squares left is filled first.");
}

QString MethodNarrator::ordering(Order order) const
{
    if (order == Order::Left)
        return m_byRows ? tr("Squares are tried from left to right.")
                        : tr("Squares are tried from top to bottom.");
    return order == Order::Middle ? tr("Squares are tried from the middle outwards.")
                                  : tr("The square that strikes out the fewest is tried first.");
}

QString MethodNarrator::rules(Method method) const
{
    if (method.hasOpening())
        return tr("The search begins with your queens, and takes them back if it must.");
    return inTurn({pruning(method.prune), picking(method.pick), ordering(method.order)});
}

QString MethodNarrator::whyRow(const Position &position) const
{
    const int row = *position.row;
    const Grounds &grounds = position.grounds;
    if (grounds.rowsOpen == 1)
        return m_names.ofRow(tr("[Row|Column|Rank|File] %1 is the last open one."), row);
    if (position.method.pick == Pick::Top)
        return m_names.ofRow(tr("[Row|Column|Rank|File] %1 is the first open one."), row);
    return m_names
        .ofRow(grounds.isRowTied
                   ? tr("[Row|Column|Rank|File] %1 is the first with the fewest squares left: %2.")
                   : tr("[Row|Column|Rank|File] %1 has the fewest squares left: %2."),
               row)
        .arg(grounds.squaresInRow);
}

QString MethodNarrator::whySquare(const Position &position) const
{
    const Grounds &grounds = position.grounds;
    if (grounds.squaresInRow == 1)
        return tr("This is its only square left.");
    switch (position.method.order) {
    case Order::Left:
        break;
    case Order::Middle:
        return tr("No untried square left is nearer the middle.");
    case Order::Least:
        return tr("No untried square left strikes out fewer.");
    }
    return grounds.isFirstTry ? tr("This is its first square left.")
                              : tr("This is its next square left.");
}

QString MethodNarrator::strikes(const Position &position)
{
    const auto dropped = static_cast<Count>(std::ranges::count_if(
        position.strikes, [](const Strike &strike) { return strike.isNew && strike.wave > 0; }));
    return inTurn(
        {position.grounds.struck == 0
             ? tr("The queen strikes out no square.")
             : plural(tr, QT_TR_N_NOOP("The queen strikes out %# {square|squares}."),
                      position.grounds.struck),
         dropped == 0 ? QString()
                      : plural(tr, QT_TR_N_NOOP("Waves drop %# more {square|squares}."), dropped)});
}

QString MethodNarrator::deadEnd(const Position &position) const
{
    const auto ahead = static_cast<Count>(position.rowsAhead);
    if (position.method.pick == Pick::Top) {
        return m_byRows
                   ? plural(tr, QT_TR_N_NOOP("The dead end is seen %# {row|rows} ahead."), ahead)
                   : plural(tr, QT_TR_N_NOOP("The dead end is seen %# {column|columns} ahead."),
                            ahead);
    }
    return m_byRows
               ? plural(
                     tr,
                     QT_TR_N_NOOP(
                         "The dead end is seen %# open {row|rows} ahead, counting from the top."),
                     ahead)
               : plural(tr,
                        QT_TR_N_NOOP("The dead end is seen %# open {column|columns} ahead, "
                                     "counting from the left."),
                        ahead);
}

Sentence MethodNarrator::place(const Position &position, Sentence plain) const
{
    const Square square = *position.square;
    const bool isGiven = m_puzzle.isGiven(square);
    if (!position.method.usesSquaresLeft()) {
        if (position.method.order == Order::Middle && !isGiven)
            plain.detail = inTurn({tr("No untried square is nearer the middle."), plain.detail});
        return plain;
    }
    const QString name = m_names.squareName(square);
    return {isGiven ? plain.headline
            : position.emptyRow
                ? m_names.inTerms(tr("A queen goes to %1, and empties [row|column|rank|file] %2."))
                      .arg(name, m_names.rowLabel(*position.emptyRow))
                : tr("A queen goes to %1.").arg(name),
            inTurn({whyRow(position), isGiven ? QString() : whySquare(position),
                    !position.nextRow ? tr("The board is full.")
                    : isGiven         ? QString()
                                      : strikes(position)})};
}

std::optional<Sentence> MethodNarrator::ofOpening(const Position &position,
                                                  const Sentence &plain) const
{
    const Opening &opening = position.method.opening;
    std::vector<Square> queens = position.queens;
    if (position.event == Event::Remove)
        queens.push_back(*position.square);
    else if (position.event != Event::Place)
        return std::nullopt;
    for (int depth = 0; depth < std::ssize(queens); ++depth) {
        if (depth == opening.count() || queens[depth] != opening.queen(depth))
            return std::nullopt;
    }
    const QString name = m_names.squareName(*position.square);
    if (position.event == Event::Remove)
        return Sentence{tr("Your queen is taken back from %1.").arg(name), plain.detail};
    if (std::ssize(queens) < opening.count())
        return Sentence{tr("You placed a queen at %1.").arg(name), rules(position.method)};
    return Sentence{tr("The search goes on from your queens."),
                    tr("At a dead end it takes them back, the latest first.")};
}

Sentence MethodNarrator::retell(const Position &position, Sentence plain) const
{
    const Method method = position.method;
    if (const std::optional<Sentence> own = ofOpening(position, plain))
        return *own;
    switch (position.event) {
    case Event::Start:
        plain.detail =
            position.emptyRow
                ? m_names.ofRow(tr("Even now, [row|column|rank|file] %1 has no square left."),
                                *position.emptyRow)
                : rules(method);
        break;
    case Event::Reject:
        if (method.pick == Pick::Fewest && position.grounds.isFirstTry)
            plain.detail = inTurn({whyRow(position), plain.detail});
        break;
    case Event::Place:
        return place(position, std::move(plain));
    case Event::Backtrack:
        if (position.emptyRow)
            return {m_names.ofRow(tr("Backtrack: [row|column|rank|file] %1 has no square left."),
                                  *position.emptyRow),
                    inTurn({deadEnd(position), plain.detail})};
        break;
    case Event::Remove:
        if (position.grounds.struck > 0)
            plain.detail = inTurn({tr("The squares that it struck out are back."), plain.detail});
        break;
    case Event::Solution:
        break;
    }
    return plain;
}

Sentence MethodNarrator::explain(const Position &position, Square square) const
{
    const QString name = m_names.squareTitle(square);
    if (const std::optional<Strike> strike = position.strikeOn(square)) {
        if (strike->attacker)
            //: %1 is a square, such as "Row 2, column 3" or "c3".
            return {tr("%1 is struck out.").arg(name), m_names.attack(*strike->attacker, square)};
        //: %1 is a square, such as "Row 2, column 3" or "c3".
        return {tr("%1 is dropped in wave %2.").arg(name, QString::number(strike->wave)),
                m_names.ofRow(tr("A queen there would attack every square that "
                                 "[row|column|rank|file] %1 had left."),
                              strike->emptiedRow)};
    }
    if (position.hasQueenOn(square) || m_puzzle.isGiven(square))
        //: %1 is a square, such as "Row 2, column 3" or "c3".
        return {tr("%1 holds a queen.").arg(name)};
    if (m_puzzle.isBlocked(square))
        //: %1 is a square, such as "Row 2, column 3" or "c3".
        return {tr("%1 is blocked.").arg(name)};
    if (position.isLeft(square))
        //: %1 is a square, such as "Row 2, column 3" or "c3".
        return {tr("%1 is left.").arg(name), tr("No queen attacks it.")};
    //: %1 is a square, such as "Row 2, column 3" or "c3".
    return {
        tr("%1 is not needed.").arg(name),
        m_names.ofRow(tr("There is a queen in [row|column|rank|file] %1 already."), square.row)};
}

} // namespace nqueens
