#include "features/repair/repairpainter.h"

#include "features/repair/repairmap.h"
#include "features/repair/repairnarrator.h"
#include "show/boardcanvas.h"
#include "show/prose.h"

#include <cmath>
#include <numbers>

namespace nqueens {
namespace {

using local::Moment;
using local::Patch;
using local::Sight;

// The queen that is on its way between two neighbouring steps, in either direction.
std::optional<RepairLook::Drag> slidingQueen(const RepairFrame &frame, double eased)
{
    const Moment *before = frame.before.get();
    const Moment &after = *frame.after;
    if (eased >= 1 || before == nullptr)
        return std::nullopt;
    const bool isBack = before->number == after.number + 1;
    const local::RepairStep &step = isBack ? before->step : after.step;
    if (step.event != local::RepairEvent::Move || (!isBack && before->number + 1 != after.number))
        return std::nullopt;
    return RepairLook::Drag{step.row, std::lerp(step.from, step.to, isBack ? 1 - eased : eased)};
}

// The scene of the squares that a patch shows, which gives their layout.
Scene patchScene(const Scene &scene, const Patch &patch)
{
    Scene shown = scene;
    shown.puzzle = Puzzle(patch.side <= maxSize ? patch.side : 1);
    const auto carryOver = [&](const std::vector<Square> &squares, const auto &set) {
        for (const Square square : squares) {
            if (patch.contains(square))
                set(Square{square.row - patch.corner.row, square.column - patch.corner.column});
        }
    };
    carryOver(scene.puzzle.givenQueens(), [&](Square square) { shown.puzzle.setGiven(square); });
    carryOver(scene.puzzle.blockedSquares(),
              [&](Square square) { shown.puzzle.setBlocked(square); });
    return shown;
}

// A patch of few enough squares to be drawn as a board.
class SquarePainter
{
public:
    SquarePainter(QPainter &painter, const QRectF &board, const Scene &scene, const Moment &moment,
                  const RepairLook &look)
        : m_painter(painter), m_board(board), m_scene(patchScene(scene, look.patch)),
          m_theme(*scene.theme), m_moment(moment), m_step(moment.step), m_look(look),
          m_sight(moment.sight(look.patch)), m_side(board.width() / look.patch.side)
    {}

    void paintUnderQueens() const
    {
        markStep();
        paintPairs(m_painter, m_board, m_scene, *m_sight, std::clamp(m_side * 0.04, 1.5, 4.0));
        if (showsScores())
            writeScores();
        else
            writeBestMoves();
        drawWay();
        BoardCanvas canvas(m_painter, m_board, m_scene);
        for (const Square queen : m_sight->attacked)
            canvas.drawRing(inPatch(queen), m_theme.boardAttack, m_theme.boardAttackSoft);
    }

    void writeBadges() const
    {
        if (m_step.ending == local::Ending::Solved || m_step.isFreshBoard())
            return;
        if (m_moment.setup().method == local::RepairMethod::Anneal
            && (m_look.showsScores || m_step.isOwnMove))
            writeBadge(m_step.target(), RepairNarrator::percent(m_moment.chance));
        for (const Sight::Score &score : m_sight->scores) {
            if (isCovered(score.square) && showsScores())
                writeBadge(score.square, QString::number(score.value));
        }
    }

private:
    Square inPatch(Square square) const
    {
        return {square.row - m_look.patch.corner.row, square.column - m_look.patch.corner.column};
    }
    QRectF rectOf(Square square) const
    {
        const QPointF half(m_side / 2, m_side / 2);
        const QPointF centre = centreOf(square, m_board, m_scene, m_look.patch);
        return {centre - half, centre + half};
    }
    bool isRowScored() const
    {
        return m_moment.setup().method == local::RepairMethod::Conflicts && !m_step.isFreshBoard();
    }
    // A row's scores give nothing away once the user has moved its queen.
    bool showsScores() const { return m_look.showsScores || (m_step.isOwnMove && isRowScored()); }
    // The queen's two squares have no room in the middle for a number.
    bool isCovered(Square square) const
    {
        return isRowScored() && (square == m_step.target() || square == m_step.origin());
    }

    void frameAsBest(Square square) const
    {
        BoardCanvas(m_painter, m_board, m_scene)
            .frameSquare(inPatch(square), m_theme.boardAccent, m_theme.lightSquare);
    }

