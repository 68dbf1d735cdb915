#include "features/search/treepane.h"

#include "backtracking/panesettings.h"
#include "features/search/icicle.h"
#include "features/search/neartree.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QStandardItemModel>

namespace nqueens {
namespace {

constexpr int largestUnfolded = 6;
constexpr double zoomFactor = 1.5;

} // namespace

TreePane::TreePane(Playback &playback, const Appearance &appearance)
    : SearchPane("tree", tr("Tree"), playback, appearance), m_mode(makeChoice("treeMode")),
      m_rejected(makeButton(
          {"treeRejected",
           tr("Rejected squares"),
           tr("Show rejected squares as leaves"),
           {},
           "rejected"},
          [this] { view().set(setting::treeRejected, m_rejected->defaultAction()->isChecked()); })),
      m_views(new QStackedWidget), m_near(new NearTree(playback, appearance)),
      m_icicle(new Icicle(playback, appearance))
{
    describe(*m_mode, tr("View of the tree"), tr("How much of the tree to show"));
    m_mode->addItem(tr("Near view"), "near");
    m_mode->addItem(tr("Every node"), "unfolded");
    m_mode->addItem(tr("Whole search"), "whole");
    m_mode->setItemData(1, tr("The textbook tree, up to size %1").arg(largestUnfolded),
                        Qt::ToolTipRole);
    m_mode->setFocusPolicy(Qt::TabFocus);
    m_rejected->defaultAction()->setCheckable(true);

    const auto zoom = [this](double factor) {
        shownView().zoom(factor, shownView().rect().center());
    };
    addControl(m_mode);
    addControl(m_rejected);
    addControl(
        makeButton({"treeZoomOut", tr("Zoom out"), tr("Zoom out of the tree"), {}, "zoom-out"},
                   [zoom] { zoom(1 / zoomFactor); }));
    addControl(makeButton({"treeZoomIn", tr("Zoom in"), tr("Zoom into the tree"), {}, "zoom-in"},
                          [zoom] { zoom(zoomFactor); }));
    addControl(makeButton({"treeFit", tr("Fit"), tr("Fit the tree into the pane"), {}, "fit"},
                          [this] { shownView().fit(); }));
    m_views->addWidget(m_near);
    m_views->addWidget(m_icicle);

    addContent(m_views);
    connect(m_mode, &QComboBox::currentIndexChanged, this,
            [this] { view().set(setting::tree, static_cast<TreeView>(m_mode->currentIndex())); });
}

NodeView &TreePane::shownView() const
{
    return *static_cast<NodeView *>(m_views->currentWidget());
}

void TreePane::refresh()
{
    const bool isSmall = playback().puzzle().size() <= largestUnfolded;
    static_cast<QStandardItemModel *>(m_mode->model())->item(1)->setEnabled(isSmall);
    const TreeView chosen = view()[setting::tree];
    const TreeView mode = chosen == TreeView::Unfolded && !isSmall ? TreeView::Near : chosen;
    const QSignalBlocker quiet(m_mode);
    m_mode->setCurrentIndex(static_cast<int>(mode));

    const bool isWhole = mode == TreeView::Whole;
    m_rejected->defaultAction()->setEnabled(!isWhole);
    m_rejected->defaultAction()->setChecked(view()[setting::treeRejected]);
    m_near->setDetail(mode == TreeView::Unfolded, view()[setting::treeRejected]);
    m_views->setCurrentIndex(isWhole ? 1 : 0);
    if (isWhole)
        m_icicle->follow();
    else
        m_near->invalidate();
}

} // namespace nqueens
