#pragma once

#include "features/solutions/solutionbrowser.h"
#include "widgets/appearance.h"
#include "widgets/boardview.h"
#include "widgets/controls.h"

class QCheckBox;

namespace nqueens {

// Narrows the gallery: a small board to put queens on, which is also the heat map.
class FilterPanel final : public Card
{
    Q_OBJECT

public:
    FilterPanel(const Playback &playback, SolutionBrowser &browser, const Appearance &appearance);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();

    SolutionBrowser &m_browser;
    BoardView *m_board = nullptr;
    QCheckBox *m_classes;
    QCheckBox *m_symmetric;
    QCheckBox *m_heat;
    QLabel *m_legend;
    QToolButton *m_clear;
};

} // namespace nqueens
