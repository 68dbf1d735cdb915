#include "features/solutions/solutionspage.h"

#include "core/numbers.h"
#include "core/settings.h"
#include "features/solutions/filterpanel.h"
#include "features/solutions/solutiondetail.h"
#include "widgets/progressstrip.h"
#include "widgets/prompts.h"

#include "backtracking/solutionsdocument.h"
#include "features/solutions/solutionsreel.h"
#include "features/solutions/solutionssetting.h"
#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSlider>
#include <QToolTip>

namespace nqueens {
namespace {

constexpr int smallestThumbnail = 64;
constexpr int largestThumbnail = 256;
constexpr int detailShare = 29;
constexpr int presentedDetailShare = 44;
constexpr Count mostSuggestedWhole = 100;
constexpr double patienceSeconds = 0.2;

// In a very low window a card scrolls, where its parts would overlap.
class SideColumn final : public QScrollArea
{
public:
    explicit SideColumn(QWidget *card)
    {
        setWidget(card);
        card->setAutoFillBackground(false);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setMinimumWidth(card->minimumSizeHint().width());
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        constexpr int leastHeight = 410;
        widget()->resize(viewport()->size().expandedTo({0, leastHeight}));
        QScrollArea::resizeEvent(event);
    }
};

} // namespace

SolutionsPage::SolutionsPage(Stage &stage, const Menus &menus)
    : StagePage(
          stage, setting::solutionsPage, menus[Section::Pages],
          {"showSolutions", tr("S&olutions"), tr("Browse the solutions"), {Qt::CTRL | Qt::Key_2}},
          {.listsSolutions = true}),
      m_playback(stage.playback), m_collection(stage.collection), m_browser(m_playback),
      m_grid(new SolutionGrid(m_playback, m_browser, stage.appearance, m_collection)),
      m_detail(new SolutionDetail(m_playback, stage.appearance)),
      m_filter(new SideColumn(new FilterPanel(m_playback, m_browser, stage.appearance))),
      m_count(makeHeading()), m_number(new QLineEdit), m_progress(new ProgressStrip),
      m_more(
          makeButton({"findMore", tr("Find more"), tr("Search on for another screen of solutions")},
                     [this] { m_browser.lookFurther(); })),
      m_found(makeNote()),
      m_reset(addCommand(menus[Section::Editing],
                         {"resetCollection", tr("Reset the collection…"),
                          tr("Forget the solutions found by hand, and the challenges solved")},
                         [this] {
                             confirm(window(),
                                     tr("Forget the solutions that you found, of every size, and "
                                        "the challenges that you solved?"),
                                     tr("Reset"), [this] { m_collection.reset(); });
                         }))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(8);
    const std::array<std::pair<QWidget *, int>, 3> columns{
        {{m_filter, 24}, {buildList(menus), 52}, {new SideColumn(m_detail), detailShare}}};
    for (const auto &[column, share] : columns) {
        column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(column, share);
    }

    connect(&m_browser, &SolutionBrowser::listReplaced, this, [this, &stage] {
        m_detail->setEntry({});
        m_number->clear();
        m_detailed = m_activated = std::nullopt;
        m_isChosen = false;
        stage.view.set(setting::selected, 0);
        stage.view.set(setting::classes, m_browser.filter().sieve.fundamental);
    });
    connect(&m_browser, &SolutionBrowser::changed, this, &SolutionsPage::refresh);
    connect(&m_browser, &SolutionBrowser::changed, m_detail, &SolutionDetail::followIndex);
    connect(m_grid, &SolutionGrid::currentChanged, this, [this] {
        m_isChosen = m_grid->current() > 0 || m_detailed;
        refresh();
    });
    connect(&m_browser, &SolutionBrowser::listReplaced, this, &Page::slideChanged);
    connect(m_grid, &SolutionGrid::activated, this, &SolutionsPage::showInSearch);
    connect(m_detail, &SolutionDetail::showInSearchRequested, this, &SolutionsPage::showInSearch);
    connect(m_detail, &SolutionDetail::copyRequested, menus.action("copy"), &QAction::trigger);
    connect(m_progress, &ProgressStrip::cancelled, &m_browser, &SolutionBrowser::stopLooking);
    connect(&m_collection, &Collection::changed, this, &SolutionsPage::showCollection);
    connect(&m_playback, &Playback::puzzleChanged, this, &SolutionsPage::showCollection);
    addContextMenu(menus);
    showCollection();
    refresh();
}

