#pragma once

#include "backtracking/skinview.h"
#include "backtracking/stage.h"
#include "backtracking/stagepage.h"
#include "widgets/announcer.h"
#include "widgets/page.h"

class QSplitter;

namespace nqueens {

class PaneColumn;

class SearchView;
class StatusPanel;

// The search beside its panes, over its timeline.
class SearchPage final : public StagePage
{
    Q_OBJECT

public:
    SearchPage(Stage &stage, const Menus &menus, SkinView *screen);

    void addLinks(const Menus &menus) override;
    void takeFocus() override;
    QWidget *bar() const override;
    std::optional<Showing> showing() const override;
    QList<QWidget *> messages() const override;
    ExportOffer exports() const override;
    QVariantMap savedState() const override;
    void restoreState(const QVariantMap &stored) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    QSplitter *m_split;
    SearchView *m_search;
    PaneColumn *m_panes;
    SkinView *m_screen;
    StatusPanel *m_status;
    Announcer m_announcer;
    std::optional<QByteArray> m_splitWithoutC64;
};

} // namespace nqueens
