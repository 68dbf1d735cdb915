#pragma once

#include "features/lessons/contents.h"
#include "features/lessons/lessonfiles.h"
#include "features/lessons/lessonstage.h"

class QMimeData;

namespace nqueens {

// Takes in a lesson or boards from a file, the clipboard or a drop. A failure leaves the open
// lesson as it was.
class Opener final : public QObject
{
    Q_OBJECT

public:
    Opener(LessonStage &stage, LessonFiles &files, const Menus &menus, QWidget *window);

    // Solutions are selected, a full board with attacks is shown in Try it, and any other board
    // becomes the puzzle.
    void show(const TextBoards &read, const QString &path);
    void open(const QString &path);
    // A file or text, pasted or dropped.
    void open(const QMimeData &data);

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

    LessonStage &m_stage;
    LessonFiles &m_files;
    QWidget *m_window;
    Job m_reading;
};

} // namespace nqueens
