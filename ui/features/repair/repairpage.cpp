#include "features/repair/repairpage.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "features/repair/pairschart.h"
#include "features/repair/repairboard.h"
#include "features/repair/repaircode.h"
#include "features/repair/repairoptions.h"
#include "features/repair/repairsetup.h"
#include "features/repair/rundocument.h"
#include "features/repair/trialscard.h"
#include "widgets/counterstrip.h"
#include "widgets/progressstrip.h"

#include "features/repair/runreel.h"
#include "features/repair/runsdocument.h"
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QKeyEvent>

namespace nqueens {
namespace {

// A run that is ready sooner would only make the strip flicker.
constexpr double patienceSeconds = 0.2;
// Below this, only one of the code and the runs has room under the options.
constexpr int heightForBoth = 580;

RepairPlayer &addPlayer(Stage &stage)
{
    auto player = std::make_unique<RepairPlayer>(stage.playback, stage.view);
    const auto plays = [&run = *player](const View &view) {
        return run.isAskedFor(view[setting::repair]);
    };
    return stage.transports.add(
        setting::repairPage, std::move(player),
        {.subject = &setting::repair,
         .plays = plays,
         .nextNoteIsElsewhere = RepairPage::tr("The next note is on another run."),
         .panes = {"code"}});
}

} // namespace

RepairPage::RepairPage(Stage &stage, const Menus &menus)
    : StagePage(stage, setting::repairPage, menus[Section::Pages],
                {"showRepair",
                 tr("&Repair"),
                 tr("Watch local search repair a full board"),
                 {Qt::CTRL | Qt::Key_7}},
                {.moves = Moves::AreShown,
                 .largerSizes = tr("For more queens, use min-conflicts on the Repair page.")}),
      m_player(addPlayer(stage)), m_board(new RepairBoard(m_player, stage.appearance)),
      m_code(new RepairCode(m_player, stage.appearance)),
      m_trials(new TrialsCard(m_player, stage.appearance)), m_side(new QWidget),
      m_largeChart(new PairsChart(m_player, stage.appearance)), m_bar(new QWidget),
      m_progress(new ProgressStrip)
{
    addActions(addOwnMenu(menus[Section::SearchOptions], tr("Repair")));
    m_options = new RepairOptions(m_player, menus);
    buildBar(menus);
    connect(&m_player, &RepairPlayer::changed, this, &Page::boardSizeChanged);

    auto *column = new QVBoxLayout(m_side);
    column->setContentsMargins(0, 8, 8, 8);
    column->setSpacing(8);
    column->addWidget(m_options);
    column->addWidget(m_trials, 1);
    column->addWidget(m_code, 1);
    column->addStretch();
    auto *top = new QHBoxLayout;
    top->addWidget(withMargins(m_board, {0, 0, 0, 4}), 1);
    top->addWidget(m_side);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top, 1);
    auto *card = new Card;
    (new QVBoxLayout(card))->addWidget(m_largeChart);
    m_largeChart->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_largeChart->setObjectName("largeChart");
    column->insertWidget(1, card, 1);
    // The window's height decides which cards are shown, so they must not set its least height.
    m_side->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);

    stage.view.watch({&setting::panes, &setting::largeChart}, this, [this] { arrange(); });
    connect(m_code, &Pane::closeRequested, menus.action("pane.code"), &QAction::trigger);
    connect(m_trials, &TrialsCard::changed, this, &RepairPage::arrange);
    connect(m_trials, &TrialsCard::changed, this, &Page::slideChanged);
    connect(&m_player, &RepairPlayer::changed, this, &Page::slideChanged);
    connect(m_options, &RepairOptions::done, this, &RepairPage::takeFocus);
    connect(m_board, &RepairBoard::zoomed, this, &RepairPage::enableZoom);
    connect(&m_player.recording(), &Job::progressed, this, &RepairPage::showRecording);
    connect(m_progress, &ProgressStrip::cancelled, &m_player, &RepairPlayer::cancel);
    connect(&m_player, &Transport::moved, this, [this] { m_announcer.announceLater(*m_board); });
    enableZoom();
    arrange();
}

