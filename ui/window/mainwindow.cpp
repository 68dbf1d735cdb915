#include "window/mainwindow.h"

#include "backtracking/feature.h"
#include "backtracking/methodsetting.h"
#include "core/mishaps.h"
#include "core/settings.h"
#include "features/c64/c64skin.h"
#include "features/help/help.h"
#include "features/lessons/lessondocument.h"
#include "features/lessons/noteactions.h"
#include "features/lessons/notebar.h"
#include "features/lessons/presenter.h"
#include "features/search/solutioncount.h"
#include "widgets/descriptionrelay.h"
#include "widgets/exporter.h"
#include "widgets/focus.h"
#include "widgets/gotodialog.h"
#include "widgets/icons.h"
#include "widgets/keypriority.h"
#include "widgets/messagelayer.h"
#include "widgets/openrequests.h"
#include "widgets/progressstrip.h"
#include "widgets/prompts.h"
#include "window/controlbar.h"
#include "window/features.h"
#include "window/homework.h"
#include "window/languagemenu.h"
#include "window/searchactions.h"
#include "window/tabs.h"
#include "window/viewactions.h"
#include "window/workspace.h"

#include "features/c64/programdocument.h"
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace nqueens {

MainWindow::MainWindow(LessonStage &stage) : m_stage(stage)
{
    setWindowIcon(themedIcon("nqueens"));
    // A screen that is scaled to 200% may have less.
    setMinimumSize(QSize(780, 500).boundedTo(screen()->availableSize() - QSize(10, 40)));
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    new KeyPriority(this);
    new FocusRing(this);
    new OpenRequests([this](const QMimeData &file) { m_opener->open(file); }, this);
    DescriptionRelay::addIfNeeded(this);

    m_searchActions = new SearchActions(stage, m_menus, this);
    addViewActions(m_menus, stage.view);
    addLanguageMenu(m_menus[Section::Look], this, [this] { closeToReopen(); });
    const auto *count = new SolutionCount(stage.playback, m_menus[Section::Counting], this);
    stage.skin = &c64Skin();
    m_exporter = new Exporter(m_menus, this);
    m_exporter->setAddition([&stage](ExportOffer &offer) {
        offerLesson(offer, stage, features());
        offer.sources << c64ProgramSource();
    });
    buildPages();
    m_lessons = new LessonFiles(stage.lesson(), this);
    m_opener = new Opener(stage, *m_lessons, m_menus, this);
    m_lessons->addActions(m_menus[Section::Lessons]);
    setCentralWidget(new QWidget);
    m_presenter = new Presenter(stage, features(), *this, m_menus[Section::Presenting]);
    connect(m_presenter, &Presenter::changed,
            new NoteActions(stage, features(), m_menus[Section::Notes], this),
            &NoteActions::closeEditor);
    m_notes = new NoteBar(stage, m_menus);
    m_homework = new Homework(stage.playback, stage.appearance, *m_exporter, this);
    m_homework->addActions(m_menus[Section::Homework]);
    connect(m_opener, &Opener::markingRequested, this, [this](const QString &text) {
        QMimeData answers;
        answers.setText(text);
        m_homework->mark(answers);
    });
    new Help(m_menus[Section::Help], this);
    addCommand(m_menus[Section::Quit],
               {"quit", tr("&Quit"), tr("Close the program"), {Qt::CTRL | Qt::Key_Q}},
               [this] { close(); });

    auto *mishaps = new ProgressStrip;
    mishaps->setObjectName("mishaps");
    connect(&Mishaps::all(), &Mishaps::reported, mishaps, &ProgressStrip::showMessage);
    buildCentre({count->strip(), m_exporter->strip(), mishaps});
    buildBars();
    for (Page *page : m_workspace->pages())
        page->addLinks(m_menus);
    connect(m_workspace, &Workspace::pageChanged, this, &MainWindow::arrange);
    connect(m_presenter, &Presenter::changed, this, &MainWindow::arrange);
    connect(m_presenter, &Presenter::blanked, this, [this] { m_stage.transports.shown().pause(); });
    connect(m_menus.action("goTo"), &QAction::triggered, this, &MainWindow::askWhereToGo);
    restoreSettings();
    arrange();
    m_workspace->page().takeFocus();
    m_lessons->offerRecovery();
}

void MainWindow::buildPages()
{
    QList<Page *> pages;
    for (const Feature &feature : features())
        pages << feature.makePages(m_stage, m_menus);
    m_workspace = new Workspace(m_stage.view, pages);
}

void MainWindow::buildCentre(const QList<QWidget *> &strips)
{
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(withMargins(m_notes, {8, 8, 8, 0}));
    m_notes->parentWidget()->hide();
    layout->addWidget(m_workspace, 1);
    m_messages = new MessageLayer(*m_workspace);
    for (QWidget *message : strips + QList{m_notes->message()})
        m_messages->add(message);
    for (const Page *page : m_workspace->pages()) {
        for (QWidget *message : page->messages())
            m_messages->add(message);
    }
    layout->addWidget(m_presenter->controls());
}

void MainWindow::buildBars()
{
    const auto addBar = [this](Qt::ToolBarArea area, QWidget *content) {
        auto *bar = new QToolBar;
        bar->setMovable(false);
        bar->addWidget(content);
        addToolBar(area, bar);
        return content;
    };
    auto *controls = new ControlBar(m_stage, m_menus, m_workspace->pages());
    controls->setPage(m_workspace->page());
    connect(controls, &ControlBar::done, this, [this] { m_workspace->page().takeFocus(); });
    m_controlBar = controls;
    addBar(Qt::TopToolBarArea, controls);
    QWidget *tabs = makeTabs(m_menus);
    // A menu bar that the system shows has no corner.
    if (menuBar()->isNativeMenuBar())
        controls->layout()->addWidget(tabs);
    else
        menuBar()->setCornerWidget(tabs);

    QList<QWidget *> inTabOrder{tabs, m_controlBar, m_messages, centralWidget()};
    for (const Page *page : m_workspace->pages()) {
        if (page->bar() != nullptr)
            inTabOrder << addBar(Qt::BottomToolBarArea, page->bar());
    }
    orderTabs(inTabOrder);
    m_presenter->setControls(
        m_menus.actions({"restart", "stepBack", "play", "stepOn", "nextBacktrack", "nextSolution"})
        + m_menus.actionsIn(Section::Panes) + m_menus.actions({"c64"}));
}

void MainWindow::askWhereToGo()
{
    Page &page = m_workspace->page();
    auto *dialog = new GoToDialog(page.transport(), page.traits().listsSolutions, this);
    connect(dialog, &GoToDialog::chosen, &page, &Page::goTo);
    dialog->open();
}

// Decides what shows around the page.
void MainWindow::arrange()
{
    const bool isPresenting = m_presenter->isPresenting();
    Page &shown = m_workspace->page();
    m_controlBar->parentWidget()->setVisible(!isPresenting);
    for (Page *page : m_workspace->pages()) {
        page->setPresenting(isPresenting);
        if (page->bar() != nullptr)
            page->bar()->parentWidget()->setVisible(page == &shown && !isPresenting);
    }
    m_presenter->setPage(shown);
    m_messages->setSuspended(isPresenting);
    m_controlBar->setPage(shown);
    m_exporter->setPage(shown);
    m_searchActions->setMoves(shown.traits().moves);
}

void MainWindow::openLesson(const Lesson &lesson, const QString &path)
{
    m_lessons->adopt(lesson, path);
}

void MainWindow::openBoards(const TextBoards &read, const QString &path)
{
    m_opener->show(read, path);
}

void MainWindow::present()
{
    m_presenter->setPresenting(true);
}

void MainWindow::restoreSettings()
{
    m_stage.view.apply(View(readSettings("view")).keptIn(setting::InSettings));
    const QVariantMap stored = readSettings("window");
    m_stage.lesson().showSize(numberOr(stored["size"], 1, maxSize, Puzzle().size()));
    for (Page *page : m_workspace->pages())
        page->restoreState(stored);
    if (!restoreGeometry(stored["geometry"].toByteArray()))
        resize(QSize(1280, 820).boundedTo(screen()->availableSize() - QSize(0, 30)));
    setWindowState(windowState() & ~Qt::WindowFullScreen);
}

void MainWindow::saveSettings()
{
    writeSettings("view", m_stage.view.forSettings().stored());
    QVariantMap state{{"size", m_stage.playback.puzzle().size()}, {"geometry", saveGeometry()}};
    for (const Page *page : m_workspace->pages())
        state.insert(page->savedState());
    writeSettings("window", state);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_mayClose || (!isWriting() && m_lessons->isSafe())) {
        m_lessons->giveUpChanges();
        m_stage.lesson().putAway();
        saveSettings();
        return;
    }
    event->ignore();
    afterWriting([this] {
        m_lessons->whenSafe([this] {
            m_mayClose = true;
            close();
        });
    });
}

