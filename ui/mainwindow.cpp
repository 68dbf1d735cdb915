#include "mainwindow.h"

#include "board/boardview.h"
#include "dialogs/gotodialog.h"
#include "gallery/gallerypage.h"
#include "help/helpmenu.h"
#include "panes/panecolumn.h"
#include "shell/controlbar.h"
#include "shell/counterstrip.h"
#include "shell/exporter.h"
#include "shell/icons.h"
#include "shell/keypriority.h"
#include "shell/pagestack.h"
#include "shell/progressstrip.h"
#include "shell/settings.h"
#include "shell/solutioncount.h"
#include "shell/statuspanel.h"
#include "teach/homework.h"
#include "teach/lessonfiles.h"
#include "teach/notebar.h"
#include "teach/predictpage.h"
#include "teach/presenter.h"
#include "teach/puzzleeditor.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace nqueens {
namespace {

// In a lower window the C64 screen, which has its own counters, needs the room to double in size.
constexpr int lowWindow = 640;

QWidget *withMargins(QWidget *content, const QMargins &margins)
{
    auto *frame = new QWidget;
    auto *layout = new QVBoxLayout(frame);
    layout->setContentsMargins(margins);
    layout->addWidget(content);
    return frame;
}

} // namespace

MainWindow::MainWindow()
    : m_searchMenu(new SearchMenu(m_playback, this)),
      m_viewMenu(new ViewMenu(m_playback, m_appearance, this)),
      m_teachMenu(new QMenu(tr("&Teach"), this)), m_pages(new PageStack),
      m_searchPage(new QSplitter), m_board(new BoardView(m_playback, m_appearance, m_c64)),
      m_panes(new PaneColumn(m_playback, m_appearance, *m_viewMenu, m_viewMenu->afterPanes)),
      m_gallery(new GalleryPage(m_playback, m_appearance)),
      m_editor(new PuzzleEditor(m_playback, m_appearance)),
      m_exporter(new Exporter(m_playback, m_appearance, *m_gallery, this)),
      m_lessons(new LessonFiles(m_player, [this] { return view(); }, this))
{
    setWindowIcon(themedIcon("nqueens"));
    setMinimumSize(780, 500);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    new KeyPriority(this);

    buildMenus();
    buildPages();
    buildBars();
    connectParts();
    restoreSettings();
    arrange();
    m_board->setFocus();
}

// The children refer to the playback, so they go before it, and hear nothing more meanwhile.
MainWindow::~MainWindow()
{
    m_playback.blockSignals(true);
    m_pages->blockSignals(true);
    while (!children().isEmpty())
        delete children().last();
}

void MainWindow::buildMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    m_lessons->addActions(*file);
    file->addSeparator();
    m_exporter->addActions(*file);
    file->addSeparator();
    addCommand(*file, {"quit", tr("&Quit"), tr("Close the program"), {Qt::CTRL | Qt::Key_Q}},
               [this] { close(); });
    for (QMenu *menu :
         std::initializer_list<QMenu *>{m_searchMenu, m_viewMenu, m_teachMenu, new HelpMenu(this)})
        menuBar()->addMenu(menu);

    m_searchMenu->addSeparator();
    m_count = new SolutionCount(m_playback, *m_searchMenu);
    m_lessons->addReadyLessons(*m_teachMenu->addMenu(tr("Ready &lessons")));
    m_presenter = new Presenter(*this, *m_teachMenu);
    m_teachMenu->addSeparator();
    m_notes = new NoteBar(m_player, m_playback, *m_teachMenu);
    m_teachMenu->addSeparator();
}