void RepairPage::addActions(QMenu &menu)
{
    const auto add = [&](const ActionText &text, const std::function<void()> &run) {
        return addCommand(menu, text, [this, run] {
            bringIntoView();
            run();
        });
    };
    add({"anotherStart",
         tr("&Another start"),
         tr("Start on a new board, from the next seed"),
         {Qt::CTRL | Qt::Key_R}},
        [this] { startAnother(); });
    add({"typeStart", tr("&Type or paste a start…"),
         tr("Give the first board as numbers, chess squares or a grid")},
        [this] { askForStart({}, {}); });
    QAction *choose = add({"chooseMoves",
                           tr("&My move"),
                           tr("Hide the numbers, and choose the next move yourself"),
                           {Qt::CTRL | Qt::SHIFT | Qt::Key_M}},
                          [this] {
                              m_player.pause();
                              stage().view.set(setting::myMove, !stage().view[setting::myMove]);
                          });
    choose->setCheckable(true);
    stage().view.watch({&setting::myMove}, choose,
                       [this, choose] { choose->setChecked(stage().view[setting::myMove]); });
    connect(choose, &QAction::toggled, m_board, &RepairBoard::setChoosing);
    add({"runTrials",
         plural(tr, QT_TR_N_NOOP("&Run %# {time|times}"), runsOfHistogram),
         tr("Find how many starts the method solves, and in how many steps"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_R}},
        [this] { stage().view.set(setting::runs, true); });
    addToggle(menu,
              {"largeChart", tr("Large &chart"), tr("Show the chart of pairs beside the board")},
              stage().view, setting::largeChart);
    menu.addSeparator();
    m_zoomOut = add({"boardZoomOut",
                     tr("Zoom &out"),
                     tr("Show more of the board"),
                     {Qt::SHIFT | Qt::Key_Z},
                     "zoom-out"},
                    [this] { m_board->zoom(-2); });
    m_zoomIn = add({"boardZoomIn",
                    tr("Zoom &in"),
                    tr("Look closer at the board, down to single squares"),
                    {Qt::Key_Z},
                    "zoom-in"},
                   [this] { m_board->zoom(2); });
    m_zoomFit = add({"boardZoomFit", tr("&Whole board"), tr("Show the whole board"), {}, "fit"},
                    [this] { m_board->showWhole(); });
}

