#include "features/worksheets/worksheetstrikes.h"

#include "backtracking/methodnarrator.h"
#include "backtracking/squaresleft.h"
#include "core/language.h"
#include "core/text.h"
#include "show/boardcanvas.h"

namespace nqueens::worksheet {
namespace {

constexpr double strikeGutter = 18;
constexpr double countBox = 26;
constexpr double answerLine = 44;

} // namespace

QString methodText(const Scene &scene, Method method)
{
    const bool byRows = scene.convention.byRows();
    QStringList sentences{Text::tr("Method: %1.").arg(MethodNarrator::name(method)),
                          MethodNarrator(scene.puzzle, scene.convention).rules(method)};
    if (method.pick == Pick::Fewest || method.order != Order::Left)
        sentences << (byRows ? Text::tr("A tie goes to the top row and the left square.")
                             : Text::tr("A tie goes to the left column and the top square."));
    if (method.looksAhead())
        sentences << (byRows ? Text::tr("Once a queen has emptied any open row, the search "
                                        "backtracks, and names the top such row.")
                             : Text::tr("Once a queen has emptied any open column, the search "
                                        "backtracks, and names the leftmost such column."));
    if (method.prune == Prune::Arc)
        sentences
            << (byRows
                    ? Text::tr("A wave drops, all at once, each square that attacks every square "
                               "left in another open row. The waves start afresh after each "
                               "queen, and stop when one drops nothing or a row is empty.")
                    : Text::tr("A wave drops, all at once, each square that attacks every square "
                               "left in another open column. The waves start afresh after each "
                               "queen, and stop when one drops nothing or a column is empty."));
    return inTurn(sentences);
}

QString strikingTask(const Scene &scene, const Exercise &exercise)
{
    QStringList sentences(
        scene.convention.byRows()
            ? Text::tr("In the rows without a queen, strike out every square that a queen attacks.")
            : Text::tr(
                  "In the columns without a queen, strike out every square that a queen attacks."));
    if (exercise.start.method.prune == Prune::Arc)
        sentences << Text::tr(
            "Then write into each square that a wave drops the number of that wave.");
    sentences << scene.names().inTerms(
        Text::tr("Write into each box how many squares are left. Then say what the search does "
                 "next: place (name the square) or backtrack (name the [row|column|rank|file])."));
    return inTurn(sentences);
}

void paintStrikingSheet(QPainter &painter, const QRectF &area, const Scene &scene,
                        const Exercise &exercise)
{
    const int size = scene.puzzle.size();
    const double side = std::min({400.0, area.width() - strikeGutter - countBox - 8,
                                  area.height() - strikeGutter - countBox - 8 - answerLine});
    const QRectF board(area.center().x() - side / 2, area.top() + strikeGutter, side, side);
    paintBoard(painter, board.adjusted(-strikeGutter, -strikeGutter, 0, 0), scene,
               exercise.start.queens, strikeGutter);
    const double box = std::min(countBox, side / size - 4);
    painter.setPen(QPen(scene.theme->text, 0.8));
    painter.setBrush(Qt::NoBrush);
    for (int row = 0; row < size; ++row) {
        const double along = (row + 0.5) * side / size - box / 2;
        if (exercise.start.isOpen(row))
            painter.drawRect(QRectF(board.topLeft()
                                        + (scene.convention.byRows() ? QPointF(side + 8, along)
                                                                     : QPointF(along, side + 8)),
                                    QSizeF(box, box)));
    }
    const QString question = Text::tr("Next step, and where:");
    const QRectF line(area.left(), board.bottom() + countBox + 8 + answerLine / 2, area.width(),
                      answerLine / 2);
    write(painter, line, question, sizedFont(12));
    rule(painter, {line.left() + QFontMetricsF(sizedFont(12)).horizontalAdvance(question) + 6,
                   line.bottom() - 5, line.right(), line.bottom() - 5});
}

void paintStrikingAnswer(QPainter &painter, const QRectF &area, const Scene &scene,
                         const Exercise &exercise)
{
    Position shown = exercise.start;
    shown.tried.clear();
    for (Strike &strike : shown.strikes)
        strike.isNew = false;
    // Fonts have whole sizes, so the small board is drawn large and scaled down.
    constexpr double enlargement = 3;
    BoardLayout layout;
    layout.gutter = 13 * enlargement;
    layout.board = QRectF(0, 0, area.width() * enlargement, area.width() * enlargement)
                       .adjusted(layout.gutter, layout.gutter, -layout.gutter, -layout.gutter);
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(1 / enlargement, 1 / enlargement);
    paintCoordinates(painter, layout, scene);
    paintQueensOn(painter, layout.board, scene, shown.queens);
    paintStrikes(painter, layout.board, scene, Frame::still(shown));
    paintCountsLeft(painter, layout, scene, Frame::still(shown));
    painter.restore();

    const Position &next = exercise.steps.front();
    const SquareNames names = scene.names();
    write(painter, area.adjusted(0, area.width(), 0, 0),
          next.square ? Text::tr("Next: place at %1").arg(names.squareName(*next.square))
                      : names.ofRow(Text::tr("Next: backtrack, [row|column|rank|file] %1 is empty"),
                                    next.row.value_or(0)),
          sizedFont(8), Qt::AlignHCenter);
}

} // namespace nqueens::worksheet
