#include "features/lessons/presenter.h"

#include "widgets/controls.h"
#include "widgets/flatstyle.h"

#include "features/lessons/speakerview.h"
#include <QCoreApplication>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QScreen>
#include <QWindow>

namespace nqueens {
namespace {

constexpr int stillnessMs = 2500;

} // namespace

Presenter::Presenter(LessonStage &stage, QList<Feature> features, QMainWindow &window,
                     MenuPlace place)
    : QObject(&window), m_stage(stage), m_features(std::move(features)), m_window(window),
      m_toggle(addCommand(place,
                          {"present",
                           tr("&Present"),
                           tr("Fill the screen with the board"),
                           {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}},
                          {})),
      m_leave(addCommand(place,
                         {"leavePresentation",
                          tr("Leave the presentation"),
                          tr("Go back to the window"),
                          {Qt::Key_Escape},
                          "close"},
                         [this] { setPresenting(false); })),
      m_blank(addCommand(place,
                         {"blank",
                          tr("Blank"),
                          tr("In a presentation, blank the screen until the next key"),
                          {Qt::Key_Period}},
                         [this] { m_clicker->blank(); })),
      m_slides(new SlideView(stage, *window.centralWidget())),
      m_clicker(new Clicker(stage, *m_slides, window)), m_controls(new QWidget),
      m_foot(withMargins(m_controls, {}))
{
    m_toggle->setCheckable(true);
    for (QAction *action : {m_leave, m_blank}) {
        action->setEnabled(false);
        place.menu.removeAction(action);
    }
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(true);
    m_controls->setSizePolicy(policy);
    m_foot->hide();
    m_controls->setObjectName("presentationControls");
    m_controls->hide();
    m_stillness.setSingleShot(true);
    m_stillness.setInterval(stillnessMs);
    connect(&m_stillness, &QTimer::timeout, this, [this] {
        if (m_controls->underMouse())
            m_stillness.start();
        else
            m_controls->hide();
    });
    connect(m_clicker, &Clicker::blanked, this, &Presenter::blanked);
    connect(m_toggle, &QAction::toggled, this, &Presenter::apply);
}

void Presenter::setControls(const QList<QAction *> &actions)
{
    auto *layout = new QHBoxLayout(m_controls);
    layout->setContentsMargins(8, 0, 8, 3);
    layout->setSpacing(4);
    layout->addStretch();
    for (QAction *action : actions + QList{m_blank, m_leave}) {
        const bool isPlay = action->objectName() == "play";
        QToolButton *button =
            makeButton(action, isPlay                    ? Qt::ToolButtonTextBesideIcon
                               : action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                         : Qt::ToolButtonIconOnly);
        if (isPlay) {
            FlatStyle::makePrimary(button);
            button->setMinimumWidth(96);
        }
        layout->addWidget(button);
    }
    layout->addStretch();
}

void Presenter::apply()
{
    m_leave->setEnabled(isPresenting());
    m_blank->setEnabled(isPresenting());
    m_clicker->setActive(isPresenting());
    m_foot->setVisible(isPresenting());
    m_window.menuBar()->setVisible(!isPresenting());
    m_controls->hide();
    if (isPresenting()) {
        m_stateBefore = m_window.windowState();
        useTwoScreens();
        QCoreApplication::instance()->installEventFilter(this);
    } else {
        QCoreApplication::instance()->removeEventFilter(this);
        delete m_speaker;
        if (const QRect place = std::exchange(m_placeBefore, {}); place.isValid()) {
            m_window.setWindowState(Qt::WindowNoState);
            m_window.setGeometry(place);
        }
    }
    m_window.setWindowState(isPresenting() ? Qt::WindowFullScreen
                                           : m_stateBefore & ~Qt::WindowFullScreen);
    emit changed();
    m_slides->setShowsTitle(true);
}

// The class gets the screen that the window is on, unless that is the computer's own.
void Presenter::useTwoScreens()
{
    QScreen *own = QGuiApplication::primaryScreen();
    QList<QScreen *> others = QGuiApplication::screens();
    // A screen that mirrors the speaker's would show the class her cues.
    others.removeIf(
        [own](const QScreen *screen) { return screen->geometry().intersects(own->geometry()); });
    if (others.isEmpty() || !m_stage.lesson().hasNotes())
        return;
    if (!others.contains(m_window.screen())) {
        m_placeBefore = m_window.normalGeometry();
        m_window.setWindowState(Qt::WindowNoState);
        m_window.setScreen(others.first());
        m_window.setGeometry(others.first()->geometry());
    }
    m_speaker = new SpeakerView(m_stage, m_features, *m_slides, &m_window);
    m_speaker->setScreen(own);
    m_speaker->setGeometry(own->geometry());
    m_speaker->showFullScreen();
    // With a screen unplugged or mirrored, the class would see it.
    connect(qGuiApp, &QGuiApplication::screenRemoved, m_speaker, &QWidget::hide);
    for (const QScreen *screen : QGuiApplication::screens())
        connect(screen, &QScreen::geometryChanged, m_speaker, &QWidget::hide);
}

void Presenter::setPage(Page &page)
{
    m_slides->setPage(isPresenting() ? &page : nullptr);
    m_slides->raise();
    m_foot->raise();
}

// The native window gets every move, whether or not the widget under the mouse tracks it.
bool Presenter::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseMove && watched == m_window.windowHandle())
        showControls();
    return false;
}

void Presenter::showControls()
{
    m_controls->show();
    m_stillness.start();
}

} // namespace nqueens
