#pragma once

#include "backtracking/playback.h"
#include "features/search/searchpane.h"
#include "widgets/appearance.h"

class QComboBox;
class QStackedWidget;

namespace nqueens {

class Icicle;
class NearTree;
class NodeView;

class TreePane final : public SearchPane
{
    Q_OBJECT

public:
    TreePane(Playback &playback, const Appearance &appearance);

protected:
    void refresh() override;

private:
    NodeView &shownView() const;

    QComboBox *m_mode;
    QToolButton *m_rejected;
    QStackedWidget *m_views;
    NearTree *m_near;
    Icicle *m_icicle;
};

} // namespace nqueens
