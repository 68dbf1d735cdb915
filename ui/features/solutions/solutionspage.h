#pragma once

#include "backtracking/stage.h"
#include "backtracking/stagepage.h"
#include "features/solutions/solutionfinder.h"
#include "features/solutions/solutiongrid.h"
#include "widgets/page.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace nqueens {

class ProgressStrip;
class SolutionDetail;

// The Solutions page: the filter, the thumbnails and the selected solution.
class SolutionsPage final : public StagePage
{
    Q_OBJECT

public:
    SolutionsPage(Stage &stage, const Menus &menus);
    ~SolutionsPage() override;

    const SolutionBrowser &browser() const { return m_browser; }
    SolutionGrid &grid() const { return *m_grid; }

    void takeFocus() override { m_grid->setFocus(); }
    std::optional<Showing> showing() const override;
    void setPresenting(bool isPresenting) override;
    void goTo(const Goal &goal) override;
    ExportOffer exports() const override;
    std::optional<ExportRequest> clipping() const override;

protected:
    void showEvent(QShowEvent *) override { showCollection(); }

private:
    QWidget *buildList(const Menus &menus);
    void addContextMenu(const Menus &menus);
    void showTypedNumber();
    ExportRequest listed(Count from, Count count, const std::map<Count, Count> &picked = {}) const;
    std::optional<ExportRequest> selected() const;
    void showCollection();
    QString countText() const;
    QString whyEmpty() const;
    void refresh();
    void showInSearch();

    Playback &m_playback;
    Collection &m_collection;
    SolutionBrowser m_browser;
    SolutionGrid *m_grid;
    SolutionDetail *m_detail;
    QWidget *m_filter;
    QLabel *m_count;
    QLineEdit *m_number;
    ProgressStrip *m_progress;
    QToolButton *m_more;
    QLabel *m_found;
    QAction *m_reset;
    std::optional<Count> m_detailed;  // the position that the detail shows
    std::optional<Count> m_activated; // to be shown in the search, once it is read
    // The selection is somebody's choice, and not just the first of the list.
    bool m_isChosen = false;
    SolutionFinder m_finder{stage(), m_browser, *m_grid, *m_detail};
};

} // namespace nqueens
