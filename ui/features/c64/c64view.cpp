#include "features/c64/c64view.h"

#include "features/c64/c64painter.h"

#include "features/c64/c64skin.h"
#include <QApplication>
#include <QKeyEvent>

namespace nqueens {
namespace {

constexpr int blinkMs = 333;

bool isTyping(const QKeyEvent &event)
{
    return (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0
           && !event.text().isEmpty();
}

} // namespace

C64View::C64View(Stage &stage, const Menus &menus)
    : m_stage(stage), m_playback(stage.playback), m_appearance(stage.appearance),
      m_c64(stage.playback)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("C64 screen"));
    connect(this, &SkinView::pictureChanged, this, qOverload<>(&QWidget::update));
    connect(&m_playback, &Playback::frameChanged, this, &SkinView::pictureChanged);
    connect(&m_c64, &C64Tracker::changed, this, &SkinView::pictureChanged);
    connect(&m_playback, &Playback::stepped, this, &C64View::endPrompt);
    connect(&m_appearance, &Appearance::changed, this, &C64View::refresh);
    connect(&m_blink, &QTimer::timeout, this, [this] {
        m_isCursorOn = !m_isCursorOn;
        emit pictureChanged();
    });
    m_blink.setInterval(blinkMs);
    connect(&m_c64, &C64Tracker::changed, this, &SkinView::remarkChanged);

    const auto followMode = [this] { m_c64.setEnabled(m_stage.view[setting::c64]); };
    stage.view.watch({&setting::c64}, this, followMode);
    followMode();
    m_booting.setDuration(c64BootMs);
    m_booting.setStartValue(0);
    m_booting.setEndValue(c64BootMs);
    connect(&m_booting, &QVariantAnimation::valueChanged, this, &SkinView::pictureChanged);
    connect(&m_booting, &QVariantAnimation::stateChanged, this, [this] {
        // Any key skips it, wherever the keyboard is.
        if (isBooting())
            QApplication::instance()->installEventFilter(this);
        else
            QApplication::instance()->removeEventFilter(this);
        emit pictureChanged();
    });
    addModeActions(menus);
}

void C64View::addModeActions(const Menus &menus)
{
    const MenuPlace place = menus[Section::C64];
    CurrentView &view = m_stage.view;
    QAction *mode = addToggle(
        place, {"c64", tr("C&64 mode"), tr("Show the search on a Commodore 64"), {Qt::Key_F6}},
        view, setting::c64);
    mode->setIconText(tr("C64"));
    connect(mode, &QAction::triggered, this, &C64View::boot);
    QAction *text = addToggle(
        place,
        {"c64Text",
         tr("C64 te&xt display"),
         tr("Switch between the graphics and the original's text"),
         {Qt::Key_F7}},
        view, &CurrentView::changed,
        [&view] { return view[setting::c64Display] == C64Display::Text; },
        [&view](bool on) {
            view.set(setting::c64Display, on ? C64Display::Text : C64Display::Graphics);
        });
    text->setIconText(tr("Text"));
    QAction *crt = addToggle(
        place, {"crt", tr("C64 CR&T look"), tr("Give the screen scan lines and a slight glow")},
        view, setting::crt);
    QAction *newRun = addCommand(
        place,
        {"newRun", tr("C64 &new run"), tr("Type a size at the machine's prompt"), {Qt::Key_F8}},
        [this] {
            m_stage.view.showSearch();
            askForSize();
        });
    newRun->setIconText(tr("New run"));
    QAction *realSpeed = menus.action("realC64");
    realSpeed->setIconText(tr("Real speed"));
    addActions({text, newRun, realSpeed});
    for (QAction *action : {text, crt, newRun}) {
        action->setEnabled(mode->isChecked());
        connect(mode, &QAction::toggled, action, &QAction::setEnabled);
    }
}

// The graphics have the times on the screen itself.
QString C64View::remark() const
{
    const bool isOnScreen =
        m_stage.view[setting::c64Display] == C64Display::Graphics && m_c64.facts().times;
    return isOnScreen || m_prompt ? QString() : m_c64.comparison();
}

