#include "backtracking/squaresleft.h"

#include "show/boardcanvas.h"
#include "show/prose.h"

namespace nqueens {
namespace {

// Below this many pixels a square, a digit in a ring is a smudge.
constexpr double smallestNumberedRing = 20;

// How far each of a frame's strikes has appeared, from 0 to 1.
class Arrivals
{
public:
    Arrivals(const Frame &frame, int size)
        : m_before(frame.before), m_after(frame.after), m_size(size), m_stages(frame.stages()),
          m_progress(frame.fraction * m_stages)
    {}

    double of(const Strike &strike) const
    {
        if (!m_before.isLeft(strike.square))
            return 1;
        const double stage = m_progress - std::min(strike.wave, m_stages - 1);
        // A queen's strikes run outwards from it.
        const int distance =
            strike.attacker ? std::abs(strike.attacker->row - strike.square.row) : 0;
        return std::clamp(1.6 * stage - 0.6 * distance / m_size, 0.0, 1.0);
    }

    int countLeft(int row) const
    {
        const auto isStillToCome = [&](const Strike &strike) {
            return strike.square.row == row && of(strike) < 0.5;
        };
        int spent = 0;
        // A square that has been explored is no longer left to try.
        for (int column = 0; column < m_size; ++column) {
            const Square square{row, column};
            const bool isLifted = m_after.event == Event::Remove && m_after.square == square;
            spent += m_after.isLeft(square) && (isLifted || m_after.hasTried(square)) ? 1 : 0;
        }
        return m_after.countLeft(row) - spent
               + static_cast<int>(std::ranges::count_if(m_after.strikes, isStillToCome));
    }

private:
    const Position &m_before;
    const Position &m_after;
    int m_size;
    int m_stages;
    double m_progress;
};

class StrikePainter
{
public:
    StrikePainter(QPainter &painter, const QRectF &board, const Scene &scene)
        : m_painter(painter), m_scene(scene), m_theme(*scene.theme), m_origin(board.topLeft()),
          m_side(board.width() / scene.puzzle.size()),
          m_lineWidth(std::max(1.2, m_side * std::min(0.05, (scene.puzzle.size() + 2) / 200.0)))
    {}

    // Squares of one colour need lines between them.
    void fill(Square square, const QColor &colour) const
    {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.fillRect(rectOf(square), colour);
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(blend(m_theme.darkSquare, m_theme.mark, 0.1), m_side / 45));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(rectOf(square));
    }

    void mark(const Strike &strike, bool isFresh, double presence) const
    {
        const QPointF centre = rectOf(strike.square).center();
        const QColor ink = !isFresh          ? m_theme.mark
                           : strike.attacker ? m_theme.boardAttack
                                             : m_theme.boardAccent;
        m_painter.setPen(
            QPen(ink, m_lineWidth * (isFresh ? 1.5 : 0.8), Qt::SolidLine, Qt::RoundCap));
        if (strike.attacker) {
            const QPointF arm = QPointF(0.27, -0.27) * m_side;
            m_painter.drawLine(centre - arm, centre + arm * (2 * presence - 1));
            return;
        }
        const double radius = 0.29 * m_side * presence;
        m_painter.setBrush(m_theme.lightSquare);
        m_painter.drawEllipse(centre, radius, radius);
        if (m_side >= smallestNumberedRing && presence > 0.6) {
            m_painter.setFont(sizedFont(0.36 * m_side, QFont::Bold));
            m_painter.drawText(rectOf(strike.square), Qt::AlignCenter,
                               QString::number(strike.wave));
        }
    }

    void frameEmptyRow(int row) const
    {
        const double inset = 1.5 * m_lineWidth;
        m_painter.setPen(QPen(m_theme.boardAttack, 2 * m_lineWidth, Qt::DashLine, Qt::FlatCap));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect((rectOf({row, 0}) | rectOf({row, m_scene.puzzle.size() - 1}))
                               .adjusted(inset, inset, -inset, -inset));
    }

private:
    QRectF rectOf(Square square) const
    {
        const Square shown = m_scene.convention.orient(square);
        return {m_origin + QPointF(shown.column, shown.row) * m_side, QSizeF(m_side, m_side)};
    }

    QPainter &m_painter;
    const Scene &m_scene;
    const Theme &m_theme;
    QPointF m_origin;
    double m_side;
    double m_lineWidth;
};

} // namespace

