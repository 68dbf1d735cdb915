#pragma once

#include "features/lessons/recovery.h"
#include "widgets/menus.h"

namespace nqueens {

// Keeps the open lesson safe: saves it, asks before changes are lost, and recovers it.
class LessonFiles final : public QObject
{
    Q_OBJECT

public:
    // What is open, for another window to go on with.
    struct Work
    {
        Lesson lesson;
        std::optional<qsizetype> note; // that is showing
        Recovery::Origin file;
        bool isModified = false;
        QString readyLesson; // its path, if the lesson is a built-in one
    };

    LessonFiles(LessonPlayer &player, QWidget *window);

    void addActions(MenuPlace menu);
    // The file is remembered for saving only if it is a lesson, and not a built-in one.
    void adopt(const Lesson &lesson, const QString &path);
    void saveAs(const QString &path, const std::function<void()> &then = {});
    bool isSafe() const { return !m_saving.isRunning() && !m_player.isModified(); }
    // Calls `proceed` once any save has ended and, if there are unsaved changes, after asking.
    void whenSafe(const std::function<void()> &proceed);
    // The user has chosen to end without saving, so no recovery copy is left.
    void giveUpChanges() { m_recovery.giveUp(); }
    // If an earlier run ended with unsaved work.
    void offerRecovery();
    // Calls `take` once any save has ended.
    void handOver(const std::function<void(const Work &)> &take);
    void takeOver(const Work &work);

private:
    void save(const std::function<void()> &then = {});
    void write(const QString &path, const std::optional<QByteArray> &expected,
               const std::function<void()> &then);
    void askAboutChangedFile(const std::function<void()> &then);
    void offerInTurn(QList<Recovery::Found> left);
    void recover(const Recovery::Found &found);
    void askForName(const std::function<void()> &then = {});

    void showTitle();

    LessonPlayer &m_player;
    QWidget *m_window;

    Recovery::Origin m_file;
    QString m_readyLesson;
    Recovery m_recovery{m_player, m_file};
    QList<std::function<void()>> m_afterSaving;
    Job m_saving;
};

} // namespace nqueens