void MainWindow::buildPages()
{
    m_searchPage->addWidget(m_board);
    m_searchPage->addWidget(m_panes);
    m_searchPage->setChildrenCollapsible(false);
    m_searchPage->setSizes({1000, 1000});
    m_searchPage->setFocusProxy(m_board);
    m_pages->addPage(m_searchPage, m_viewMenu->search);
    m_pages->addPage(m_gallery, m_viewMenu->solutions);
    m_pages->addPage(m_editor,
                     addCommand(*m_teachMenu,
                                {"showEditor",
                                 tr("&Set up a puzzle"),
                                 tr("Place queens and block squares, or solve the board by hand"),
                                 {Qt::CTRL | Qt::Key_3}},
                                {}));
    m_pages->addPage(new PredictPage(m_playback, m_appearance),
                     addCommand(*m_teachMenu,
                                {"showPredict",
                                 tr("Pre&dict"),
                                 tr("Say where the next queen goes"),
                                 {Qt::CTRL | Qt::Key_4}},
                                {}));

    m_teachMenu->addSeparator();
    addHomeworkActions(*m_teachMenu, m_playback, m_appearance, *m_exporter);

    m_largeCounters = new CounterStrip(m_playback);
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(withMargins(m_notes, {8, 8, 8, 0}));
    layout->addWidget(m_pages, 1);
    layout->addWidget(withMargins(m_largeCounters, {30, 0, 30, 8}));
    for (ProgressStrip *strip : {m_count->strip(), m_exporter->strip()}) {
        layout->addWidget(strip);
        strip->setContentsMargins(14, 0, 14, 4);
    }
}

void MainWindow::buildBars()
{
    const auto addBar = [this](Qt::ToolBarArea area, QWidget *content) {
        auto *bar = new QToolBar;
        bar->setMovable(false);
        bar->addWidget(content);
        addToolBar(area, bar);
    };
    auto *controls = new ControlBar(m_playback, *m_searchMenu, *m_viewMenu);
    connect(controls, &ControlBar::sizeChosen, &m_player, &LessonPlayer::showSize);
    connect(controls, &ControlBar::done, this, [this] { m_pages->currentWidget()->setFocus(); });
    m_controlBar = controls;
    m_status = new StatusPanel(
        m_playback, m_appearance, m_c64, *m_viewMenu->timeline,
        QList{m_searchMenu->goTo, m_count->action(), m_viewMenu->c64Text, m_viewMenu->newRun}
            + m_panes->toggles());
    addBar(Qt::TopToolBarArea, m_controlBar);
    addBar(Qt::BottomToolBarArea, m_status);
    m_presenter->setControls(QList{m_searchMenu->restart, m_searchMenu->stepBack,
                                   m_searchMenu->play, m_searchMenu->stepOn,
                                   m_searchMenu->nextBacktrack, m_searchMenu->nextSolution}
                             + m_panes->toggles() + QList{m_viewMenu->c64});
}

void MainWindow::connectParts()
{
    connect(m_pages, &PageStack::currentChanged, this, &MainWindow::arrange);
    connect(m_presenter, &Presenter::changed, this, &MainWindow::arrange);
    connect(m_searchMenu, &SearchMenu::moved, this, &MainWindow::showSearch);
    connect(m_searchMenu->goTo, &QAction::triggered, this, &MainWindow::askWhereToGo);
    connect(m_panes, &PaneColumn::opened, this, &MainWindow::showSearch);
    connect(m_gallery, &GalleryPage::showSearchRequested, this, &MainWindow::showSearch);
    connect(m_gallery, &GalleryPage::copyRequested, m_exporter, &Exporter::copy);

    connect(&m_appearance, &Appearance::changed, this, [this] {
        m_c64.setEnabled(m_appearance.options().isC64);
        arrange();
    });
    connect(m_viewMenu->newRun, &QAction::triggered, this, &MainWindow::showSearch);
    connect(m_viewMenu->newRun, &QAction::triggered, m_board, &BoardView::startPrompt);
    connect(m_board, &BoardView::sizeTyped, this, [this](int size) {
        m_player.showSize(size);
        m_playback.restart();
        m_playback.play();
    });

    connect(m_notes, &NoteBar::moved, this, &MainWindow::showSearch);
    connect(&m_player, &LessonPlayer::viewRequested, this, &MainWindow::applyView);
    connect(m_editor, &PuzzleEditor::puzzleEdited, &m_player, &LessonPlayer::setDraft);
    connect(m_editor, &PuzzleEditor::searchRequested, this, &MainWindow::searchPuzzle);
    connect(m_lessons, &LessonFiles::opened, this, [this](const Lesson &lesson) {
        m_editor->edit(lesson.puzzle);
        if (!lesson.puzzle.conflicts().empty())
            m_pages->showPage(m_editor);
        else if (!lesson.source.isEmpty() && !m_player.currentNote())
            showSearch();
    });
}

