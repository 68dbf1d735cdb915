#include "features/repair/repairboard.h"

#include "features/repair/repairnarrator.h"

#include <QKeyEvent>

#include <cmath>

namespace nqueens {
namespace {

constexpr int fewestSquares = 8;

bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

RepairBoard::RepairBoard(RepairPlayer &player, const Appearance &appearance)
    : m_player(player), m_appearance(appearance)
{
    setMinimumSize(330, 220);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Board"));
    const Playback &playback = player.playback();
    connect(&playback, &Playback::searchChanged, this, &RepairBoard::followRun);
    connect(&playback, &Playback::stepped, this, &RepairBoard::followStep);
    connect(&player, &RepairPlayer::changed, this, &RepairBoard::followStep);
    connect(&playback, &Playback::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&appearance, &Appearance::changed, this, qOverload<>(&QWidget::update));
    followRun();
    followStep();
}

BoardLayout RepairBoard::figure() const
{
    return {rect(), patchScene(scene(), patch())};
}

QPointF RepairBoard::centreOf(Square square) const
{
    return nqueens::centreOf(square, figure().board, scene(), patch());
}

Square RepairBoard::squareNear(QPointF point) const
{
    return nqueens::squareNear(point, figure().board, scene(), patch());
}

Sentence RepairBoard::sentence() const
{
    if (!m_player.problem().isEmpty())
        return {tr("There is no run to show."), m_player.problem()};
    if (!m_player.isReady())
        return {tr("Working out the run…"), {}};
    Sentence told = RepairNarrator(m_player.moment(), scene().convention).describe();
    const local::RepairStep &step = m_player.moment().step;
    if (isChoosing() && !step.isOwnMove && step.ending != local::Ending::Solved)
        told.detail = tr("Which move would you make? Drag a queen, or click a square.");
    return told;
}

void RepairBoard::setChoosing(bool isChoosing)
{
    m_look.showsScores = !isChoosing;
    followStep();
}

void RepairBoard::followRun()
{
    m_look.drag.reset();
    if (std::exchange(m_size, size()) != size()) {
        m_look.cursor.reset();
        showWhole();
    }
}

void RepairBoard::followStep()
{
    if (const local::RepairStep &step = m_player.moment().step; !step.isFreshBoard() && !m_pan)
        bringIntoView(step.target());
    setAccessibleDescription(sentence().joined());
    update();
}

void RepairBoard::showPatch(local::Patch patch)
{
    // Even corners keep each square its colour.
    const auto fitted = [&](int line) { return std::clamp(line & ~1, 0, size() - patch.side); };
    m_look.patch = {{fitted(patch.corner.row), fitted(patch.corner.column)}, patch.side};
    if (m_look.cursor && !(m_look.showsSquares() && m_look.patch.contains(*m_look.cursor)))
        m_look.cursor.reset();
    update();
    emit zoomed();
}

void RepairBoard::bringIntoView(Square square)
{
    const int side = patch().side;
    if (!patch().contains(square))
        showPatch({{square.row - side / 2, square.column - side / 2}, side});
}

void RepairBoard::showWhole()
{
    showPatch({{}, size()});
}

bool RepairBoard::canZoom(int direction) const
{
    return direction > 0 ? patch().side > fewestSquares : patch().side < size();
}

// Almost all of a large board is empty, so a zoom that did not seek a queen would find none.
Square RepairBoard::queenNear(Square square) const
{
    const auto sight = m_player.moment().sight(patch());
    const auto distance = [&](Square queen) {
        return std::hypot(queen.row - square.row, queen.column - square.column);
    };
    const double reach = patch().side / 30.0;
    if (!sight->attacked.empty()) {
        if (const Square queen = std::ranges::min(sight->attacked, {}, distance);
            distance(queen) < reach)
            return queen;
    }
    return sight->queens.empty() ? square : std::ranges::min(sight->queens, {}, distance);
}

void RepairBoard::zoom(int levels)
{
    const local::Moment &moment = m_player.moment();
    const auto sight = moment.sight(patch());
    const Square middle{patch().corner.row + patch().side / 2,
                        patch().corner.column + patch().side / 2};
    const Square anchor = !moment.step.isFreshBoard() && patch().contains(moment.step.target())
                              ? moment.step.target()
                          : !sight->attacked.empty() ? sight->attacked[sight->attacked.size() / 2]
                                                     : queenNear(middle);
    zoomAbout(anchor, size() <= maxSize ? std::clamp(levels, -1, 1) : levels);
    showPatch({{anchor.row - patch().side / 2, anchor.column - patch().side / 2}, patch().side});
}

void RepairBoard::zoomAbout(Square anchor, int levels)
{
    if (!canZoom(levels))
        return;
    const auto [corner, side] = patch();
    const double exponent =
        (levels > 0 ? std::ceil(std::log2(side)) : std::floor(std::log2(side))) - levels;
    const auto next =
        static_cast<int>(std::clamp<double>(std::exp2(exponent), fewestSquares, size()));
    const auto kept = [&, before = side](int line, int first) {
        return line - static_cast<int>(qint64{line - first} * next / before);
    };
    showPatch({{kept(anchor.row, corner.row), kept(anchor.column, corner.column)}, next});
    bringIntoView(anchor);
}

void RepairBoard::pick(Square to)
{
    const local::Moment &moment = m_player.moment();
    if (!m_player.isReady() || !moment.setup().allows(to) || moment.queen(to.row) == to)
        return;
    if (!isChoosing() && size() <= local::largestOwnStart)
        m_player.rearrange(to);
    else if (moment.step.ending != local::Ending::Solved)
        m_player.makeMove(to);
}

void RepairBoard::paintEvent(QPaintEvent *)
{
    const Scene look = scene();
    const BoardLayout layout = figure();
    QPainter painter(this);
    if (m_player.problem().isEmpty()) {
        RepairLook shown = m_look;
        if (!hasFocus())
            shown.cursor.reset();
        paintRepairCoordinates(painter, layout, look, m_player.moment(), patch());
        paintRepairBoard(painter, layout.board, look, m_player.playback().frame(), shown);
    }
    const bool isSolved =
        m_player.isReady() && m_player.moment().step.ending == local::Ending::Solved;
    paintSentence(painter, layout.caption, *look.theme, sentence(), isSolved);
    if (hasFocus() && m_showsFocus && !m_look.cursor) {
        painter.setPen(QPen(look.theme->accent, 2));
        painter.drawRect(layout.board.adjusted(-3, -3, 3, 3));
    }
}

void RepairBoard::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !figure().board.contains(event->position()))
        return;
    m_look.cursor.reset();
    const local::Moment &moment = m_player.moment();
    const Square square = squareNear(event->position());
    if (m_look.showsSquares() && moment.queen(square.row) == square
        && !moment.setup().isGiven(square)) {
        m_look.drag = {square.row, static_cast<double>(square.column)};
        m_player.playback().pause();
    } else {
        m_pan = {event->position(), patch().corner};
    }
    update();
}

