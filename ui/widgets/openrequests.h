#pragma once

#include <QObject>

#include <functional>

class QMimeData;

namespace nqueens {

// Finder does not name a file on the command line. It sends the running program an event, which
// this hands on as if the file had been dropped.
class OpenRequests final : public QObject
{
public:
    OpenRequests(std::function<void(const QMimeData &)> open, QObject *parent);

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    std::function<void(const QMimeData &)> m_open;
};

} // namespace nqueens
