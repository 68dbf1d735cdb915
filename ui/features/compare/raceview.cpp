#include "features/compare/raceview.h"

#include "backtracking/methodnarrator.h"
#include "core/language.h"
#include "show/boardcanvas.h"

#include <QHelpEvent>
#include <QToolButton>
#include <QToolTip>

namespace nqueens {

RaceView::RaceView(const Race &race, const std::array<QToolButton *, 2> &buttons)
    : m_race(race), m_buttons(buttons), m_scene{Puzzle(1)}
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Two boards"));
    setMinimumSize(330, 180);
    for (QToolButton *button : buttons)
        button->setParent(this);
    connect(&race, &Race::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&race, &Race::moved, this, [this] {
        QToolTip::hideText();
        const Standing &standing = m_race.standing();
        QStringList sentences(standing.verdict().joined());
        for (const Standing::Side &side : standing.sides)
            sentences << tr("%1: %2").arg(side.name(), side.progress());
        setAccessibleDescription(inTurn(sentences));
        update();
    });
}

void RaceView::setScene(const Scene &scene)
{
    m_scene = scene;
    placeButtons();
    update();
}

void RaceView::setPresenting(bool isPresenting)
{
    m_isPresenting = isPresenting;
    for (QToolButton *button : m_buttons)
        button->setVisible(!isPresenting);
    update();
}

void RaceView::placeButtons()
{
    const RaceLayout places = raceLayout();
    for (std::size_t at = 0; at < m_buttons.size(); ++at) {
        const QRectF &room = places.names[at];
        m_buttons[at]->setFont(sizedFont(room.height() * 0.5, QFont::DemiBold));
        QRectF box(0, 0, std::min(room.width() - 8, m_buttons[at]->sizeHint().width() + 8.0),
                   room.height());
        box.moveCenter(room.center());
        m_buttons[at]->setGeometry(box.toRect());
    }
}

QString RaceView::reasonAt(QPoint point) const
{
    const RaceLayout places = raceLayout();
    for (std::size_t at = 0; at < places.boards.size(); ++at) {
        const Position &position = m_race.standing().sides[at].position();
        const std::optional<Square> square = squareAt(point, places.boards[at].board, m_scene);
        if (square && position.strikeOn(*square))
            return MethodNarrator(m_scene.puzzle, m_scene.convention)
                .explain(position, *square)
                .joined();
        if (square)
            return m_scene.narrator().describe(position).joined();
    }
    return {};
}

bool RaceView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), reasonAt(help->pos()), this);
    return true;
}

void RaceView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintRace(painter, raceLayout(), m_scene, m_race.standing(), m_isPresenting);
}

void RaceView::resizeEvent(QResizeEvent *)
{
    placeButtons();
}

} // namespace nqueens
