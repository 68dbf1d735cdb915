#pragma once

#include "c64facts.h"
#include "shell/appearance.h"
#include "teach/lessonplayer.h"

#include <QMainWindow>

class QSplitter;

namespace nqueens {

class BoardView;
class CounterStrip;
class Exporter;
class GalleryPage;
class LessonFiles;
class NoteBar;
class PageStack;
class PaneColumn;
class Presenter;
class PuzzleEditor;
class SearchMenu;
class SolutionCount;
class StatusPanel;
class ViewMenu;

// Puts the parts together. It holds no search logic.
class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Playback &playback() { return m_playback; }
    Appearance &appearance() { return m_appearance; }
    const LessonPlayer &lessonPlayer() const { return m_player; }
    void openLesson(const Lesson &lesson, const QString &path);
    void present();

protected:
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildMenus();
    void buildPages();
    void buildBars();
    void connectParts();
    void showSearch();
    void searchPuzzle(const Puzzle &puzzle);
    void arrange();
    void askWhereToGo();

    QVariantMap view() const;
    void applyView(const QVariantMap &view);
    void restoreSettings();
    void saveSettings();

    Playback m_playback;
    Appearance m_appearance;
    C64Tracker m_c64{m_playback};
    LessonPlayer m_player{m_playback};

    SearchMenu *m_searchMenu;
    ViewMenu *m_viewMenu;
    QMenu *m_teachMenu;
    PageStack *m_pages;
    QSplitter *m_searchPage;
    BoardView *m_board;
    PaneColumn *m_panes;
    GalleryPage *m_gallery;
    PuzzleEditor *m_editor;
    Exporter *m_exporter;
    LessonFiles *m_lessons;
    SolutionCount *m_count = nullptr;
    Presenter *m_presenter = nullptr;
    NoteBar *m_notes = nullptr;
    CounterStrip *m_largeCounters = nullptr;
    QWidget *m_controlBar = nullptr;
    StatusPanel *m_status = nullptr;
    bool m_mayClose = false;
};

} // namespace nqueens