void paintStrikes(QPainter &painter, const QRectF &board, const Scene &scene, const Frame &frame)
{
    const Theme &theme = *scene.theme;
    const Position &after = frame.after;
    const Arrivals arrivals(frame, scene.puzzle.size());
    const StrikePainter strikes(painter, board, scene);
    const bool showsEmptyRow = after.emptyRow && arrivals.countLeft(*after.emptyRow) == 0;
    // Struck squares have a colour of their own, and hide the board's pattern.
    const QColor veil =
        blend(theme.boardAttackSoft, theme.boardAttack, theme.isForPaper() ? 0.25 : 0.14);
    const bool isAfterQueen = after.event == Event::Place || after.emptyRow;
    const auto paint = [&](const Strike &strike, bool isFresh, double presence) {
        const bool isInEmptyRow = showsEmptyRow && strike.square.row == after.emptyRow;
        strikes.fill(strike.square,
                     blend(theme.lightSquare,
                           isInEmptyRow ? blend(veil, theme.boardAttack, 0.15) : veil, presence));
        if (presence > 0 && !after.hasTried(strike.square))
            strikes.mark(strike, isFresh, presence);
    };

    painter.save();
    for (int row = 0; row < scene.puzzle.size(); ++row) {
        for (Mask rest = after.squaresLeft[row]; rest != 0; rest = withoutFirst(rest)) {
            if (const Square square{row, firstColumn(rest)}; !scene.puzzle.isGiven(square))
                strikes.fill(square, theme.lightSquare);
        }
    }
    for (const Strike &strike : frame.before.strikes) {
        if (frame.firstStageFraction() < 1 && after.isLeft(strike.square))
            paint(strike, false, 1 - frame.firstStageFraction());
    }
    for (const Strike &strike : after.strikes) {
        paint(strike, strike.isNew && isAfterQueen, arrivals.of(strike));
    }
    if (showsEmptyRow)
        strikes.frameEmptyRow(*after.emptyRow);
    painter.restore();
}

void paintCountsLeft(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                     const Frame &frame)
{
    if (layout.gutter == 0)
        return;
    const Theme &theme = *scene.theme;
    const QRectF &board = layout.board;
    const Arrivals arrivals(frame, scene.puzzle.size());
    const double side = board.width() / scene.puzzle.size();
    const double radius = std::min(layout.gutter * 0.44, side * 0.5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < scene.puzzle.size(); ++row) {
        if (!frame.after.isOpen(row))
            continue;
        const double along = (row + 0.5) * side;
        const double beyond = board.width() + layout.gutter * 0.56;
        const QPointF centre =
            board.topLeft()
            + (scene.convention.byRows() ? QPointF(beyond, along) : QPointF(along, beyond));
        const QRectF badge = QRectF(centre, QSizeF()).adjusted(-radius, -radius, radius, radius);
        paintCountLeft(painter, badge, theme, arrivals.countLeft(row));
    }
    painter.restore();
}

void paintCountLeft(QPainter &painter, const QRectF &badge, const Theme &theme, int count)
{
    const double radius = badge.width() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(count == 0 ? theme.attack : theme.accentSoft);
    painter.drawRoundedRect(badge, radius * 0.45, radius * 0.45);
    painter.setPen(count == 0 ? theme.inkOn(theme.attack) : theme.text);
    drawFittedText(painter, badge, QString::number(count), sizedFont(radius * 1.4, QFont::Bold));
}

void paintReason(QPainter &painter, const QRectF &board, const Scene &scene,
                 const Position &position, Square square)
{
    const Theme &theme = *scene.theme;
    BoardCanvas canvas(painter, board, scene);
    const std::optional<Strike> strike = position.strikeOn(square);
    const auto leadTo = [&](Square other) {
        canvas.drawLine(square, other, theme.boardAttack);
        canvas.drawRing(other, theme.boardAttack, Qt::transparent);
    };
    if (strike && strike->attacker)
        leadTo(*strike->attacker);
    for (int column = 0; strike && !strike->attacker && column < scene.puzzle.size(); ++column) {
        const Square other{strike->emptiedRow, column};
        const std::optional<Strike> later = position.strikeOn(other);
        if (position.isLeft(other) || (later && later->wave >= strike->wave))
            leadTo(other);
    }
    canvas.frameSquare(square, theme.queen, withOpacity(theme.boardAccent, 0.25));
}

} // namespace nqueens
