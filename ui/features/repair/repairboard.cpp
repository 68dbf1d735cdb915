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
    : BoardView(appearance), m_player(player)
{
    setMinimumSize(330, 220);

    setAccessibleName(tr("Board"));
    connect(&player, &RepairPlayer::moved, this, &RepairBoard::followStep);
    connect(&player, &RepairPlayer::changed, this, &RepairBoard::followStep);
    connect(&player, &RepairPlayer::frameChanged, this, &BoardView::redrawBoard);
    connect(&player, &RepairPlayer::runChanged, this, [this] { m_look.drag.reset(); });
    connect(this, &BoardView::picked, this, &RepairBoard::pick);
    followStep();
}

Scene RepairBoard::sceneOfRun() const
{
    return appearance().scene(puzzleOf(m_player.moment().setup()), m_player.convention());
}

Square RepairBoard::squareNear(QPointF point) const
{
    return nqueens::squareNear(point, boardRect(), sceneOfRun(), patch());
}

Sentence RepairBoard::sentence() const
{
    if (!m_player.problem().isEmpty())
        return {tr("There is no run to show."), m_player.problem()};
    if (!m_player.isReady())
        return {tr("Working out the run…"), {}};
    Sentence told = RepairNarrator(m_player.moment(), m_player.convention()).describe();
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

void RepairBoard::followSize()
{
    if (std::exchange(m_size, size()) != size()) {
        m_hasCursor = false;
        showWhole();
    }
}

void RepairBoard::followStep()
{
    followSize();
    if (const local::RepairStep &step = m_player.moment().step; !step.isFreshBoard() && !m_pan)
        bringIntoView(step.target());
    setAccessibleDescription(sentence().joined());
    redraw();
}

void RepairBoard::showPatch(local::Patch patch)
{
    // Even corners keep each square its colour.
    const auto fitted = [&](int line) { return std::clamp(line & ~1, 0, size() - patch.side); };
    m_look.patch = {{fitted(patch.corner.row), fitted(patch.corner.column)}, patch.side};
    if (m_hasCursor && !(m_look.showsSquares() && m_look.patch.contains(cursorSquare())))
        m_hasCursor = false;
    redraw();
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

BoardPicture RepairBoard::picture() const
{
    BoardPicture shown = repairPicture(sceneOfRun(), m_player.frame(), m_look);
    if (!m_player.problem().isEmpty())
        shown = {.scene = shown.scene, .hasSquares = false};
    shown.sentence = sentence();
    return shown;
}

void RepairBoard::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !boardRect().contains(event->position()))
        return;
    m_hasCursor = false;
    const local::Moment &moment = m_player.moment();
    const Square square = squareNear(event->position());
    if (m_look.showsSquares() && moment.queen(square.row) == square
        && !moment.setup().isGiven(square)) {
        m_look.drag = {square.row, static_cast<double>(square.column)};
        m_player.pause();
    } else {
        m_pan = {event->position(), patch().corner};
    }
    redraw();
}

void RepairBoard::mouseMoveEvent(QMouseEvent *event)
{
    const QRectF board = boardRect();
    const double squaresPerPixel = patch().side / board.width();
    const bool byRows = m_player.convention().byRows();
    if (m_look.drag) {
        const QPointF at = event->position() - board.topLeft();
        m_look.drag->column = patch().corner.column
                              + std::clamp((byRows ? at.x() : at.y()) * squaresPerPixel - 0.5, 0.0,
                                           patch().side - 1.0);
        redraw();
    } else if (m_pan) {
        const QPoint by = ((m_pan->grip - event->position()) * squaresPerPixel).toPoint();
        const Square shift = m_player.convention().orient({by.y(), by.x()});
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
    redraw();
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
bool RepairBoard::takesKey(const QKeyEvent &press) const
{
    const int key = press.key();
    if (press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (m_hasCursor)
        return isArrow || isEnter(key) || key == Qt::Key_Escape;
    return isArrow ? press.modifiers().testFlag(Qt::ShiftModifier)
                   : isEnter(key) && m_look.showsSquares();
}

QString RepairBoard::describeSquare(Square square) const
{
    return RepairNarrator(m_player.moment(), m_player.convention()).describe(square);
}

void RepairBoard::keyPressEvent(QKeyEvent *event)
{
    const auto [corner, side] = patch();
    const Square step = stepOf(*event);
    if (!takesKey(*event)) {
        event->ignore();
    } else if (event->key() == Qt::Key_Escape) {
        m_hasCursor = false;
    } else if (m_hasCursor) {
        BoardView::keyPressEvent(event);
        bringIntoView(cursorSquare());
    } else if (step != Square{}) {
        showPatch(
            {{corner.row + step.row * side / 4, corner.column + step.column * side / 4}, side});
    } else {
        m_hasCursor = true;
        moveCursor(corner);
        setAccessibleDescription(describeSquare(corner));
    }
    redraw();
}

} // namespace nqueens
