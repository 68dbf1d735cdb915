#include "widgets/announcer.h"

#include <QApplication>
#include <QTimer>

namespace nqueens {

Announcer::Announcer()
{
    connect(qApp, &QApplication::focusChanged, this, &Announcer::restore);
}

void Announcer::announce(const QWidget &window, const QString &text)
{
    QWidget *focused = QApplication::focusWidget();
    if (focused == nullptr || focused->window() != &window)
        return;
    if (m_speaker != focused || focused->accessibleDescription() != m_announced)
        m_ownDescription = focused->accessibleDescription();
    m_speaker = focused;
    m_announced = text;
    focused->setAccessibleDescription(text);
}

void Announcer::restore()
{
    if (m_speaker != nullptr && m_speaker->accessibleDescription() == m_announced)
        m_speaker->setAccessibleDescription(m_ownDescription);
    m_speaker.clear();
}

void Announcer::announceLater(const QWidget &board)
{
    QTimer::singleShot(0, this, [this, shown = QPointer(&board)] {
        if (shown && shown->isVisible() && !shown->hasFocus())
            announce(*shown->window(), shown->accessibleDescription());
    });
}

} // namespace nqueens
