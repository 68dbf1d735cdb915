#include "widgets/descriptionrelay.h"

#include <QApplication>

namespace nqueens {

DescriptionRelay::DescriptionRelay(Speak speak, QObject *parent)
    : QObject(parent), m_speak(std::move(speak))
{
    m_timer.setInterval(std::chrono::milliseconds(120));
    connect(&m_timer, &QTimer::timeout, this, &DescriptionRelay::look);
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget *, QWidget *focused) { startAt(focused); });
    QAccessible::installActivationObserver(this);
    DescriptionRelay::accessibilityActiveChanged(QAccessible::isActive());
}

DescriptionRelay::~DescriptionRelay()
{
    QAccessible::removeActivationObserver(this);
}

void DescriptionRelay::addIfNeeded([[maybe_unused]] QObject *parent)
{
#if (defined(Q_OS_WIN) || defined(Q_OS_MACOS)) && QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    const auto announce = [](QWidget &speaker, const QString &text) {
        QAccessibleAnnouncementEvent event(&speaker, text);
        QAccessible::updateAccessibility(&event);
    };
    new DescriptionRelay(announce, parent);
#endif
}

void DescriptionRelay::accessibilityActiveChanged(bool isActive)
{
    if (!isActive) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        startAt(QApplication::focusWidget());
        m_timer.start();
    }
}

// A control is read whole when it gets the keyboard, so what it says then is no news.
void DescriptionRelay::startAt(QWidget *focused)
{
    m_focused = focused;
    m_heard = m_seen = focused != nullptr ? focused->accessibleDescription() : QString();
}

void DescriptionRelay::look()
{
    if (m_focused == nullptr)
        return;
    const QString earlier = std::exchange(m_seen, m_focused->accessibleDescription());
    if (m_seen == earlier && std::exchange(m_heard, m_seen) != m_seen && !m_seen.isEmpty())
        m_speak(*m_focused, m_seen);
}

} // namespace nqueens