void C64View::boot()
{
    if (isVisible() && !std::exchange(m_hasBooted, true) && m_stage.view[setting::animate])
        m_booting.start();
}

void C64View::askForSize()
{
    m_playback.pause();
    m_prompt = C64Prompt::forSize();
    setFocus();
    refresh();
}

void C64View::comeToReady()
{
    m_playback.pause();
    const Position position = m_playback.position();
    QStringList lines = c64StepText(m_playback.scene(m_appearance), position, m_c64.facts()).lines;
    if (position.isLast)
        lines.removeLast(); // the cursor's
    else
        lines << "" << "BREAK" << QString::fromUtf8(c64::ready);
    m_prompt = C64Prompt::ready(lines, !position.isLast);
}

void C64View::obey(C64Prompt::Order order)
{
    using enum C64Prompt::Order::Kind;
    if (order.kind == None)
        return;
    const std::optional<C64Prompt> prompt = std::exchange(m_prompt, std::nullopt);
    if (order.kind == Run)
        m_stage.lesson().showSize(order.size);
    if (order.kind != Continue)
        m_playback.restart();
    if (order.kind == Forget)
        m_prompt = prompt;
    else
        m_playback.play();
}

void C64View::endPrompt()
{
    m_prompt.reset();
    refresh();
}

void C64View::refresh()
{
    m_isCursorOn = true;
    m_blink.stop();
    if (!isVisible())
        return;
    if (m_prompt || m_playback.position().isLast)
        m_blink.start();
    setAccessibleDescription(
        m_prompt ? QString::fromStdString(m_prompt->lines().back())
                 : inTurn({m_playback.narrator().describe(m_playback.position()).joined(),
                           m_c64.comparison()}));
    emit pictureChanged();
    emit remarkChanged();
}

// At READY. with nothing typed, Space still plays.
bool C64View::takesKey(const QKeyEvent &press) const
{
    // In a presentation, Esc and the letters belong to the clicker.
    if (!isTyping(press) || (window()->isFullScreen() && !m_prompt))
        return false;
    const bool isLineEmpty = !m_prompt || m_prompt->isLineEmpty();
    return press.key() == Qt::Key_Escape
           || ((m_prompt || m_playback.position().isLast)
               && !(isLineEmpty && press.key() == Qt::Key_Space));
}

bool C64View::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && takesKey(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_booting.stop();
        endPrompt();
    }
    return QWidget::event(event);
}

// The key or click still does its own job.
bool C64View::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::MouseButtonPress)
        m_booting.stop();
    return false;
}

C64Screen C64View::drawScreen() const
{
    const Scene scene = m_playback.scene(m_appearance);
    if (!isBooting() && !m_prompt)
        return drawC64(scene, m_playback.frame(), m_c64.facts(), m_isCursorOn);
    C64Screen screen = m_prompt ? drawC64Text(c64PromptText(m_prompt->lines()), m_isCursorOn)
                                : drawC64Text(c64PromptText(c64BootLines(m_booting.currentTime())),
                                              true, C64Colour::LightBlue);
    screen.hasCrtLook = scene.hasCrtLook;
    return screen;
}

Figure C64View::figure() const
{
    return c64Figure([this](double) { return drawScreen(); });
}

void C64View::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintC64Screen(painter, rect(), drawScreen());
}

void C64View::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        if (m_prompt)
            m_prompt.reset();
        else
            comeToReady();
        refresh();
        return;
    }
    if (isTyping(*event) && key >= Qt::Key_0 && key <= Qt::Key_9
        && (!m_prompt || m_prompt->isLineEmpty()))
        askForSize();
    else if (!m_prompt && takesKey(*event))
        comeToReady();
    if (!m_prompt || !isTyping(*event)) {
        event->ignore();
        return;
    }
    if (key == Qt::Key_Backspace || key == Qt::Key_Delete)
        m_prompt->erase();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        obey(m_prompt->enter());
    else
        m_prompt->type(event->text());
    refresh();
}

} // namespace nqueens