void RepairPage::buildBar(const Menus &menus)
{
    auto *chart = new PairsChart(m_player, stage().appearance);
    chart->setObjectName("pairsChart");
    for (PairsChart *each : {chart, m_largeChart})
        connect(menus.action("chooseMoves"), &QAction::toggled, each, &PairsChart::setHidesFuture);
    chart->setFixedHeight(fontMetrics().height() * 7 / 2);
    auto *line = new QHBoxLayout;
    line->setSpacing(2);
    line->addWidget(chart, 2);
    line->addSpacing(12);
    line->addWidget(new CounterStrip(m_player), 1);
    line->addSpacing(12);
    for (QAction *zoom : {m_zoomOut, m_zoomIn, m_zoomFit}) {
        m_zoomButtons << makeButton(zoom, Qt::ToolButtonIconOnly);
        line->addWidget(m_zoomButtons.last());
    }
    menus.action("largeChart")->setIconText(tr("Chart"));
    line->addWidget(makeButton(menus.action("largeChart"), Qt::ToolButtonTextOnly));
    line->addWidget(makeButton(menus.action("pane.code"), Qt::ToolButtonTextOnly));
    m_progress->setObjectName("recording");
    auto *layout = new QVBoxLayout(m_bar);
    layout->setContentsMargins(12, 4, 12, 4);
    layout->setSpacing(0);

    layout->addLayout(line);
    m_bar->setObjectName("repairBar");
    m_bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

QList<QWidget *> RepairPage::messages() const
{
    return {m_progress};
}

void RepairPage::takeFocus()
{
    m_board->setFocus();
}

std::optional<Page::Showing> RepairPage::showing() const
{
    return Showing{std::make_shared<RunReel>(m_player.run(), false), m_board, [this](Slide &slide) {
                       if (const std::optional<local::Trials> &trials = m_trials->trials(); trials)
                           slide.panes = {histogramFigure(m_player.setup(), *trials, *slide.theme)};
                       // The note asks the question.
                       if (stage().view[setting::myMove] && stage().lesson().noteAtThisStep())
                           slide.sentence.detail.clear();
                   }};
}

Page::Size RepairPage::boardSize() const
{
    const local::Setup run = m_player.setup();
    const int most = local::largestSize(run.method);
    return {run.size, most, most == local::largestSize(local::RepairMethod::Conflicts)};
}

void RepairPage::setBoardSize(int size)
{
    StagePage::setBoardSize(size);
    m_player.setSize(size);
}

void RepairPage::resizeEvent(QResizeEvent *)
{
    arrange();
}

void RepairPage::arrange()
{
    const bool hasTrials = m_trials->isOpen();
    const bool hasCode =
        stage().view[setting::panes].contains("code") && (!hasTrials || height() >= heightForBoth);
    m_trials->setVisible(hasTrials);
    m_code->setVisible(hasCode);
    const bool hasChart = stage().view[setting::largeChart] && !(hasTrials && hasCode)
                          && (height() >= heightForBoth || !(hasTrials || hasCode));
    m_largeChart->parentWidget()->setVisible(hasChart);
    const bool hasCard = hasTrials || hasCode || hasChart;
    m_options->setShowsRule(!hasCard);
    const int narrowest = m_options->minimumSizeHint().width() + 30;
    m_side->setFixedWidth(std::max(narrowest, width() * (hasCard ? 42 : 25) / 100));
}

void RepairPage::enableZoom()
{
    m_zoomIn->setEnabled(m_board->canZoom(1));
    m_zoomOut->setEnabled(m_board->canZoom(-1));
    m_zoomFit->setEnabled(m_board->canZoom(-1));
    for (QWidget *button : std::as_const(m_zoomButtons))
        button->setVisible(m_zoomIn->isEnabled() || m_zoomOut->isEnabled());
}

void RepairPage::showRecording()
{
    const Job &job = m_player.recording();
    if (job.isRunning() && job.secondsRunning() > patienceSeconds)
        m_progress->showProgress(tr("Working out the run"), std::nullopt);
    else
        m_progress->hide();
}

ExportRequest RepairPage::requestOfSteps(Count first, std::optional<Count> count) const
{
    ExportRequest request = stage().requestFor(
        std::make_shared<RunDocument>(m_player.run(), count.has_value()), first, count.value_or(1));
    request.scene.puzzle = puzzleOf(m_player.run()->setup());
    if (request.scene.theme->isC64())
        request.scene.theme = &Theme::all().first();
    return request;
}

ExportOffer RepairPage::exports() const
{
    ExportOffer offer = StagePage::exports();
    if (!m_player.isReady())
        return offer;
    const Count now = m_player.moment().number;
    const local::Recording &run = m_player.moment().recording();
    const Count last = run.lastNumber();
    offer.sources.clear();
    offer.sources << ExportSource{"board", tr("The board at step %1").arg(formatCount(now)),
                                  requestOfSteps(now), false, last}
                  << ExportSource{"steps", tr("A range of steps"),
                                  requestOfSteps(now, std::min(last - now + 1, suggestedRange)),
                                  true, last}
                  << ExportSource{"result",
                                  run.isSolved() ? tr("The solution")
                                                 : tr("The last board, which is no solution"),
                                  requestOfSteps(last), false, last};
    if (const std::optional<local::Trials> &trials = m_trials->trials()) {
        ExportRequest request = requestOfSteps(1);
        request.document = std::make_shared<RunsDocument>(m_player.setup(), *trials);
        offer.sources << ExportSource{"runs", tr("The histogram of the runs"), request};
        offer.likeliest = "runs";
    }
    return offer;
}

std::optional<ExportRequest> RepairPage::clipping() const
{
    return m_player.isReady() ? std::optional(requestOfSteps(m_player.place())) : std::nullopt;
}

void RepairPage::startAnother()
{
    local::Setup setup = m_player.setup();
    setup.seed = setup.seed % std::numeric_limits<int>::max() + 1;
    setup.ownStart.clear();
    setup.ownMoves.clear();
    m_player.setSetup(setup);
}

void RepairPage::askForStart(const QString &text, const QString &problem)
{
    const Convention convention = m_player.convention();
    QStringList shown;
    if (m_player.isReady() && m_player.setup().size <= maxSize) {
        for (const int column : m_player.moment().columns())
            shown << QString::number(column + convention.base());
    }
    const QString question =
        convention.byRows()
            ? tr("The column of each row's queen, or chess squares, or a grid of . and Q:")
            : tr("The row of each column's queen, or chess squares, or a grid of . and Q:");
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Your own start"));
    dialog->setLabelText(problem.isEmpty() ? question : problem + "\n\n" + question);
    dialog->setTextValue(problem.isEmpty() ? shown.join(' ') : text.simplified());
    dialog->findChild<QLabel *>()->setTextFormat(Qt::PlainText);
    connect(dialog, &QInputDialog::textValueSelected, this, &RepairPage::takeStart,
            Qt::QueuedConnection);
    dialog->open();
}

void RepairPage::takeStart(const QString &text)
{
    const Convention convention = m_player.convention();
    local::Setup setup = m_player.setup();
    try {
        setup.ownStart = parseStart(text, convention);
        setup.ownMoves.clear();
        setup.size = static_cast<int>(setup.ownStart.size());
        setup.puzzle.reset();
        if (setup.size <= maxSize) {
            const Puzzle puzzle = stage().playback.puzzle().size() == setup.size
                                      ? stage().playback.puzzle()
                                      : Puzzle(setup.size);
            setup.puzzle = convention.orient(puzzle);
        }
        checkSetup(setup, convention);
    } catch (const Failure &failure) {
        askForStart(text, failure.message());
        return;
    }
    if (setup.size <= maxSize && setup.size != stage().playback.puzzle().size())
        stage().lesson().showSize(setup.size);
    m_player.setSetup(setup);
    m_player.goTo(0);
}

// Here, what is pasted is a start and not a puzzle.
bool RepairPage::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste)) {
        event->accept();
        return true;
    }
    return Page::event(event);
}

void RepairPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste))
        takeStart(QGuiApplication::clipboard()->text());
    else
        event->ignore();
}

} // namespace nqueens
