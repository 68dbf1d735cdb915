#pragma once

#include "controls/menus.h"
#include "controls/stage.h"
#include "notes/lessonfiles.h"

#include <QMainWindow>

namespace nqueens {

class ControlBar;
class Exporter;
class Homework;
class NoteBar;
class Presenter;
class SearchActions;
class Workspace;

// Puts the parts together. It holds no search logic.
class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Stage &stage);

    void openLesson(const Lesson &lesson, const QString &path);
    void present();

    // A window changes its language by closing, and leaving its work to a new one.
    const std::optional<LessonFiles::Work> &workToReopen() const { return m_workToReopen; }
    void takeOver(const LessonFiles::Work &work) { m_lessons->takeOver(work); }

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
    void afterExport(const std::function<void()> &proceed);
    void closeToReopen();

    void restoreSettings();
    void saveSettings();

    Stage &m_stage;
    Menus m_menus{*this};
    SearchActions *m_searchActions = nullptr;
    Workspace *m_workspace = nullptr;
    Exporter *m_exporter = nullptr;
    LessonFiles *m_lessons = nullptr;
    Homework *m_homework = nullptr;
    Presenter *m_presenter = nullptr;
    NoteBar *m_notes = nullptr;
    ControlBar *m_controlBar = nullptr;
    std::optional<LessonFiles::Work> m_workToReopen;
    bool m_mayClose = false;
};

} // namespace nqueens