void MainWindow::showSearch()
{
    m_pages->showPage(m_searchPage);
}

void MainWindow::searchPuzzle(const Puzzle &puzzle)
{
    const auto search = [this, puzzle] {
        m_player.setPuzzle(puzzle);
        showSearch();
    };
    if (m_player.wouldMoveNotes(puzzle))
        confirm(this,
                tr("The lesson's notes were written for another puzzle, and will no longer fit "
                   "their steps. Change the puzzle?"),
                tr("Change"), search);
    else
        search();
}

// Decides what shows around the page.
void MainWindow::arrange()
{
    const bool isPresenting = m_presenter->isPresenting();
    const bool isSearch = m_pages->currentWidget() == m_searchPage;
    const bool isC64 = m_appearance.theme().isC64();
    m_controlBar->parentWidget()->setVisible(!isPresenting);
    m_status->parentWidget()->setVisible(isSearch && !isPresenting);
    m_status->setShowsCounters(!isC64 || height() >= lowWindow);
    m_largeCounters->parentWidget()->setVisible(isSearch && isPresenting && !isC64);
    m_largeCounters->setFixedHeight(std::min(height() / 10, width() / 13));
    m_notes->setTextSize(isPresenting ? height() / 32 : 0);
    m_notes->setAllowed(isSearch || m_pages->currentWidget() == m_gallery);
    m_panes->setShowsOnlyOne(isPresenting);
    m_searchMenu->setLocked(qobject_cast<PredictPage *>(m_pages->currentWidget()) != nullptr);
}

void MainWindow::askWhereToGo()
{
    auto *dialog = new GoToDialog(m_playback, m_gallery->isVisible(), this);
    connect(dialog, &GoToDialog::chosen, this, [this](const Goal &goal) {
        if (m_gallery->isVisible() && goal.solution != unlimited
            && m_playback.index()->plan().isWithinReach()) {
            m_gallery->showNumber(goal.solution);
        } else {
            showSearch();
            m_playback.seek(goal);
        }
    });
    dialog->open();
}

void MainWindow::openLesson(const Lesson &lesson, const QString &path)
{
    m_lessons->adopt(lesson, path);
}

void MainWindow::present()
{
    m_presenter->setPresenting(true);
}

QVariantMap MainWindow::view() const
{
    QVariantMap view = viewSettings(m_playback, m_appearance);
    view.insert(m_panes->settings());
    return view;
}

void MainWindow::applyView(const QVariantMap &view)
{
    applyViewSettings(view, m_playback, m_appearance);
    m_panes->applySettings(view);
    if (view.contains("page"))
        m_pages->showPage(view["page"] == "solutions" ? static_cast<QWidget *>(m_gallery)
                                                      : m_searchPage);
    if (view.contains("classes"))
        m_gallery->showClasses(flagOr(view["classes"], false));
}

void MainWindow::restoreSettings()
{
    applyView(readSettings("view"));
    const QVariantMap stored = readSettings("window");
    m_player.showSize(numberOr(stored["size"], 1, maxSize, Puzzle().size()));
    m_searchPage->restoreState(stored["split"].toByteArray());
    if (!restoreGeometry(stored["geometry"].toByteArray()))
        resize(QSize(1280, 820).boundedTo(screen()->availableSize() - QSize(0, 30)));
    setWindowState(windowState() & ~Qt::WindowFullScreen);
}

void MainWindow::saveSettings()
{
    writeSettings("view", view());
    writeSettings("window", {{"size", m_playback.puzzle().size()},
                             {"geometry", saveGeometry()},
                             {"split", m_searchPage->saveState()}});
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_mayClose || (!m_exporter->isBusy() && m_lessons->isSafe())) {
        saveSettings();
        return;
    }
    event->ignore();
    const auto quit = [this] {
        m_lessons->whenSafe([this] {
            m_mayClose = true;
            close();
        });
    };
    if (m_exporter->isBusy())
        confirm(this, tr("An export is still running. Quit without it?"), tr("Quit"), quit);
    else
        quit();
}

void MainWindow::resizeEvent(QResizeEvent *)
{
    arrange();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    m_lessons->open(*event->mimeData());
}

} // namespace nqueens