bool MainWindow::isWriting() const
{
    return m_exporter->isBusy() || m_homework->isSaving()
           || !Saver::questionsOnQuitting().isEmpty();
}

void MainWindow::afterWriting(const std::function<void()> &proceed)
{
    QStringList questions = Saver::questionsOnQuitting();
    if (m_exporter->isBusy() || m_homework->isSaving())
        questions << tr("An export is still running. Quit without it?");
    if (questions.isEmpty())
        proceed();
    else
        confirm(this, questions.join('\n'), tr("Quit"), proceed);
}

void MainWindow::closeToReopen()
{
    afterWriting([this] {
        m_lessons->handOver([this](const LessonFiles::Work &lesson) {
            const Playback &playback = m_stage.playback;
            Work work{lesson, playback.puzzle(), playback.search()->method(),
                      playback.destination(), m_workspace->page().id()};
            for (const Page *page : m_workspace->pages())
                work.progress << page->progress();
            m_workToReopen = work;
            m_mayClose = true;
            close();
        });
    });
}

void MainWindow::takeOver(const Work &work)
{
    m_lessons->takeOver(work.lesson);
    m_stage.lesson().showPuzzle(work.puzzle);
    chooseMethod(m_stage.playback, work.method);
    m_stage.playback.seek({.step = work.step});
    m_stage.view.set(setting::page, work.page);
    for (qsizetype at = 0; at < work.progress.size(); ++at)
        m_workspace->pages()[at]->resume(work.progress[at]);
}

// A page that is presented as it is sets its type by the screen.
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
    // Only answers come by the folder, as a zip, or several files at once.
    const QList<QUrl> urls = event->mimeData()->urls();
    const QFileInfo first(urls.value(0).toLocalFile());
    if (urls.size() > 1 || first.isDir() || first.suffix().toLower() == "zip")
        m_homework->mark(*event->mimeData());
    else
        m_opener->open(*event->mimeData());
}

} // namespace nqueens
