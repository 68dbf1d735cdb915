#pragma once

#include "core/job.h"
#include "core/saver.h"
#include "features/lessons/lessonplayer.h"

#include <QDateTime>

class QLockFile;

namespace nqueens {

// Keeps unsaved work in a copy beside the settings, where the next start finds it if this run
// never gets to ask. Each window has its own copy, and holds a lock on it while it runs.
class Recovery final : public QObject
{
    Q_OBJECT

public:
    // The file that the open lesson is saved to, and what that held when it was last read or
    // written.
    struct Origin
    {
        QString path;
        QByteArray fingerprint;
    };

    struct Copy
    {
        QString path;
        std::shared_ptr<QLockFile> lock;
    };

    struct Found
    {
        Copy copy;
        Lesson lesson;
        Origin origin;
        QDateTime written;
        QString otherComputer; // on which it was written, with a roaming home
        QString damage;        // why it has no lesson
    };

    // The origin must outlive it.
    Recovery(const LessonPlayer &player, const Origin &origin);
    // Leaves the copy, up to date, unless the work is saved or was given up.
    ~Recovery() override;

    // Calls `offer` with the copies that no running window holds: the damaged ones, and then the
    // others from the latest on.
    void findLeftWork(const std::function<void(const QList<Found> &)> &offer);
    // That copy becomes this window's own.
    void takeOver(const Copy &copy);
    static void discard(const Copy &copy);
    // The user chose to end without saving.
    void giveUp() { m_isGivenUp = true; }

private:
    Saver::Write nextUpdate();
    void update();

    const LessonPlayer &m_player;
    const Origin &m_origin;
    Copy m_copy;
    std::optional<Lesson> m_copied;
    bool m_isGivenUp = false;
    QTimer m_delay;
    Job m_finding;
    Saver m_saver{[this] { return nextUpdate(); }};
};

} // namespace nqueens
