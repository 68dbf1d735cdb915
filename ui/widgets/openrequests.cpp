#include "widgets/openrequests.h"

#include <QCoreApplication>
#include <QFileOpenEvent>
#include <QMimeData>

namespace nqueens {

OpenRequests::OpenRequests(std::function<void(const QMimeData &)> open, QObject *parent)
    : QObject(parent), m_open(std::move(open))
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool OpenRequests::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    QMimeData file;
    file.setUrls({static_cast<QFileOpenEvent *>(event)->url()});
    m_open(file);
    return true;
}

} // namespace nqueens
