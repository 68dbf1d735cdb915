#include "features/play/queenboard.h"

#include "widgets/keypriority.h"

#include <QMouseEvent>

namespace nqueens {
namespace {

constexpr int dropMs = 220;
constexpr int hopMs = 1100;
// A board that was filled by hand, for Copy and Print.
class HandDocument final : public Document
{
public:
    HandDocument(QString title, HandBoard hand) : m_title(std::move(title)), m_hand(std::move(hand))
    {}

    Traits traits() const override { return {}; }
    QList<Format> formats(const ExportRequest &) const override { return Format::forStills(); }
    QString fileName(const ExportRequest &, bool) const override { return m_title; }
    QString describe(const ExportRequest &) const override { return m_title; }

    Storyboard shoot(const ExportRequest &request, const Task &) const override
    {
        return {m_title, {Slide::ofBoard([picture = handPicture(request.scene, m_hand)](double) {
                    return picture;
                })}};
    }

    QString text(const ExportRequest &request, const Task &) const override
    {
        return QString::fromStdString(boardText(request.scene.puzzle, m_hand.queens, {}));
    }

private:
    QString m_title;
    HandBoard m_hand;
};

} // namespace

QueenBoard::QueenBoard(const Appearance &appearance) : BoardView(appearance)
{
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, &BoardView::redraw);
    connect(this, &BoardView::picked, this, [this](Square square) { m_justPicked = square; });
}

void QueenBoard::display(const Puzzle &puzzle, const HandBoard &hand)
{
    if (puzzle != m_puzzle || hand.queens != m_hand.queens) {
        m_dragFrom.reset();
        m_motion.stop();
        const bool isOneMore = hand.queens.size() == m_hand.queens.size() + 1
                               && std::ranges::count(m_hand.queens, hand.queens.back()) == 0;
        if ((isOneMore || hand.isSolved) && appearance().view()[setting::animate]) {
            m_motion.setDuration(hand.isSolved ? hopMs : dropMs);
            m_motion.start();
        }
    }
    if (puzzle.size() != m_puzzle.size())
        m_underMouse.reset();
    m_puzzle = puzzle;
    m_hand = hand;
    setAccessibleDescription(hand.sentence.joined());
    redraw();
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
        showsCursor() && !m_underMouse ? cursorOn(m_puzzle.size()) : m_underMouse;
    if (pointed && pointed != m_justPicked && !hand.isSolved && !m_puzzle.isBlocked(*pointed))
        hand.pointedAt = pointed;
    return hand;
}

Scene QueenBoard::sceneOfHand() const
{
    return {m_puzzle, {Fill::Rows, appearance().view()[setting::numbering]}, &appearance().theme()};
}

BoardPicture QueenBoard::picture() const
{
    return handPicture(sceneOfHand(), shownHand());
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

ExportRequest QueenBoard::clipping() const
{
    return {.document = std::make_shared<HandDocument>(accessibleName(), m_hand),
            .scene = sceneOfHand()};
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
        redraw();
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
    redraw();
}

void QueenBoard::leaveEvent(QEvent *)
{
    m_underMouse.reset();
    redraw();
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
