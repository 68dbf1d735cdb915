#include "backtracking/boardpainter.h"

#include "backtracking/narrator.h"
#include "backtracking/squaresleft.h"
#include "show/boardcanvas.h"

#include <cmath>
#include <numbers>

namespace nqueens {
namespace {

double easedOut(double fraction)
{
    return 1 - std::pow(1 - fraction, 3);
}

void paintMarks(BoardCanvas &canvas, const Scene &scene, const Position &position, double presence)
{
    const Theme &theme = *scene.theme;
    const double opacity = std::min(1.0, 1.25 * presence);
    canvas.setOpacity(opacity);
    if (position.event == Event::Solution) {
        for (const Square queen : position.queens)
            canvas.frameSquare(queen, theme.boardSolution, theme.boardSolutionSoft);
        canvas.frameBoard(theme.boardSolution);
    } else if (position.event == Event::Place) {
        canvas.frameSquare(*position.square, theme.boardAccent, theme.lightSquare);
    } else if (position.event == Event::Remove && !scene.puzzle.isGiven(*position.square)) {
        canvas.drawGhost(*position.square, theme.mark);
    } else if (position.attacker) {
        canvas.drawRing(*position.attacker, theme.boardAttack, theme.lightSquare);
        canvas.frameSquare(*position.square, theme.boardAttack, theme.boardAttackSoft);
        canvas.drawLine(*position.attacker, *position.square, theme.boardAttack, presence);
        if (theme.isForPaper())
            canvas.drawQueenOutline(*position.square, theme.boardAttack);
        else
            canvas.drawQueen(*position.square,
                             blend(theme.boardAttack, theme.boardAttackSoft, 0.3));
    } else if (position.returnsTo) {
        canvas.drawRing(*position.returnsTo, theme.boardAccent, theme.lightSquare);
        canvas.drawArrow({*position.row, position.returnsTo->column}, *position.returnsTo,
                         theme.boardAccent);
    }
    canvas.setOpacity(1);
}

void paintDeadRow(BoardCanvas &canvas, const Scene &scene, const Position &position,
                  double presence)
{
    if (!position.returnsTo || scene.theme->isForPaper())
        return;
    for (int column = 0; column < scene.puzzle.size(); ++column) {
        if (!scene.puzzle.isBlocked({*position.row, column}))
            canvas.fillSquare({*position.row, column},
                              withOpacity(scene.theme->boardAttackSoft, 0.75 * presence));
    }
}

// Queens that only one of the two steps has drop in or lift out.
std::vector<Piece> queensOf(const Scene &scene, const Frame &frame, double eased)
{
    const double hop = frame.after.event == Event::Solution && frame.fraction < 1
                           ? 0.4 * std::sin(std::numbers::pi * frame.fraction)
                           : 0;
    std::vector<Piece> queens;
    const auto add = [&](Square square) {
        const bool was = frame.before.hasQueenOn(square);
        const bool is = frame.after.hasQueenOn(square);
        if (!scene.puzzle.isGiven(square))
            queens.push_back({.square = square,
                              .lift = hop + std::lerp(was ? 0.0 : 1.0, is ? 0.0 : 1.0, eased),
                              .opacity = was == is ? 1
                                         : is      ? eased
                                                   : 1 - eased});
    };
    for (const Square queen : frame.before.queens) {
        if (eased < 1 && !frame.after.hasQueenOn(queen))
            add(queen);
    }
    std::ranges::for_each(frame.after.queens, add);
    for (const Square given : scene.puzzle.givenQueens())
        queens.push_back({given});
    return queens;
}

void paintUnderQueens(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                      const Frame &frame)
{
    const QRectF &board = layout.board;
    const double eased = easedOut(frame.fractionOf(0));
    const Position &before = frame.before;
    const Position &after = frame.after;

    paintCoordinates(painter, layout, scene, after.currentRow);
    paintCountsLeft(painter, layout, scene, frame);
    if (after.method.usesSquaresLeft())
        paintStrikes(painter, board, scene, frame);
    BoardCanvas canvas(painter, board, scene);
    if (!after.method.usesSquaresLeft())
        paintDeadRow(canvas, scene, after, eased);
    if (scene.showsAttacked && !after.method.usesSquaresLeft())
        canvas.drawDots(after.attacked);
    for (const Square square : after.tried) {
        // The square on which a backtrack's arrow starts gets no cross.
        if (!after.returnsTo || square.column != after.returnsTo->column)
            canvas.drawCross(square);
    }
    if (after.currentRow) {
        canvas.frameRow(
            std::lerp(before.currentRow.value_or(*after.currentRow), *after.currentRow, eased),
            scene.theme->boardAccent);
    }
    // The old marks go first, so that the two steps are never read as one.
    if (eased < 0.5)
        paintMarks(canvas, scene, before, 1 - 2 * eased);
    paintMarks(canvas, scene, after, eased);
}

} // namespace

BoardPicture searchPicture(const Scene &scene, const Frame &frame)
{
    const double eased = easedOut(frame.fractionOf(0));
    BoardPicture picture{.scene = scene,
                         .under =
                             [scene, frame](QPainter &painter, const BoardLayout &layout) {
                                 paintUnderQueens(painter, layout, scene, frame);
                             },
                         .queens = queensOf(scene, frame, eased),
                         .sentence = Narrator(scene.puzzle, scene.convention).describe(frame.after),
                         .hasRowCounts = frame.after.method.usesSquaresLeft()};
    const auto ring = [&](const Position &position, double presence) {
        if (const std::optional<Square> queen =
                position.attacker ? position.attacker : position.returnsTo)
            picture.ring(std::vector{*queen}, std::min(1.0, 1.25 * presence));
    };
    ring(frame.before, 1 - 2 * eased);
    ring(frame.after, eased);
    return picture;
}

Slide searchSlide(const Scene &scene, const Position &before, const Position &after)
{
    Slide slide = Slide::ofBoard(
        [=](double fraction) { return searchPicture(scene, {before, after, fraction}); });
    slide.kind = static_cast<int>(after.event);
    return slide;
}

} // namespace nqueens