void RepairBoard::mouseMoveEvent(QMouseEvent *event)
{
    const QRectF board = figure().board;
    const double squaresPerPixel = patch().side / board.width();
    const bool byRows = scene().convention.byRows();
    if (m_look.drag) {
        const QPointF at = event->position() - board.topLeft();
        m_look.drag->column = patch().corner.column
                              + std::clamp((byRows ? at.x() : at.y()) * squaresPerPixel - 0.5, 0.0,
                                           patch().side - 1.0);
        update();
    } else if (m_pan) {
        const QPoint by = ((m_pan->grip - event->position()) * squaresPerPixel).toPoint();
        const Square shift = scene().convention.orient({by.y(), by.x()});
        showPatch(
            {{m_pan->corner.row + shift.row, m_pan->corner.column + shift.column}, patch().side});
    } else {
        const Square square = squareNear(event->position());
        const bool isOnQueen = m_look.showsSquares()
                               && m_player.moment().queen(square.row) == square
                               && !m_player.moment().setup().isGiven(square);
        setCursor(!board.contains(event->position()) ? Qt::ArrowCursor
                  : isOnQueen || canZoom(-1)         ? Qt::OpenHandCursor
                  : isChoosing()                     ? Qt::PointingHandCursor
                                                     : Qt::ArrowCursor);
    }
}

void RepairBoard::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Pan> pan = std::exchange(m_pan, std::nullopt);
    const Square square = squareNear(event->position());
    if (const auto drag = std::exchange(m_look.drag, std::nullopt))
        pick({drag->row, square.column});
    else if (pan && pan->corner == patch().corner && isChoosing() && m_look.showsSquares()
             && square == squareNear(pan->grip))
        pick(square);
    update();
}

void RepairBoard::wheelEvent(QWheelEvent *event)
{
    m_wheelRest += event->angleDelta().y();
    const int levels = m_wheelRest / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
    if (levels == 0 || m_look.drag || m_pan)
        return;
    const Square pointedAt = squareNear(event->position());
    const bool isSparse = size() > local::largestSize(local::RepairMethod::Hill);
    zoomAbout(isSparse ? queenNear(pointedAt) : pointedAt, levels);
}

// The arrows step through the run until Enter brings up the cursor.
bool RepairBoard::wantsKey(const QKeyEvent &press) const
{
    const int key = press.key();
    if (press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (m_look.cursor)
        return isArrow || isEnter(key) || key == Qt::Key_Escape;
    return isArrow ? press.modifiers().testFlag(Qt::ShiftModifier)
                   : isEnter(key) && m_look.showsSquares();
}

bool RepairBoard::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && wantsKey(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        m_showsFocus = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }
    return QWidget::event(event);
}

void RepairBoard::moveCursor(Square square)
{
    square = {std::clamp(square.row, 0, size() - 1), std::clamp(square.column, 0, size() - 1)};
    bringIntoView(square);
    m_look.cursor = square;
    setAccessibleDescription(
        RepairNarrator(m_player.moment(), scene().convention).describe(square));
}

void RepairBoard::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (!wantsKey(*event)) {
        event->ignore();
        return;
    }
    const auto along = [key](int back, int on) { return key == back ? -1 : key == on ? 1 : 0; };
    const Square move = scene().convention.orient(
        {along(Qt::Key_Up, Qt::Key_Down), along(Qt::Key_Left, Qt::Key_Right)});
    const auto [corner, side] = patch();
    if (key == Qt::Key_Escape)
        m_look.cursor.reset();
    else if (!m_look.cursor && !isEnter(key))
        showPatch(
            {{corner.row + move.row * side / 4, corner.column + move.column * side / 4}, side});
    else if (!m_look.cursor)
        moveCursor(corner);
    else if (isEnter(key))
        pick(*m_look.cursor);
    else
        moveCursor({m_look.cursor->row + move.row, m_look.cursor->column + move.column});
    update();
}

} // namespace nqueens
