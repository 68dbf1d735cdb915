#include "features/play/handboard.h"

#include "show/boardcanvas.h"

#include <cmath>
#include <numbers>

namespace nqueens {
namespace {

constexpr std::size_t mostLines = 200;
// Of a solution's animation, each queen hops for this share, one row after the other.
constexpr double hopShare = 0.4;

double liftOf(Square queen, const HandBoard &hand, int size)
{
    if (queen == hand.inHand)
        return 0.3;
    if (!hand.isSolved)
        return queen == hand.queens.back() ? std::pow(1 - hand.fraction, 3) : 0;
    const double own = (hand.fraction - (1 - hopShare) * queen.row / size) / hopShare;
    return own > 0 && own < 1 ? 0.7 * std::sin(std::numbers::pi * own) : 0;
}

void paintSquares(BoardCanvas &canvas, const Theme &theme, const Puzzle &board,
                  const HandBoard &hand)
{
    if (hand.pointedAt) {
        for (const Square square : attackedSquares(board, {*hand.pointedAt}))
            canvas.frameSquare(square, withOpacity(theme.boardAccent, 0.6),
                               withOpacity(theme.boardAccent, 0.2));
    }
    std::vector<Square> dotted = hand.marksAttacked && !hand.isSolved
                                     ? attackedSquares(board, board.givenQueens())
                                     : std::vector<Square>();
    for (const Square square : hand.deadSquares(board.size())) {
        std::erase(dotted, square);
        if (!board.isBlocked(square)) {
            canvas.fillSquare(square, withOpacity(theme.boardAttackSoft, 0.85));
            canvas.drawCross(square);
        }
    }
    canvas.drawDots(dotted);
}

void paintHints(BoardCanvas &canvas, const Theme &theme, const HandBoard &hand)
{
    if (hand.hintedRow)
        canvas.frameRow(*hand.hintedRow, theme.boardAccent);
    if (hand.hintedQueen)
        canvas.drawRing(*hand.hintedQueen, theme.boardAccent, theme.lightSquare);
    if (hand.hintedSquare) {
        canvas.frameSquare(*hand.hintedSquare, theme.boardAccent, theme.lightSquare);
        canvas.drawGhost(*hand.hintedSquare, theme.boardAccent);
    }
}

void paintHandMarks(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                    const HandBoard &hand)
{
    const Theme &theme = *scene.theme;
    const Puzzle board = hand.whole(scene.puzzle);
    paintCoordinates(painter, layout, scene);
    BoardCanvas canvas(painter, layout.board, scene);
    paintSquares(canvas, theme, board, hand);
    if (hand.isSolved) {
        for (const Square queen : hand.queens)
            canvas.frameSquare(queen, theme.boardSolution, theme.boardSolutionSoft);
        canvas.frameBoard(theme.boardSolution);
    }
    canvas.drawConflicts(shownConflicts(board));
    paintHints(canvas, theme, hand);
    if (hand.pointedAt && !board.isGiven(*hand.pointedAt))
        canvas.drawGhost(*hand.pointedAt, theme.queen);
}

} // namespace

Puzzle HandBoard::whole(const Puzzle &puzzle) const
{
    Puzzle board = puzzle;
    for (const Square queen : queens)
        board.setGiven(queen);
    return board;
}

std::vector<Square> HandBoard::deadSquares(int size) const
{
    std::vector<Square> squares;
    for (int along = 0; deadLine && along < size; ++along) {
        const Square square{deadLine->index, along};
        squares.push_back(deadLine->isRow ? square : square.transposed());
    }
    return squares;
}

std::vector<Conflict> shownConflicts(const Puzzle &board)
{
    std::vector<Conflict> conflicts = board.conflicts();
    conflicts.resize(std::min(conflicts.size(), mostLines));
    return conflicts;
}

BoardPicture handPicture(const Scene &scene, const HandBoard &hand)
{
    BoardPicture picture{
        .scene = scene,
        .under = [=](QPainter &painter,
                     const BoardLayout &layout) { paintHandMarks(painter, layout, scene, hand); },
        .sentence = {hand.sentence.headline, hand.sentence.detail, hand.isSolved}};
    for (const Square queen : scene.puzzle.givenQueens())
        picture.queens.push_back({queen});
    for (const Square queen : hand.queens)
        picture.queens.push_back({queen, liftOf(queen, hand, scene.puzzle.size())});
    picture.ring(shownConflicts(hand.whole(scene.puzzle)));
    if (hand.hintedQueen)
        picture.ring(std::vector{*hand.hintedQueen});
    return picture;
}

} // namespace nqueens
