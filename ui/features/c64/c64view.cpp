#include "features/c64/c64view.h"

#include "features/c64/c64painter.h"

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

C64View::C64View(Playback &playback, const Appearance &appearance, const C64Tracker &c64)
    : m_playback(playback), m_appearance(appearance), m_c64(c64)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("C64 screen"));
    connect(&playback, &Playback::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&c64, &C64Tracker::changed, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::stepped, this, &C64View::endPrompt);
    connect(&appearance, &Appearance::changed, this, &C64View::refresh);
    connect(&m_blink, &QTimer::timeout, this, [this] {
        m_isCursorOn = !m_isCursorOn;
        update();
    });
    m_blink.setInterval(blinkMs);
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
    update();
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

void C64View::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintC64Screen(painter, rect(),
                   m_prompt ? drawC64Text(c64PromptText(m_prompt->lines()), m_isCursorOn)
                            : drawC64(m_appearance.scene(m_playback), m_playback.frame(),
                                      m_c64.facts(), m_isCursorOn));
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
        emit sizeTyped(*size);
    }
    refresh();
}

} // namespace nqueens
