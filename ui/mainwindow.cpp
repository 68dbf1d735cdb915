#include "mainwindow.h"

#include "board/boardview.h"
#include "gallery/gallerypage.h"
#include "shell/controlbar.h"
#include "shell/controls.h"
#include "shell/exporter.h"
#include "shell/icons.h"
#include "shell/keypriority.h"
#include "shell/progressstrip.h"
#include "shell/settings.h"
#include "shell/statuspanel.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

namespace nqueens {

MainWindow::MainWindow()
    : m_c64(m_playback), m_searchMenu(new SearchMenu(m_playback, this)),
      m_viewMenu(new ViewMenu(m_playback, m_appearance, this)),
      m_board(new BoardView(m_playback, m_appearance, m_c64)),
      m_gallery(new GalleryPage(m_playback, m_appearance)), m_pages(new QStackedWidget),
      m_status(new StatusPanel(m_playback, m_appearance, m_c64, *m_viewMenu->timeline,
                               {m_searchMenu->goTo, m_viewMenu->c64Text, m_viewMenu->newRun})),
      m_exporter(std::make_unique<Exporter>(m_playback, m_appearance, *m_gallery, this))
{
    setWindowTitle(tr("N-Queens"));
    setWindowIcon(themedIcon("nqueens"));
    setMinimumWidth(780);
    setContextMenuPolicy(Qt::NoContextMenu);
    new KeyPriority(this);

    m_pages->addWidget(m_board);
    m_pages->addWidget(m_gallery);
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_exporter->strip());
    m_exporter->strip()->setContentsMargins(14, 0, 14, 4);
    buildMenus();
    buildBars();
    connectParts();
    restoreSettings();
    showPage();
}

// The widgets refer to the playback, so they go before it.
MainWindow::~MainWindow()
{
    m_playback.blockSignals(true);
    m_exporter.reset();
    while (const auto *child = findChild<QWidget *>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::buildMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    m_exporter->addActions(*file);
    file->addSeparator();
    addCommand(*file, {"quit", tr("&Quit"), tr("Close the program"), {Qt::CTRL | Qt::Key_Q}},
               [this] { close(); });
    menuBar()->addMenu(m_searchMenu);
    menuBar()->addMenu(m_viewMenu);
}

void MainWindow::buildBars()
{
    const auto addBar = [this](const char *name, Qt::ToolBarArea area, QWidget *content) {
        auto *bar = new QToolBar;
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->addWidget(content);
        addToolBar(area, bar);
    };
    auto *controls = new ControlBar(m_playback, *m_searchMenu, *m_viewMenu);
    connect(controls, &ControlBar::sizeChosen, this,
            [this](int size) { m_playback.setPuzzle(Puzzle(size)); });
    connect(controls, &ControlBar::done, this, &MainWindow::showPage);
    addBar("controls", Qt::TopToolBarArea, controls);

    addBar("status", Qt::BottomToolBarArea, m_status);
}

void MainWindow::connectParts()
{
    const auto showSearch = [this] { m_viewMenu->search->setChecked(true); };
    connect(m_viewMenu->search, &QAction::toggled, this, &MainWindow::showPage);
    connect(m_searchMenu, &SearchMenu::moved, this, showSearch);
    connect(m_gallery, &GalleryPage::showSearchRequested, this, showSearch);
    connect(m_gallery, &GalleryPage::copyRequested, m_exporter.get(), &Exporter::copy);

    connect(&m_appearance, &Appearance::changed, this,
            [this] { m_c64.setEnabled(m_appearance.options().isC64); });
    connect(m_viewMenu->newRun, &QAction::triggered, this, showSearch);
    connect(m_viewMenu->newRun, &QAction::triggered, m_board, &BoardView::startPrompt);
    connect(m_board, &BoardView::sizeTyped, this, [this](int size) {
        m_playback.setPuzzle(Puzzle(size));
        m_playback.restart();
        m_playback.play();
    });
}

void MainWindow::showPage()
{
    const bool isSearch = m_viewMenu->search->isChecked();
    m_pages->setCurrentWidget(isSearch ? static_cast<QWidget *>(m_board) : m_gallery);
    m_status->parentWidget()->setVisible(isSearch);
    m_pages->currentWidget()->setFocus();
}

void MainWindow::restoreSettings()
{
    applyViewSettings(readSettings("view"), m_playback, m_appearance);
    const QVariantMap stored = readSettings("window");
    m_playback.setPuzzle(Puzzle(numberOr(stored["size"], 1, maxSize, Puzzle().size())));
    if (!restoreGeometry(stored["geometry"].toByteArray())) {
        const QSize room = screen()->availableSize();
        resize(QSize(1280, 820).boundedTo(room - QSize(0, 30)));
    }
}

void MainWindow::saveSettings()
{
    writeSettings("view", viewSettings(m_playback, m_appearance));
    writeSettings("window", {{"size", m_playback.puzzle().size()}, {"geometry", saveGeometry()}});
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_exporter->isBusy() && !m_mayAbandonExport) {
        event->ignore();
        confirm(this, tr("An export is still running. Quit without it?"), tr("Quit"), [this] {
            m_mayAbandonExport = true;
            close();
        });
        return;
    }
    saveSettings();
}

} // namespace nqueens
