#include "widgets/messagelayer.h"

#include <QVBoxLayout>

namespace nqueens {

MessageLayer::MessageLayer(QWidget &under) : Card(under.parentWidget()), m_under(under)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 3, 4, 3);
    column->setSpacing(0);
    under.installEventFilter(this);
    hide();
}

void MessageLayer::add(QWidget *message)
{
    const bool isHidden = message->isHidden();
    layout()->addWidget(message);
    message->setHidden(isHidden);
    message->installEventFilter(this);
    m_messages << message;
    arrange();
}

void MessageLayer::setSuspended(bool isSuspended)
{
    m_isSuspended = isSuspended;
    arrange();
}

bool MessageLayer::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (watched == &m_under ? type == QEvent::Resize || type == QEvent::Move
                            : type == QEvent::ShowToParent || type == QEvent::HideToParent
                                  || type == QEvent::LayoutRequest)
        arrange();
    return false;
}

void MessageLayer::arrange()
{
    constexpr int widest = 760;
    constexpr int margin = 6;
    const int width = std::min(widest, m_under.width() - 2 * margin);
    layout()->invalidate();
    setGeometry(m_under.x() + (m_under.width() - width) / 2, m_under.y() + margin, width,
                hasHeightForWidth() ? heightForWidth(width) : sizeHint().height());
    setVisible(!m_isSuspended && !std::ranges::all_of(m_messages, &QWidget::isHidden));
    raise();
}

} // namespace nqueens
