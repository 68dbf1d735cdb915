#pragma once

#include "core/job.h"
#include "features/marking/savedmarks.h"

namespace nqueens {

// Saves marks off the GUI thread, takes in what another window has saved, and tries again after a
// failure. What could not be saved is held until it can, even once another class is open.
class MarksKeeper final : public QObject
{
    Q_OBJECT

public:
    MarksKeeper();
    ~MarksKeeper() override;

    void open(const QString &place, const SavedMarks &stored);
    SavedMarks marks() const { return m_classes.value(m_place).wanted; }
    void change(const SavedMarks &marks);
    void synchronise();
    // Why the marks are not saved, if they are not.
    const QString &trouble() const { return m_trouble; }
    bool isBusy() const { return m_job->isRunning(); }

signals:
    void changedElsewhere();
    void troubleChanged();

private:
    struct Versions
    {
        SavedMarks stored;
        SavedMarks wanted;
    };
    using Classes = QMap<QString, Versions>; // by place

    void takeIn(const Classes &saved, const QString &trouble);

    QString m_place;
    Classes m_classes;
    Classes m_sent; // while they are being saved
    QString m_trouble;
    QTimer m_retry;
    std::optional<Job> m_job{std::in_place};
};

} // namespace nqueens