    void markStep() const
    {
        for (const Sight::Score &score : m_sight->scores) {
            if (score.isBest && isCovered(score.square) && showsScores()
                && m_step.ending != local::Ending::Solved)
                frameAsBest(score.square);
        }
        BoardCanvas canvas(m_painter, m_board, m_scene);
        const Patch &patch = m_look.patch;
        if (m_step.ending == local::Ending::Solved) {
            for (const Square queen : m_sight->queens)
                canvas.frameSquare(inPatch(queen), m_theme.boardSolution,
                                   m_theme.boardSolutionSoft);
            canvas.frameBoard(m_theme.boardSolution);
            return;
        }
        if (m_step.isFreshBoard() || !patch.contains({m_step.row, patch.corner.column}))
            return;
        canvas.frameRow(inPatch(m_step.origin()).row, m_theme.boardAccent);
        const bool isTable =
            m_moment.setup().method == local::RepairMethod::Hill && m_look.showsScores;
        if (m_step.event == local::RepairEvent::Move && !isTable && patch.contains(m_step.origin()))
            canvas.drawQueenOutline(inPatch(m_step.origin()), m_theme.mark);
        if (m_step.event == local::RepairEvent::Refuse && patch.contains(m_step.target())) {
            canvas.frameSquare(inPatch(m_step.target()), m_theme.boardAttack, m_theme.lightSquare);
            canvas.drawCross(inPatch(m_step.target()));
        }
    }

