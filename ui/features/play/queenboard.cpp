#include "features/play/queenboard.h"

#include "widgets/keypriority.h"

#include <QMouseEvent>

namespace nqueens {
namespace {

constexpr int dropMs = 220;
constexpr int hopMs = 1100;
constexpr double clippingWidth = 600;

} // namespace

QueenBoard::QueenBoard(const Appearance &appearance) : m_appearance(appearance)
{
    setMouseTracking(true);
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(this, &BoardView::picked, this, [this](Square square) { m_justPicked = square; });
}

void QueenBoard::display(const Puzzle &puzzle, const HandBoard &hand)
{
    if (puzzle != m_puzzle || hand.queens != m_hand.queens) {
        m_dragFrom.reset();
        m_motion.stop();
        const bool isOneMore = hand.queens.size() == m_hand.queens.size() + 1
                               && std::ranges::count(m_hand.queens, hand.queens.back()) == 0;
        if ((isOneMore || hand.isSolved) && m_appearance.view()[setting::animate]) {
            m_motion.setDuration(hand.isSolved ? hopMs : dropMs);
            m_motion.start();
        }
    }
    if (puzzle.size() != m_puzzle.size())
        m_underMouse.reset();
    m_puzzle = puzzle;
    m_hand = hand;
    setAccessibleDescription(hand.sentence.joined());
    update();
}

bool QueenBoard::isFree(Square square) const
{
    return !m_puzzle.isBlocked(square) && !m_hand.whole(m_puzzle).isGiven(square);
}

HandBoard QueenBoard::shownHand() const
{
    HandBoard hand = m_hand;
    if (m_motion.state() == QVariantAnimation::Running)
        hand.fraction = m_motion.currentValue().toDouble();
    if (m_dragFrom && m_underMouse != m_dragFrom && (!m_underMouse || isFree(*m_underMouse))) {
        hand = {.queens = m_hand.queens,
                .sentence = m_hand.sentence,
                .marksAttacked = m_hand.marksAttacked,
                .inHand = m_underMouse};
        std::erase(hand.queens, *m_dragFrom);
        if (m_underMouse)
            hand.queens.push_back(*m_underMouse);
    }
    const std::optional<Square> pointed =
        showsCursor() && !m_underMouse ? cursorSquare() : m_underMouse;
    if (pointed && pointed != m_justPicked && !hand.isSolved && !m_puzzle.isBlocked(*pointed))
        hand.pointedAt = pointed;
    return hand;
}

Scene QueenBoard::scene() const
{
    return {m_puzzle, {Fill::Rows, m_appearance.view()[setting::numbering]}, &m_appearance.theme()};
}

void QueenBoard::paintBoard(QPainter &painter, const BoardLayout &layout, const Scene &scene) const
{
    paintHandBoard(painter, layout, scene, shownHand());
}

QString QueenBoard::describeSquare(Square square) const
{
    const Puzzle board = m_hand.whole(m_puzzle);
    const bool isAttacked =
        m_hand.marksAttacked
        && std::ranges::count(attackedSquares(board, board.givenQueens()), square) > 0;
    return (m_puzzle.isGiven(square)     ? tr("%1: a given queen")
            : board.isGiven(square)      ? tr("%1: a queen")
            : m_puzzle.isBlocked(square) ? tr("%1: blocked")
            : isAttacked                 ? tr("%1: attacked")
                                         : tr("%1: empty"))
        .arg(BoardView::describeSquare(square));
}

Clipping QueenBoard::clipping(Clipping::Use use) const
{
    Scene look = scene();
    if (use == Clipping::Use::Printer)
        look.theme = &Theme::named("print");
    const QSizeF page(clippingWidth, figureHeight(clippingWidth, look));
    const auto paint = [look, page, hand = m_hand](QPainter &painter, int) {
        paintHandBoard(painter, {QRectF({}, page), look}, look, hand);
    };
    return {[pages = Pages{accessibleName(), page, look.theme->surface, 1, paint}](const Task &) {
                return pages;
            },
            [text = boardText(m_puzzle, m_hand.queens, {})](const Task &) {
                return QString::fromStdString(text);
            }};
}

void QueenBoard::mousePressEvent(QMouseEvent *event)
{
    m_underMouse = squareUnder(event->position());
    if (m_underMouse && event->button() == Qt::LeftButton
        && std::ranges::count(m_hand.queens, *m_underMouse) > 0)
        m_dragFrom = m_underMouse;
}

void QueenBoard::mouseMoveEvent(QMouseEvent *event)
{
    if (const std::optional<Square> square = squareUnder(event->position());
        square != m_underMouse) {
        m_underMouse = square;
        m_justPicked.reset();
        update();
    }
}

void QueenBoard::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Square> to = m_underMouse = squareUnder(event->position());
    const std::optional<Square> from = std::exchange(m_dragFrom, std::nullopt);
    if (!from || from == to) {
        BoardView::mouseReleaseEvent(event);
    } else if (!to) {
        placeQueen(*from);
    } else if (isFree(*to)) {
        m_justPicked = to;
        emit dragged(*from, *to);
    }
    update();
}

void QueenBoard::leaveEvent(QEvent *)
{
    m_underMouse.reset();
    update();
}

void QueenBoard::keyPressEvent(QKeyEvent *event)
{
    if (isPickingKey(*event)) {
        m_underMouse.reset();
        m_justPicked.reset();
    }
    if (shortcutKey(*event) == Qt::Key_Q && !event->modifiers().testFlag(Qt::ControlModifier))
        placeQueen(cursorSquare());
    else
        BoardView::keyPressEvent(event);
}

} // namespace nqueens
