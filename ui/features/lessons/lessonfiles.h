#pragma once

#include "features/lessons/contents.h"
#include "features/lessons/lessonstage.h"
#include "features/lessons/recovery.h"
#include "widgets/menus.h"

class QMimeData;

namespace nqueens {

// Opening and saving lessons, and asking before changes are lost. A failure leaves the open
// lesson as it was.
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

    LessonFiles(LessonStage &stage, const Menus &menus, QWidget *window);

    // The file is remembered for saving only if it is a lesson, and not a built-in one.
    void adopt(const Lesson &lesson, const QString &path);
    // Solutions are selected, a full board with attacks is shown in Try it, and any other board
    // becomes the puzzle.
    void show(const TextBoards &read, const QString &path);
    void open(const QString &path);
    // A file or text, pasted or dropped.
    void open(const QMimeData &data);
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

signals:
    // For pasted text that is no puzzle.
    void markingRequested(const QString &text);

private:
    void addActions(MenuPlace menu);
    void addPaste(MenuPlace menu);
    void addReadyLessons(QMenu &menu);
    Habits habits() const;
    void take(const Contents &contents, const QString &path);
    void showBoard(const TextBoard &board, const QString &path);
    void offerMarking(const QString &text, const QString &problem);
    void askForFile();
    void save(const std::function<void()> &then = {});
    void write(const QString &path, const std::optional<QByteArray> &expected,
               const std::function<void()> &then);
    void askAboutChangedFile(const std::function<void()> &then);
    void offerInTurn(QList<Recovery::Found> left);
    void recover(const Recovery::Found &found);
    void askForName(const std::function<void()> &then = {});

    void showTitle();

    Stage &m_stage;
    LessonPlayer &m_player;
    QWidget *m_window;

    Recovery::Origin m_file;
    QString m_readyLesson;
    Recovery m_recovery{m_player, m_file};
    QList<std::function<void()>> m_afterSaving;
    Job m_reading;
    Job m_saving;
};

} // namespace nqueens
