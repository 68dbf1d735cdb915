#include "features/search/searchpage.h"

#include "features/search/invitation.h"
#include "features/search/panecolumn.h"
#include "features/search/searchboard.h"
#include "features/search/searchview.h"
#include "features/search/sides.h"
#include "features/search/statuspanel.h"

#include "backtracking/searchreel.h"
#include <QBoxLayout>
#include <QSplitter>

namespace nqueens {
namespace {

constexpr int doubledScreenWidth = 648;

} // namespace

SearchPage::SearchPage(Stage &stage, const Menus &menus, SkinView *screen)
    : StagePage(stage, setting::searchPage, menus[Section::Pages],
                {"showSearch", tr("&Search"), tr("Watch the search"), {Qt::CTRL | Qt::Key_1}},
                {.moves = Moves::AreShown}),
      m_split(new QSplitter), m_search(new SearchView(stage.playback, stage.appearance, screen)),
      m_panes(new PaneColumn(stage, menus)), m_screen(screen),
      m_status(new StatusPanel(stage.playback, stage.appearance, *screen,
                               addOwnMenu(menus[Section::PaneMenus], tr("Time&line")),
                               menus.actions({"count"}) + screen->actions()
                                   + menus.actionsIn(Section::Panes)))
{
    m_split->addWidget(m_search);
    m_split->addWidget(m_panes);
    m_split->setChildrenCollapsible(false);
    m_split->setSizes({1000, 1000});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_split, 1);

    QAction *why = addCommand(menus[Section::SearchOptions],
                              {"explainStrike",
                               tr("Wh&y is it struck out?"),
                               tr("Go to the next struck square, and say why it is ruled out"),
                               {Qt::Key_W}},
                              [this] { m_search->board().explainNextStrike(); });
    const auto offerWhy = [this, why, &stage] {
        why->setEnabled(!stage.playback.position().strikes.empty() && !stage.view[setting::c64]
                        && stage.view[setting::page] == id());
    };
    connect(&stage.playback, &Playback::stepped, why, offerWhy);
    connect(&stage.view, &CurrentView::changed, why, offerWhy);
    offerWhy();

    stage.view.watch({&setting::c64}, this, [this] { arrange(); });
    connect(screen, &SkinView::pictureChanged, this, &Page::slideChanged);
    connect(m_panes, &PaneColumn::rearranged, this, &SearchPage::arrange, Qt::QueuedConnection);
    connect(&stage.playback, &Playback::stepped, this,
            [this] { m_announcer.announceLater(m_search->shown()); });
    arrange();
}

void SearchPage::addLinks(const Menus &menus)
{
    new Invitation(stage(), menus, *m_search);
    new Sides(stage(), menus, m_search->board());
}

void SearchPage::takeFocus()
{
    m_search->shown().setFocus();
}

QWidget *SearchPage::bar() const
{
    return m_status;
}

std::optional<Page::Showing> SearchPage::showing() const
{
    const Playback &playback = stage().playback;
    Showing shown{std::make_shared<SearchReel>(playback.search())};
    if (stage().view[setting::c64]) {
        shown.finish = [this, &playback](Slide &slide) {
            slide.board = m_screen->figure();
            slide.sentence = playback.sentence();
            if (const QString remark = m_screen->remark(); !remark.isEmpty())
                slide.sentence.detail = remark;
        };
    } else if (!playback.isAtEnd() || playback.step().counters.solutions == 0) {
        shown.board = &m_search->board();
    }
    return shown;
}

QList<QWidget *> SearchPage::messages() const
{
    return m_status->messages();
}

ExportOffer SearchPage::exports() const
{
    ExportOffer offer = StagePage::exports();
    if (const Step &step = stage().playback.step(); step.isLast() && step.counters.solutions > 0)
        offer.likeliest = "all";
    return offer;
}

QVariantMap SearchPage::savedState() const
{
    return {{"split", m_splitWithoutC64.value_or(m_split->saveState())}};
}

void SearchPage::restoreState(const QVariantMap &stored)
{
    m_split->restoreState(stored["split"].toByteArray());
}

void SearchPage::resizeEvent(QResizeEvent *)
{
    arrange();
}

void SearchPage::arrange()
{
    const bool isC64 = stage().view[setting::c64];
    // The C64 screen grows only by whole steps, so a few pixels can double it.
    const int rest = width() - doubledScreenWidth - m_split->handleWidth();
    if (isC64 && m_split->sizes().first() < doubledScreenWidth
        && rest >= m_panes->minimumSizeHint().width()) {
        m_splitWithoutC64 = m_splitWithoutC64.value_or(m_split->saveState());
        m_split->setSizes({doubledScreenWidth, rest});
    } else if (!isC64 && m_splitWithoutC64) {
        m_split->restoreState(*m_splitWithoutC64);
        m_splitWithoutC64.reset();
    }
}

} // namespace nqueens