// The children use the browser, so they go first.
SolutionsPage::~SolutionsPage()
{
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

QWidget *SolutionsPage::buildList(const Menus &menus)
{
    auto *size = new QSlider(Qt::Horizontal);
    size->setRange(smallestThumbnail, largestThumbnail);
    size->setSingleStep(8);
    size->setMaximumWidth(90);
    size->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    size->setFocusPolicy(Qt::TabFocus);
    describe(*size, tr("Thumbnail size"), tr("Show more boards, or larger ones"));
    size->setValue(numberOr(readSettings("gallery")["thumbnailSize"], smallestThumbnail,
                            largestThumbnail, m_grid->thumbnailSize()));
    m_grid->setThumbnailSize(size->value());
    connect(size, &QSlider::sliderMoved, m_grid, &SolutionGrid::setThumbnailSize);
    // The disk is written to when the drag ends, not all along it.
    size->setTracking(false);
    connect(size, &QSlider::valueChanged, this, [this](int pixels) {
        m_grid->setThumbnailSize(pixels);
        writeSettings("gallery", {{"thumbnailSize", pixels}});
    });

    m_count->setObjectName("solutionCount");
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *header = new QHBoxLayout;
    header->addWidget(m_count, 1);
    header->addWidget(makeButton(menus.action("export"), Qt::ToolButtonTextBesideIcon));

    m_number->setObjectName("solutionNumber");
    m_number->setPlaceholderText(tr("Go to number"));
    m_number->setFocusPolicy(Qt::StrongFocus);
    m_number->setMaximumWidth(150);
    describe(*m_number, tr("Solution number"),
             tr("Type the number of a solution, and press Enter"));
    connect(m_number, &QLineEdit::returnPressed, this, &SolutionsPage::showTypedNumber);
    auto *tools = new QHBoxLayout;
    tools->addWidget(m_number, 3);
    tools->addStretch(1);
    tools->addWidget(size, 2);
    auto *list = new Card;
    auto *layout = new QVBoxLayout(list);
    layout->setContentsMargins(10, 10, 10, 8);
    layout->addLayout(header);
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_more, 0, Qt::AlignHCenter);
    layout->addLayout(tools);

    m_found->setObjectName("collection");
    m_reset->setIconText(tr("Reset…"));
    auto *footer = new QWidget;
    auto *line = new QHBoxLayout(footer);
    line->setContentsMargins({});
    line->addWidget(m_found, 1);
    line->addWidget(makeButton(m_reset, Qt::ToolButtonTextOnly));
    layout->addWidget(footer);
    return list;
}

void SolutionsPage::addContextMenu(const Menus &menus)
{
    auto *menu = new QMenu(this);
    menu->setObjectName("solutionMenu");
    menu->addAction(tr("Show in the search"), this, &SolutionsPage::showInSearch);
    menu->addSeparator();
    menu->addActions(menus.actions({"copy", "copyLatex", "print"}));
    QAction *save = menus.action("export");
    QAction *saveSelection = menu->addAction(save->icon(), tr("Export the selection…"), this,
                                             [this] { emit exportRequested("selected"); });
    connect(save, &QAction::enabledChanged, saveSelection, &QAction::setEnabled);
    connect(m_grid, &SolutionGrid::menuRequested, menu,
            [menu](QPoint onScreen) { menu->popup(onScreen); });
}

void SolutionsPage::showTypedNumber()
{
    const Step furthest = m_playback.search()->solutions()->furthest();
    const Count number = parseCount(m_number->text()).value_or(0);
    if (number > 0 && (!furthest.isLast() || number <= furthest.counters.solutions)) {
        m_number->clear();
        goTo({.solution = number});
        return;
    }
    m_number->selectAll();
    QToolTip::showText(
        m_number->mapToGlobal(QPoint()),
        !furthest.isLast() || number == 0
            ? tr("Type one number, from 1 up. To paste a board, click the boards first.")
            : plural(tr, QT_TR_N_NOOP("There {is|are} %# {solution|solutions}."),
                     furthest.counters.solutions),
        m_number);
}

// A slide knows no filter and no heat map.
std::optional<Page::Showing> SolutionsPage::showing() const
{
    if (!m_browser.isWithinReach() || !m_browser.filter().queens.empty()
        || m_browser.filter().sieve.symmetric || m_browser.squareUse())
        return std::nullopt;
    return Showing{std::make_shared<SolutionsReel>(m_playback.search())};
}

void SolutionsPage::setPresenting(bool isPresenting)
{
    m_filter->setVisible(!isPresenting);
    auto *columns = static_cast<QBoxLayout *>(layout());
    columns->setStretch(columns->count() - 1, isPresenting ? presentedDetailShare : detailShare);
}

void SolutionsPage::showCollection()
{
    const int size = m_playback.puzzle().size();
    m_reset->setEnabled(!m_collection.isEmpty());
    m_found->parentWidget()->setVisible(m_collection.found(size) > 0);
    m_found->setText(tr("✓ By hand: %1").arg(m_collection.summary(size)));
    if (isVisible() && m_collection.found(size) > 0)
        m_collection.countAll(size);
    m_grid->update();
}

void SolutionsPage::goTo(const Goal &goal)
{
    if (goal.solution != unlimited && m_finder.canList(goal))
        m_finder.showNumber(goal.solution);
    else
        StagePage::goTo(goal);
}

ExportRequest SolutionsPage::listed(Count from, Count count,
                                    const std::map<Count, Count> &picked) const
{
    const SolutionBrowser::Filter &filter = m_browser.filter();
    return stage().requestFor(
        std::make_shared<SolutionsDocument>(SolutionsDocument::Choice{
            .sieve = filter.sieve,
            .list = m_browser.index(),
            .filter = filter.isEmpty() ? std::nullopt : std::optional(filter.queens),
            .picked = picked}),
        from, count);
}

