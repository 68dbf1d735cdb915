#pragma once

#include "core/job.h"

#include <optional>

namespace nqueens {

// Writes something that the program keeps for its user, off the GUI thread. One write runs at a
// time, so an older one never lands after a newer. A write that fails is tried again.
// Declare it after the members that its writes are made from: it saves once more as it ends.
class Saver final : public QObject
{
    Q_OBJECT

public:
    // Runs on the GUI thread, to note what the file now holds.
    using Done = std::function<void()>;
    // Runs on another thread, and merges with what another window has saved. Throws a Failure.
    using Write = std::function<Done()>;

    // `prepare` is called as each write begins. The question is asked before quitting while the
    // writes fail.
    explicit Saver(std::function<Write()> prepare, QString questionOnQuitting = {});
    ~Saver() override;

    void save();
    bool isBusy() const { return m_job->isRunning(); }
    // Why the last write failed, if it did.
    const QString &trouble() const { return m_trouble; }

    // Of all the savers that are in trouble.
    static QStringList questionsOnQuitting();

signals:
    void saved();
    void troubleChanged();

private:
    void finish(const QString &trouble);

    std::function<Write()> m_prepare;
    QString m_question;
    QString m_trouble;
    bool m_isWanted = false;
    Done m_done; // set by the thread that writes
    QTimer m_retry;
    std::optional<Job> m_job{std::in_place};
};

} // namespace nqueens
