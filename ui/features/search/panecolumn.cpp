#include "features/search/panecolumn.h"

#include "features/search/codepane.h"
#include "features/search/statisticspane.h"
#include "features/search/treepane.h"

#include <QBoxLayout>
#include <QSplitter>

namespace nqueens {
namespace {

constexpr int leastPaneHeight = 225;

} // namespace

PaneColumn::PaneColumn(Stage &stage, const Menus &menus)
    : m_view(stage.view), m_transports(stage.transports), m_tabs(makeRow({})),
      m_stack(new QSplitter(Qt::Vertical))
{
    m_stack->setChildrenCollapsible(false);
    m_stack->setHandleWidth(8);
    // The window's height decides how many panes show, so they must not set its least height.
    m_stack->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_tabs->setObjectName("paneTabs");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 8, 8);
    layout->setSpacing(4);
    layout->addWidget(m_tabs);
    layout->addWidget(m_stack, 1);
    add(new TreePane(stage.playback, stage.appearance), tr("Show the search tree"), Qt::Key_T,
        menus);
    add(new CodePane(stage.playback, stage.appearance), tr("Show the code and its call stack"),
        Qt::Key_C, menus);
    add(new StatisticsPane(stage.playback, stage.appearance), tr("Show what pruning saves"),
        Qt::Key_I, menus);
    m_view.watch({&setting::panes}, this, [this] { followView(); });
    followView();
}

void PaneColumn::add(Pane *pane, const QString &tip, const QKeySequence &key, const Menus &menus)
{
    const QString id = pane->objectName();
    const QByteArray actionId = "pane." + id.toUtf8();
    QAction *toggle = addToggle(
        menus[Section::Panes], {actionId.constData(), pane->title(), tip, {key}}, *this,
        &PaneColumn::rearranged, [this, id] { return shownPanes().contains(id); },
        [this, id](bool on) { setOpen(id, on); });
    connect(pane, &Pane::closeRequested, toggle, &QAction::trigger);
    if (!pane->actions().isEmpty()) {
        QMenu &own = addSubmenu(menus[Section::PaneMenus], tr("%1 pane").arg(pane->title()));
        own.addActions(pane->actions());
        own.menuAction()->setEnabled(false);
        connect(toggle, &QAction::toggled, own.menuAction(), &QAction::setEnabled);
    }
    const QByteArray tabId = "paneTab." + id.toUtf8();
    QToolButton *tab =
        makeButton({tabId.constData(), pane->title(), tip}, [this, id] { bringToFront(id); });
    tab->defaultAction()->setCheckable(true);
    tab->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_tabs->layout()->addWidget(tab);
    m_tabOf[pane] = tab;
    m_stack->addWidget(pane);
    m_panes << pane;
}

QStringList PaneColumn::shownPanes() const
{
    QStringList ids;
    for (const Pane *pane : m_panes) {
        if (m_view[setting::panes].contains(pane->objectName()))
            ids << pane->objectName();
    }
    return ids;
}

void PaneColumn::setOpen(const QString &id, bool isOpen)
{
    // The key of a pane behind a tab must not close it unseen.
    const Transports::Own *own = m_transports.ownInView();
    const bool isShownHere = own != nullptr && own->panes.contains(id);
    if (!isOpen && !isShownHere && hasTabs() && m_open.last() != id) {
        bringToFront(id);
        m_view.showSearch();
        return;
    }
    QStringList ids = shownPanes();
    ids.removeAll(id);
    m_view.set(setting::panes, isOpen ? ids << id : ids);
    if (!isShownHere)
        m_view.showSearch();
}

void PaneColumn::followView()
{
    const QStringList shown = shownPanes();
    m_open.removeIf([&](const QString &id) { return !shown.contains(id); });
    m_open << shown;
    m_open.removeDuplicates();
    arrange();
    setVisible(!shown.isEmpty());
    m_stack->setSizes(QList<int>(m_panes.size(), 1000));
    emit rearranged();
}

void PaneColumn::bringToFront(const QString &id)
{
    if (m_open.removeOne(id))
        m_open << id;
    arrange();
}

bool PaneColumn::hasTabs() const
{
    return m_open.size() > 1 && height() < m_open.size() * leastPaneHeight;
}

void PaneColumn::arrange()
{
    m_tabs->setVisible(hasTabs());
    for (Pane *pane : std::as_const(m_panes)) {
        const bool isOpen = m_open.contains(pane->objectName());
        const bool isInFront = isOpen && m_open.last() == pane->objectName();
        pane->setVisible(hasTabs() ? isInFront : isOpen);
        m_tabOf[pane]->setVisible(isOpen);
        m_tabOf[pane]->defaultAction()->setChecked(isInFront);
    }
}

void PaneColumn::resizeEvent(QResizeEvent *)
{
    arrange();
}

} // namespace nqueens
