#pragma once

#include "features/lessons/lessonstage.h"
#include "features/lessons/opener.h"
#include "widgets/menus.h"

#include <QMainWindow>

#include <any>

namespace nqueens {

class ControlBar;
class Exporter;
class Homework;
class MessageLayer;
class NoteBar;
class Presenter;
class SearchActions;
class Workspace;

// Puts the parts together. It holds no search logic.
class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    // All that a window leaves to the next, when it closes to change its language.
    struct Work
    {
        LessonFiles::Work lesson;
        Puzzle puzzle;
        Method method;
        Count step = 0;
        QString page;
        QList<std::any> progress; // of each page
    };

    explicit MainWindow(LessonStage &stage);

    void openBoards(const TextBoards &read, const QString &path);
    void openLesson(const Lesson &lesson, const QString &path);
    void present();

    const std::optional<Work> &workToReopen() const { return m_workToReopen; }
    void takeOver(const Work &work);

protected:
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildPages();
    void buildCentre(const QList<QWidget *> &strips);
    void buildBars();
    void askWhereToGo();
    void arrange();
    bool isWriting() const;
    void afterWriting(const std::function<void()> &proceed);
    void closeToReopen();

    void restoreSettings();
    void saveSettings();

    LessonStage &m_stage;
    Menus m_menus{*this};
    SearchActions *m_searchActions = nullptr;
    Workspace *m_workspace = nullptr;
    Exporter *m_exporter = nullptr;
    LessonFiles *m_lessons = nullptr;
    Opener *m_opener = nullptr;
    Homework *m_homework = nullptr;
    Presenter *m_presenter = nullptr;
    NoteBar *m_notes = nullptr;
    MessageLayer *m_messages = nullptr;
    ControlBar *m_controlBar = nullptr;
    std::optional<Work> m_workToReopen;
    bool m_mayClose = false;
};

} // namespace nqueens
