#include "panes/panecolumn.h"

#include "panes/codepane.h"
#include "panes/statisticspane.h"
#include "panes/treepane.h"

namespace nqueens {

PaneColumn::PaneColumn(Playback &playback, const Appearance &appearance, QMenu &menu,
                       QAction *before)
    : QSplitter(Qt::Vertical)
{
    setChildrenCollapsible(false);
    setHandleWidth(8);
    setContentsMargins(0, 8, 8, 8);
    add(new TreePane(playback, appearance), tr("Show the search tree"), Qt::Key_T, menu, before);
    add(new CodePane(playback, appearance), tr("Show the code and its call stack"), Qt::Key_C, menu,
        before);
    add(new StatisticsPane(playback, appearance), tr("Show what pruning saves"), Qt::Key_I, menu,
        before);
    for (qsizetype at = 0; at < m_panes.size(); ++at) {
        if (m_panes[at]->actions().isEmpty())
            continue;
        auto *own = new QMenu(tr("%1 pane").arg(m_panes[at]->title()), &menu);
        own->addActions(m_panes[at]->actions());
        own->setToolTipsVisible(true);
        QAction *entry = menu.insertMenu(before, own);
        entry->setEnabled(false);
        connect(m_toggles[at], &QAction::toggled, entry, &QAction::setEnabled);
    }
    hide();
}

void PaneColumn::add(Pane *pane, const QString &tip, QKeySequence key, QMenu &menu, QAction *before)
{
    const QByteArray id = "pane." + pane->objectName().toUtf8();
    QAction *toggle = addCommand(menu, {id.constData(), pane->title(), tip, {std::move(key)}}, {});
    menu.insertAction(before, toggle);
    toggle->setCheckable(true);
    connect(toggle, &QAction::toggled, this, [this, toggle] { showChosen(toggle); });
    connect(toggle, &QAction::triggered, this, &PaneColumn::opened);
    connect(pane, &Pane::closeRequested, toggle, &QAction::toggle);
    addWidget(pane);
    pane->hide();
    m_panes << pane;
    m_toggles << toggle;
}

void PaneColumn::showChosen(const QAction *latest)
{
    for (qsizetype at = 0; at < m_panes.size(); ++at) {
        if (m_showsOnlyOne && latest->isChecked() && m_toggles[at] != latest)
            m_toggles[at]->setChecked(false);
        m_panes[at]->setVisible(m_toggles[at]->isChecked());
    }
    setVisible(std::ranges::any_of(m_toggles, &QAction::isChecked));
    setSizes(QList<int>(m_panes.size(), 1000));
}

void PaneColumn::setShowsOnlyOne(bool onlyOne)
{
    if (std::exchange(m_showsOnlyOne, onlyOne) == onlyOne)
        return;
    if (const auto first = std::ranges::find_if(m_toggles, &QAction::isChecked);
        first != m_toggles.end())
        showChosen(*first);
}

QVariantMap PaneColumn::settings() const
{
    QVariantMap view;
    QStringList open;
    for (qsizetype at = 0; at < m_panes.size(); ++at) {
        view.insert(m_panes[at]->settings());
        if (m_toggles[at]->isChecked())
            open << m_panes[at]->objectName();
    }
    view["panes"] = open;
    return view;
}

void PaneColumn::applySettings(const QVariantMap &view)
{
    for (qsizetype at = 0; at < m_panes.size(); ++at) {
        m_panes[at]->applySettings(view);
        if (view.contains("panes"))
            m_toggles[at]->setChecked(
                view["panes"].toStringList().contains(m_panes[at]->objectName()));
    }
}

} // namespace nqueens
