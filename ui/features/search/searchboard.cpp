#include "features/search/searchboard.h"

#include "backtracking/methodnarrator.h"
#include "backtracking/squaresleft.h"
#include "show/boardcanvas.h"
#include "widgets/painteditem.h"

#include <QKeyEvent>

namespace nqueens {

SearchBoard::SearchBoard(const Playback &playback, const Appearance &appearance)
    : m_playback(playback), m_appearance(appearance),
      m_board(new PaintedItem([this](QPainter &painter, const QRectF &) {
          paintLabelledBoard(painter, m_layout, m_look, m_playback.frame());
          if (m_explained)
              paintReason(painter, m_layout.board, m_look, m_playback.position(), *m_explained);
      })),
      m_sentence(new PaintedItem([this](QPainter &painter, const QRectF &rect) {
          if (m_explained)
              paintSentence(painter, rect, *m_look.theme, sentence());
          else
              paintStepSentence(painter, rect, m_look, m_playback.position());
      }))
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    for (PaintedItem *item : {m_board, m_sentence})
        scene()->addItem(item);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
    setAccessibleName(tr("Board"));

    connect(&playback, &Playback::frameChanged, this, [this] { m_board->update(); });
    connect(&playback, &Playback::stepped, this, [this] { explain({}); });
    connect(&playback, &Playback::searchChanged, this, &SearchBoard::rearrange);
    connect(&playback, &Playback::conventionChanged, this, &SearchBoard::rearrange);
    connect(&appearance, &Appearance::changed, this, &SearchBoard::rearrange);
    rearrange();
}

void SearchBoard::rearrange()
{
    m_look = m_appearance.scene(m_playback);
    const QRectF area = viewport()->rect();
    setSceneRect(area);
    m_layout = BoardLayout(area, m_look, m_playback.search()->method());
    const double reach =
        std::max(m_layout.gutter, m_layout.board.width() / m_look.puzzle.size() / 2);
    m_board->setRect(
        m_layout.board.adjusted(-reach, -reach, m_layout.gutter + 1, m_layout.gutter + 1));
    m_sentence->setRect(m_layout.caption);
    scene()->update();
    explain({});
}

void SearchBoard::explain(std::optional<Square> square)
{
    if (std::exchange(m_explained, square) != square)
        m_board->update();
    m_sentence->update();
    // Graphics items are invisible to screen readers.
    setAccessibleDescription(sentence().joined());
}

Sentence SearchBoard::sentence() const
{
    const Position &position = m_playback.position();
    if (!m_explained)
        return m_playback.narrator().describe(position);
    return MethodNarrator(m_look.puzzle, m_look.convention).explain(position, *m_explained);
}

void SearchBoard::explainNextStrike()
{
    std::set<Square> struck;
    for (const Strike &strike : m_playback.position().strikes)
        struck.insert(strike.square);
    const auto next = m_explained ? struck.upper_bound(*m_explained) : struck.begin();
    explain(next != struck.end() ? std::optional(*next) : std::nullopt);
}

std::optional<Square> SearchBoard::moveOf(const QKeyEvent &press) const
{
    const auto along = [key = press.key()](int back, int on) {
        return key == back ? -1 : key == on ? 1 : 0;
    };
    const Square move{along(Qt::Key_Up, Qt::Key_Down), along(Qt::Key_Left, Qt::Key_Right)};
    if (move == Square{} || !press.modifiers().testFlag(Qt::ShiftModifier)
        || m_playback.position().openRows == 0)
        return std::nullopt;
    return m_look.convention.orient(move);
}

bool SearchBoard::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && moveOf(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave)
        explain({});
    return QGraphicsView::event(event);
}

void SearchBoard::mouseMoveEvent(QMouseEvent *event)
{
    const std::optional<Square> square = squareAt(event->position(), m_layout.board, m_look);
    explain(square && m_playback.position().strikeOn(*square) ? square : std::nullopt);
}

void SearchBoard::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    rearrange();
}

void SearchBoard::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Square> move = moveOf(*event);
    event->setAccepted(move.has_value());
    if (!move)
        return;
    const Square start{m_playback.position().nextRow.value_or(0), 0};
    const Square next =
        m_explained ? Square{m_explained->row + move->row, m_explained->column + move->column}
                    : start;
    if (m_look.puzzle.isOnBoard(next))
        explain(next);
}

// The scene always fits, so there is nothing to scroll.
void SearchBoard::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace nqueens
