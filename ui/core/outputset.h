#pragma once

#include <QCoreApplication>
#include <QTemporaryFile>

#include <functional>
#include <vector>

namespace nqueens {

// Files that belong together: a failure never leaves some new and some old. They wait in one
// temporary file, which on Linux has no name, so even a kill leaves nothing behind. Only commit()
// sets them out beside their targets, and then moves them all into place.
class OutputSet
{
    Q_DECLARE_TR_FUNCTIONS(OutputSet)

public:
    // Both throw a Failure.
    void add(const QString &path, const std::function<void(QIODevice &)> &write);
    void commit();

private:
    struct Waiting
    {
        QString path;   // as the user named it
        QString target; // with links followed
        qint64 bytes = 0;
    };

    [[noreturn]] static void fail(const QString &path, const QString &cause);

    QTemporaryFile m_spool;
    std::vector<Waiting> m_waiting;
};

} // namespace nqueens
