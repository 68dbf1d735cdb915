#include "features/c64/c64view.h"

#include "features/c64/c64painter.h"

#include "features/c64/c64skin.h"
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
    connect(&m_playback, &Playback::stepped, this, &SkinView::remarkChanged);
    const auto followMode = [this] { m_c64.setEnabled(m_stage.view[setting::c64]); };
    stage.view.watch({&setting::c64}, this, followMode);
    followMode();
    addModeActions(menus[Section::C64]);
}

void C64View::addModeActions(MenuPlace place)
{
    CurrentView &view = m_stage.view;
    QAction *mode = addToggle(
        place, {"c64", tr("C&64 mode"), tr("Show the search on a Commodore 64"), {Qt::Key_F6}},
        view, setting::c64);
    mode->setIconText(tr("C64"));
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
    QAction *newRun = addCommand(
        place,
        {"newRun", tr("C64 &new run"), tr("Type a size at the machine's prompt"), {Qt::Key_F8}},
        [this] {
            m_stage.view.showSearch();
            startPrompt();
        });
    newRun->setIconText(tr("New run"));
    for (QAction *action : {text, newRun}) {
        addAction(action);
        action->setEnabled(mode->isChecked());
        connect(mode, &QAction::toggled, action, &QAction::setEnabled);
    }
}

QString C64View::noteOnCounters() const
{
    return m_playback.puzzle().isEmpty() ? tr("The C64 program has its own BACKTRACKS: every queen "
                                              "removed, and one more at the end.")
                                         : QString();
}

void C64View::startPrompt()
{
    m_playback.pause();
    m_prompt.emplace();
    setFocus();
    refresh();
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
    const bool isText = m_appearance.view()[setting::c64Display] == C64Display::Text;
    if (m_prompt || (isText && m_playback.position().isLast))
        m_blink.start();
    setAccessibleDescription(m_prompt
                                 ? QString::fromStdString(m_prompt->lines().back())
                                 : m_playback.narrator().describe(m_playback.position()).joined());
    emit pictureChanged();
}

bool C64View::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && m_prompt
        && isTyping(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        endPrompt();
    return QWidget::event(event);
}

C64Screen C64View::drawScreen() const
{
    return m_prompt ? drawC64Text(c64PromptText(m_prompt->lines()), m_isCursorOn)
                    : drawC64(m_playback.scene(m_appearance), m_playback.frame(), m_c64.facts(),
                              m_isCursorOn);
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
    if (!m_prompt && isTyping(*event) && key >= Qt::Key_0 && key <= Qt::Key_9)
        startPrompt();
    if (!m_prompt) {
        event->ignore();
    } else if (key == Qt::Key_Escape) {
        m_prompt.reset();
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        m_prompt->erase();
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        m_prompt->type(event->text());
    } else if (const std::optional<int> size = m_prompt->enter()) {
        m_prompt.reset();
        m_stage.lesson().showSize(*size);
        m_playback.restart();
        m_playback.play();
    }
    refresh();
}

} // namespace nqueens
