#include "backtracking/boardpainter.h"

#include "backtracking/movingqueens.h"
#include "backtracking/narrator.h"
#include "backtracking/squaresleft.h"
#include "show/boardcanvas.h"

#include <cmath>
#include <numbers>

namespace nqueens {
namespace {

// An attack shows only once the queen has nearly reached its square.
double presenceOfMarks(const Frame &frame)
{
    const double fraction = frame.firstStageFraction();
    return easedOut(frame.after.attacker ? std::max(0.0, fraction - 0.35) / 0.65 : fraction);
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
        canvas.frameSquareDashed(*position.square, theme.boardAccent);
    } else if (position.attacker) {
        canvas.drawRing(*position.attacker, theme.boardAttack, theme.lightSquare);
        canvas.frameSquare(*position.square, theme.boardAttack, theme.boardAttackSoft);
        canvas.drawLine(*position.attacker, *position.square, theme.boardAttack, presence);
    } else if (position.returnsTo) {
        canvas.drawRing(*position.returnsTo, theme.boardAccent, theme.lightSquare);
        canvas.drawArrow({*position.row, position.returnsTo->column}, *position.returnsTo,
                         theme.boardAccent, presence);
    }
    canvas.setOpacity(1);
}

void paintTried(BoardCanvas &canvas, const Scene &scene, const Position &position, double presence)
{
    const bool tintsRow =
        position.returnsTo && !position.method.usesSquaresLeft() && !scene.theme->isForPaper();
    for (const auto &[square, outcome] : position.tried) {
        if (outcome == Tried::Outcome::Attacked && tintsRow)
            canvas.fillSquare(square, withOpacity(scene.theme->boardAttackSoft, 0.75 * presence));
        if (outcome == Tried::Outcome::Solved)
            canvas.drawDiamond(square);
        else if (outcome == Tried::Outcome::InVain)
            canvas.drawCircle(square);
        // The square on which a backtrack's arrow starts gets no cross.
        else if (outcome == Tried::Outcome::Attacked
                 && (!position.returnsTo || square.column != position.returnsTo->column))
            canvas.drawCross(square);
    }
}

// Opaque, since a large window takes long to blend.
void paintTrails(QPainter &painter, const QRectF &board, const Scene &scene,
                 const std::vector<float> &trails)
{
    BoardCanvas canvas(painter, board, scene);
    const Theme &theme = *scene.theme;
    const int size = scene.puzzle.size();
    for (int at = 0; scene.showsTrails && at < std::ssize(trails); ++at) {
        const Square square{at / size, at % size};
        const bool isLight = (square.row + square.column) % 2 == 0;
        if (trails[at] > 0.02F && !scene.puzzle.isGiven(square))
            canvas.fillSquare(square, blend(isLight ? theme.lightSquare : theme.darkSquare,
                                            theme.boardAccent, 0.6 * trails[at]));
    }
}

void paintUnderQueens(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                      const Frame &frame)
{
    const QRectF &board = layout.board;
    const double eased = easedOut(frame.firstStageFraction());
    const Position &before = frame.before;
    const Position &after = frame.after;

    paintCoordinates(painter, layout, scene,
                     frame.haste.isBlurred ? std::nullopt : after.currentRow);
    paintTrails(painter, board, scene, frame.haste.trails);
    if (frame.haste.isBlurred)
        return;
    paintCountsLeft(painter, layout, scene, frame);
    if (after.method.usesSquaresLeft())
        paintStrikes(painter, board, scene, frame);
    BoardCanvas canvas(painter, board, scene);
    if (scene.showsAttacked && !after.method.usesSquaresLeft())
        canvas.drawDots(after.attacked);
    paintTried(canvas, scene, after, eased);
    if (after.currentRow) {
        canvas.frameRow(
            std::lerp(before.currentRow.value_or(*after.currentRow), *after.currentRow, eased),
            scene.theme->boardAccent);
    }
    // The old marks go first, so that the two steps are never read as one.
    if (eased < 0.5)
        paintMarks(canvas, scene, before, 1 - 2 * eased);
    paintMarks(canvas, scene, after, presenceOfMarks(frame));
}

} // namespace

BoardPicture searchPicture(const Scene &scene, const Frame &frame)
{
    const double eased = easedOut(frame.firstStageFraction());
    BoardPicture picture{.scene = scene,
                         .under =
                             [scene, frame](QPainter &painter, const BoardLayout &layout) {
                                 paintUnderQueens(painter, layout, scene, frame);
                             },
                         .queens = queensOf(scene, frame),
                         .sentence =
                             frame.haste.overview
                                 ? *frame.haste.overview
                                 : Narrator(scene.puzzle, scene.convention).describe(frame.after),
                         .hasRowCounts = frame.after.method.usesSquaresLeft()};
    const auto ring = [&](const Position &position, double presence) {
        if (const std::optional<Square> queen =
                position.attacker ? position.attacker : position.returnsTo)
            picture.ring(std::vector{*queen}, std::min(1.0, 1.25 * presence));
    };
    if (!frame.haste.isBlurred) {
        ring(frame.before, 1 - 2 * eased);
        ring(frame.after, presenceOfMarks(frame));
    }
    return picture;
}

Slide searchSlide(const Scene &scene, const Frame &frame)
{
    Slide slide = Slide::ofBoard([=](double fraction) {
        return searchPicture(scene, {frame.before, frame.after, fraction, frame.haste});
    });
    slide.kind = frame.haste.isBlurred ? -1 : static_cast<int>(frame.after.event);
    return slide;
}

} // namespace nqueens