    // An arrow along the row's edge, which leaves the numbers free. A refused move's is dashed.
    void drawWay() const
    {
        const Patch &patch = m_look.patch;
        const bool isRefused = m_step.event == local::RepairEvent::Refuse;
        if ((m_step.event != local::RepairEvent::Move && !isRefused)
            || !patch.contains({m_step.row, patch.corner.column}))
            return;
        const bool byRows = m_scene.convention.byRows();
        const QPointF aside = (byRows ? QPointF(0, 1) : QPointF(1, 0)) * m_side;
        const QPointF along = aside.transposed() * (m_step.to > m_step.from ? 1 : -1);
        const auto pointIn = [&](int column) {
            const int shown =
                std::clamp(column, patch.corner.column, patch.corner.column + patch.side - 1);
            const double beyond = (shown == column ? 0 : column < shown ? -0.5 : 0.5);
            return rectOf({m_step.row, shown}).center() - 0.34 * aside
                   + beyond * aside.transposed();
        };
        const bool hasTip = patch.contains(m_step.target());
        const QPointF tail = pointIn(m_step.from);
        const QPointF tip = pointIn(m_step.to) - (hasTip ? 0.34 : 0) * along;
        const QColor colour = isRefused ? m_theme.boardAttack : m_theme.boardAccent;
        const double width = std::max(1.2, m_side * 0.04);
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(
            QPen(colour, width, isRefused ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLine(tail, tip - (hasTip ? 0.15 : 0) * along);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        if (patch.contains(m_step.origin()))
            m_painter.drawEllipse(tail, 2 * width, 2 * width);
        if (hasTip)
            m_painter.drawPolygon(QPolygonF(
                {tip, tip - 0.22 * along + 0.11 * aside, tip - 0.22 * along - 0.11 * aside}));
    }

    QFont scoreFont(bool isBest) const
    {
        // On small squares the numbers take all the room that there is.
        const double pixels = std::max(m_side * 0.36, std::min(m_side * 0.72, 11.0));
        return isBest ? sizedFont(pixels * 1.1, QFont::Bold) : sizedFont(pixels);
    }

    // What hill climbing had on offer in place of the user's move.
    void writeBestMoves() const
    {
        for (const Square square : m_moment.bestMoves) {
            if (!m_look.patch.contains(square) || m_step.ending == local::Ending::Solved)
                continue;
            frameAsBest(square);
            m_painter.setPen(m_theme.queen);
            if (square != m_step.target())
                drawFittedText(m_painter, rectOf(square), QString::number(m_moment.bestOnOffer),
                               scoreFont(true));
        }
    }

    void writeScores() const
    {
        const QFont plain = scoreFont(false);
        const QFont bold = scoreFont(true);
        for (const Sight::Score &score : m_sight->scores) {
            if (isCovered(score.square) || m_step.ending == local::Ending::Solved)
                continue;
            const QRectF square = rectOf(score.square);
            // The lines between pairs must not cross a number out.
            const Square place = inPatch(score.square);
            const double rim = std::max(1.0, (m_side - plain.pixelSize() * 1.4) / 2);
            if (score.isBest)
                frameAsBest(score.square);
            else
                m_painter.fillRect(square.adjusted(rim, rim * 1.2, -rim, -rim * 1.2),
                                   (place.row + place.column) % 2 == 0 ? m_theme.lightSquare
                                                                       : m_theme.darkSquare);
            m_painter.setPen(m_theme.queen);
            drawFittedText(m_painter, square.adjusted(0.3, 0, -0.3, 0),
                           QString::number(score.value), score.isBest ? bold : plain);
        }
    }

    void writeBadge(Square square, const QString &text) const
    {
        if (!m_look.patch.contains(square))
            return;
        const double height = std::max(m_side * 0.34, m_board.width() / 36);
        const QFont font = sizedFont(height * 0.76, QFont::Bold);
        QRectF badge(0, 0,
                     std::max(height, QFontMetricsF(font).horizontalAdvance(text) + height / 2),
                     height);
        badge.moveBottomRight(rectOf(square).bottomRight());
        badge.moveLeft(std::max(badge.left(), m_board.left()));
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.boardAccent);
        m_painter.drawRoundedRect(badge, height / 2, height / 2);
        m_painter.setPen(qGray(m_theme.boardAccent.rgb()) < 128 ? Qt::white : Qt::black);
        drawFittedText(m_painter, badge, text, font);
    }

    QPainter &m_painter;
    QRectF m_board;
    Scene m_scene;
    const Theme &m_theme;
    const Moment &m_moment;
    const local::RepairStep &m_step;
    const RepairLook &m_look;
    std::shared_ptr<const Sight> m_sight;
    double m_side;
};

} // namespace

QPointF centreOf(Square square, const QRectF &board, const Scene &scene, const Patch &patch)
{
    const Square shown = scene.convention.orient(
        {square.row - patch.corner.row, square.column - patch.corner.column});
    return board.topLeft()
           + QPointF(shown.column + 0.5, shown.row + 0.5) * board.width() / patch.side;
}

Square squareNear(QPointF point, const QRectF &board, const Scene &scene, const Patch &patch)
{
    const QPointF at = (point - board.topLeft()) * patch.side / board.width();
    const auto line = [&](double place) {
        return static_cast<int>(std::clamp(place, 0.0, patch.side - 1.0));
    };
    const Square square = scene.convention.orient({line(at.y()), line(at.x())});
    return {patch.corner.row + square.row, patch.corner.column + square.column};
}

BoardPicture repairPicture(const Scene &scene, const RepairFrame &frame, const RepairLook &look)
{
    const std::shared_ptr<const Moment> moment = frame.after;
    const double eased = 1 - std::pow(1 - frame.fraction, 3);
    const auto moving = look.drag ? look.drag : slidingQueen(frame, eased);
    const double presence = moving && !look.drag ? eased : 1;
    BoardPicture picture{.scene = patchScene(scene, look.patch),
                         .sentence = RepairNarrator(*moment, scene.convention).describe(),
                         .hasSquares = look.showsSquares(),
                         .part = {look.patch.corner, look.patch.side, moment->setup().size}};
    picture.under = [=](QPainter &painter, const BoardLayout &layout) {
        paintRepairCoordinates(painter, layout, scene, *moment, look.patch);
        painter.save();
        painter.setOpacity(look.showsSquares() ? presence : 1);
        if (look.showsSquares())
            SquarePainter(painter, layout.board, scene, *moment, look).paintUnderQueens();
        else
            paintRepairMap(painter, layout.board, scene, *moment, look.patch, moving);
        painter.restore();
    };
    if (!look.showsSquares())
        return picture;

    const std::shared_ptr<const Sight> sight = moment->sight(look.patch);
    for (const Square queen : sight->queens) {
        if (!moving || queen.row != moving->row)
            picture.queens.push_back({picture.part.within(queen)});
    }
    if (moving) {
        const Square nearest{moving->row, static_cast<int>(std::lround(moving->column))};
        if (look.patch.contains(nearest))
            picture.queens.push_back(
                {.square = picture.part.within(nearest),
                 .lift = look.drag ? 0.3 : 0.3 * std::sin(std::numbers::pi * presence),
                 .shift = moving->column - nearest.column});
    }
    for (const Square queen : sight->attacked)
        picture.ring(std::vector{picture.part.within(queen)}, presence);
    picture.over = [=](QPainter &painter, const BoardLayout &layout) {
        painter.save();
        painter.setOpacity(presence);
        SquarePainter(painter, layout.board, scene, *moment, look).writeBadges();
        painter.restore();
    };
    return picture;
}

Puzzle puzzleOf(const local::Setup &setup)
{
    return setup.puzzle.value_or(Puzzle(std::min(setup.size, maxSize)));
}

} // namespace nqueens
