#include "features/compare/comparepage.h"

#include "backtracking/methodmenu.h"
#include "features/compare/comparesetting.h"
#include "features/compare/comparisondocument.h"
#include "features/compare/racetimeline.h"
#include "features/compare/raceview.h"
#include "features/compare/scorepainter.h"

#include "features/compare/racereel.h"
#include <QBoxLayout>

namespace nqueens {

ComparePage::ComparePage(Stage &stage, const Menus &menus)
    : StagePage(stage, setting::comparePage, menus[Section::Pages],
                {"showCompare",
                 tr("Compar&e"),
                 tr("Watch two methods side by side"),
                 {Qt::CTRL | Qt::Key_6}},
                {.moves = Moves::AreShown}),
      m_race(stage.transports.add(
          id(), std::make_unique<Race>(),
          {.subject = &setting::rivals,
           .plays =
               [&stage](const View &view) {
                   return view[setting::rivals] == stage.view[setting::rivals];
               },
           .nextNoteIsElsewhere = tr("The next note is on another comparison."),
           .countsSteps = false})),
      m_scores(buildScores()), m_bar(new QWidget)
{
    QMenu &menu = addOwnMenu(menus[Section::PaneMenus], tr("Comparison"));
    m_view = new RaceView(m_race, stage.appearance,
                          {addRival(0, addSubmenu(menu, tr("&Left board"))),
                           addRival(1, addSubmenu(menu, tr("&Right board")))});
    addToggle(menu, {"scores", tr("&Table and chart"), tr("Show all methods under the two boards")},
              stage.view, setting::scores);
    addToggle(menu,
              {"chartToEnd", tr("Chart the &whole search"),
               tr("Chart the queens placed in all, and not only to the first solution")},
              stage.view, setting::chartToEnd);
    buildBar(menus);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 6);
    layout->setSpacing(0);
    layout->addWidget(m_view, 7);
    layout->addWidget(m_scores, 3);

    stage.view.watch({&setting::page, &setting::rivals, &setting::scores, &setting::chartToEnd},
                     this, [this] { follow(); });
    for (const auto signal : {&Playback::searchChanged, &Playback::conventionChanged})
        connect(&stage.playback, signal, this, &ComparePage::follow);
    connect(&stage.appearance, &Appearance::changed, this, &ComparePage::follow);
    connect(&m_scoreboard, &Scoreboard::changed, this, &ComparePage::showScores);
    connect(&m_race, &Race::frameChanged, this, &Page::slideChanged);
    connect(&m_race, &Race::moved, this, [this] {
        if (tableText(shownScores()) != m_table->accessibleDescription())
            showScores();
        m_announcer.announceLater(*m_view);
    });
    follow();
}

QToolButton *ComparePage::addRival(int side, QMenu &menu)
{
    m_menus[side] = new MethodMenu(menu, side == 0 ? "leftMethod" : "rightMethod");
    connect(m_menus[side], &MethodMenu::chosen, this, [this, side](Method method) {
        Rivals rivals = stage().view[setting::rivals];
        rivals[side] = method;
        stage().view.set(setting::rivals, rivals);
        bringIntoView();
    });
    return m_menus[side]->makeButton(side == 0 ? tr("Method of the left board")
                                               : tr("Method of the right board"),
                                     tr("Choose this board's method"));
}

QWidget *ComparePage::buildScores()
{
    m_table = new PaintedWidget([this](QPainter &painter, const QRectF &area) {
        paintScores(painter, area, stage().appearance.theme(), shownScores(),
                    stage().view[setting::rivals]);
    });
    m_chart = new PaintedWidget([this](QPainter &painter, const QRectF &area) {
        const Growth &growth = m_scoreboard.growth();
        const int size = stage().playback.puzzle().size();
        paintGrowth(painter, area, stage().appearance.theme(), growth, size,
                    m_race.standing().reveals(growth.until, size));
    });
    m_table->setObjectName("scoreTable");
    describe(
        *m_table, tr("Table of all methods"),
        tr("The queens that each method places on this puzzle, to its first solution and in all"));
    m_chart->setAccessibleName(tr("Chart"));
    auto *card = new Card;
    auto *layout = new QHBoxLayout(card);
    layout->setContentsMargins(12, 6, 12, 6);
    layout->setSpacing(24);
    layout->addWidget(m_table, 3);
    layout->addWidget(m_chart, 2);
    return card;
}

void ComparePage::buildBar(const Menus &menus)
{
    auto *layout = new QHBoxLayout(m_bar);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->addWidget(new RaceTimeline(m_race, stage().appearance), 1);
    for (QAction *action : menus.actions({"scores", "chartToEnd"}))
        layout->addWidget(makeButton(action, Qt::ToolButtonTextOnly));
}

void ComparePage::follow()
{
    const CurrentView &view = stage().view;
    const Rivals rivals = view[setting::rivals];
    for (std::size_t side = 0; side < rivals.size(); ++side)
        m_menus[side]->show(rivals[side]);
    const bool isInView = view[setting::page] == id();
    if (!isInView || !view[setting::scores])
        m_scoreboard.rest();
    if (!isInView) {
        m_race.rest();
        return;
    }

    const Playback &search = stage().playback;
    m_race.set(search.searchedPuzzle(), rivals);

    m_view->setScene(search.scene(stage().appearance));
    m_scores->setVisible(view[setting::scores]);
    if (view[setting::scores])
        m_scoreboard.set(search.searchedPuzzle(), rivals,
                         view[setting::chartToEnd] ? Until::End : Until::FirstSolution);
    showScores();
}

void ComparePage::showScores()
{
    m_table->setAccessibleDescription(tableText(shownScores()));
    m_chart->setAccessibleDescription(titleOf(m_scoreboard.growth()));
    m_scores->update();
    emit slideChanged();
}

void ComparePage::takeFocus()
{
    m_view->setFocus();
}

std::optional<Page::Showing> ComparePage::showing() const
{
    return Showing{.finish = [this](Slide &slide) {
        slide = raceSlide(stage().playback.scene(stage().appearance), stage().view.forLesson(),
                          m_race.standing(), m_scoreboard.scores(), m_scoreboard.growth());
    }};
}

Scores ComparePage::shownScores() const
{
    return m_scoreboard.scores().during(m_race.standing(), stage().playback.puzzle().size());
}

void ComparePage::goTo(const Goal &goal)
{
    stage().view.showSearch();
    StagePage::goTo(goal);
}

ExportRequest ComparePage::request() const
{
    const CurrentView &view = stage().view;
    return stage().requestFor(std::make_shared<ComparisonDocument>(ComparisonDocument::Content{
        m_race.standing(), view[setting::scores], m_scoreboard.scores(),
        view[setting::chartToEnd] ? Until::End : Until::FirstSolution}));
}

ExportOffer ComparePage::exports() const
{
    ExportOffer offer = StagePage::exports();
    offer.sources << ExportSource{"comparison", tr("The comparison"), request()};
    offer.likeliest = "comparison";
    return offer;
}

std::optional<ExportRequest> ComparePage::clipping() const
{
    ExportRequest shown = request();
    shown.width = 1600;
    return shown;
}

} // namespace nqueens
