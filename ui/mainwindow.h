#pragma once

#include "c64facts.h"
#include "shell/appearance.h"

#include <QMainWindow>

#include <memory>

class QStackedWidget;

namespace nqueens {

class BoardView;
class Exporter;
class GalleryPage;
class SearchMenu;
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

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void buildMenus();
    void buildBars();
    void connectParts();
    void showPage();
    void restoreSettings();
    void saveSettings();

    Playback m_playback;
    Appearance m_appearance;
    C64Tracker m_c64;
    SearchMenu *m_searchMenu;
    ViewMenu *m_viewMenu;
    BoardView *m_board;
    GalleryPage *m_gallery;
    QStackedWidget *m_pages;
    StatusPanel *m_status;
    std::unique_ptr<Exporter> m_exporter;
    bool m_mayAbandonExport = false;
};

} // namespace nqueens
