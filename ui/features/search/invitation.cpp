#include "features/search/invitation.h"

#include "features/search/searchview.h"
#include "widgets/controls.h"
#include "widgets/menubutton.h"

#include "features/search/searchboard.h"
#include <QBoxLayout>
#include <QMouseEvent>

namespace nqueens {
namespace {

constexpr int leastGap = 12;
constexpr int mostGap = 48;

} // namespace

Invitation::Invitation(Stage &stage, const Menus &menus, SearchView &search)
    : QWidget(&search), m_stage(stage), m_board(search.board())
{
    setObjectName("invitation");
    const auto leadTo = [&](const char *id, const QString &text, const char *page) {
        QAction *shown = menus.action(page);
        return makeButton({id, text, shown->statusTip()}, [shown] { shown->trigger(); });
    };
    const QList<QAction *> lessons = menus.actionsStarting("lesson.");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeNote(tr("Press Play, or:")));
    for (QToolButton *way : {leadTo("inviteToPlay", tr("Try it yourself"), "showPlay"),
                             leadTo("inviteToPredict", tr("Predict the moves"), "showPredict"),
                             makeMenuButton({"inviteToLessons", tr("Ready lessons"),
                                             tr("Open a lesson with its notes")},
                                            lessons)}) {
        // The keyboard has the menus, and Tab should not pass through what comes and goes.
        way->setFocusPolicy(Qt::NoFocus);
        way->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layout->addWidget(way);
    }
    hide();

    m_board.viewport()->setMouseTracking(true);
    m_board.viewport()->installEventFilter(this);
    connect(&stage.appearance, &Appearance::changed, this, &Invitation::arrange);
    connect(&stage.playback, &Playback::stepped, this, &Invitation::arrange);
    connect(&stage.playback, &Playback::stateChanged, this, &Invitation::arrange);
    connect(&stage.lesson(), &OpenLesson::changed, this, &Invitation::arrange);
}

bool Invitation::isAtStart() const
{
    return m_stage.playback.step().number() == 0
           && m_stage.playback.state() == Playback::State::Paused;
}

void Invitation::arrange()
{
    const QRect board = m_board.boardRect().toRect();
    const int spare = m_board.width() - board.right() - sizeHint().width();
    setVisible(isAtStart() && spare >= 2 * leastGap && !m_board.isHidden()
               && !m_stage.lesson().hasNotes() && !window()->isFullScreen());
    if (isHidden())
        return;
    setGeometry({QPoint(board.right() + std::min(spare / 2, mostGap),
                        board.center().y() - sizeHint().height() / 2),
                 sizeHint()});
    raise();
}

bool Invitation::eventFilter(QObject *, QEvent *event)
{
    // Queued, to come after the board has found its new place.
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show
        || event->type() == QEvent::Hide)
        QMetaObject::invokeMethod(this, &Invitation::arrange, Qt::QueuedConnection);
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    const std::optional<Square> square =
        isAtStart() ? m_board.squareUnder(mouse->position()) : std::nullopt;
    m_board.viewport()->setCursor(square ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (square && mouse->button() == Qt::LeftButton)
        emit m_stage.gameBegun(m_stage.playback.convention().orient(*square));
    return false;
}

} // namespace nqueens