std::optional<ExportRequest> SolutionsPage::selected() const
{
    const Selection selection = m_grid->selection();
    SolutionsDocument::Stretches picked;
    for (const auto &[first, count] : selection.stretches())
        picked[first + 1] = count;
    if (picked.empty())
        return std::nullopt;
    return picked.size() == 1 ? listed(picked.begin()->first, selection.count())
                              : listed(1, selection.count(), picked);
}

ExportOffer SolutionsPage::exports() const
{
    ExportOffer offer = StagePage::exports();
    const std::optional<Count> total =
        m_browser.isComplete() ? std::optional(m_browser.count()) : std::nullopt;
    offer.likeliest = total.value_or(unlimited) <= mostSuggestedWhole ? "all" : "solutions";
    if (m_browser.filter().isEmpty()) {
        std::ranges::find(offer.sources, "solutions", &ExportSource::key)->request.first =
            m_grid->current() + 1;
    } else if (m_browser.index()) {

        offer.sources << ExportSource{"filtered", tr("Solutions that pass the filter"),
                                      listed(1, total.value_or(unlimited)), false, total};
        offer.likeliest = "filtered";
    }
    if (const std::optional<ExportRequest> request = selected()) {
        offer.sources << ExportSource{"selected", tr("Selected solutions"), *request};
        if (request->count > 1)
            offer.likeliest = "selected";
    }
    return offer;
}

std::optional<ExportRequest> SolutionsPage::clipping() const
{
    return selected();
}

QString SolutionsPage::countText() const
{
    const Count count = m_browser.count();
    const bool isClasses = m_browser.filter().sieve.fundamental;
    if (!m_browser.isComplete())
        return plural(tr,
                      isClasses ? QT_TR_N_NOOP("At least %# {class|classes}")
                                : QT_TR_N_NOOP("At least %# {solution|solutions}"),
                      count);
    //: A class is a solution with its turns and mirror images.
    return plural(tr,
                  isClasses ? QT_TR_N_NOOP("%# {class|classes}")
                            : QT_TR_N_NOOP("%# {solution|solutions}"),
                  count);
}

QString SolutionsPage::whyEmpty() const
{
    const Puzzle puzzle = m_browser.filteredPuzzle();
    if (const std::vector<Conflict> conflicts = puzzle.conflicts(); !conflicts.empty())
        return m_playback.narrator().describe(conflicts.front());
    if (!m_browser.isComplete())
        return m_browser.counting() != nullptr ? tr("Looking for the first solution…")
                                               : tr("No solution has been found yet.");
    if (m_browser.filter().sieve.symmetric)
        return tr("No solution here is left unchanged by a turn.");
    if (!m_browser.filter().queens.empty()) {
        return m_browser.filter().sieve.fundamental
                   ? tr("No class starts with a solution that has queens on all the chosen "
                        "squares.")
                   : tr("No solution has queens on all the chosen squares.");
    }
    return puzzle.isEmpty() ? tr("There is no solution of size %1: however the queens are placed, "
                                 "two attack each other.")
                                  .arg(puzzle.size())
                            : tr("The given queens and blocked squares leave no solution.");
}

void SolutionsPage::refresh()
{
    const Count selected = m_grid->selection().count();
    //: %1 is such as "92 solutions".
    m_count->setText(selected > 1
                         ? plural(tr, QT_TR_N_NOOP("%1, %# selected"), selected).arg(countText())
                         : countText());
    m_grid->setEmptyText(m_browser.count() == 0 ? whyEmpty() : QString());
    if (const std::optional<SolutionBrowser::Entry> entry = m_browser.entry(m_grid->current())) {
        m_detail->setEntry(entry);
        m_detailed = m_grid->current();
        if (std::exchange(m_isChosen, false))
            stage().view.set(setting::selected, entry->number.value_or(0));
        if (std::exchange(m_activated, std::nullopt) == m_detailed && isVisible())
            showInSearch();
    }

    const Job *counting = m_browser.counting();
    const bool isOnDemand = !m_browser.isWithinReach();
    if (counting != nullptr && counting->secondsRunning() > patienceSeconds) {
        m_progress->showProgress(isOnDemand ? tr("Searching") : tr("Counting"),
                                 counting->progress());
        m_progress->setCancellable(isOnDemand);
    } else {
        m_progress->hide();
    }
    m_more->setVisible(isOnDemand && counting == nullptr && !m_browser.isComplete());
}

void SolutionsPage::showInSearch()
{
    const std::optional<SolutionBrowser::Entry> entry = m_detail->entry();
    // After a long jump the selected solution takes a moment to be read.
    if (m_detailed != m_grid->current())
        m_activated = m_grid->current();
    else if (entry)
        StagePage::goTo({.found = m_playback.search()->pathTo(entry->queens)});
}

} // namespace nqueens
