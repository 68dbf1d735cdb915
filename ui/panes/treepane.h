#pragma once

#include "panes/pane.h"

class QComboBox;
class QStackedWidget;

namespace nqueens {

class Icicle;
class NearTree;
class NodeView;

class TreePane final : public Pane
{
    Q_OBJECT

public:
    TreePane(Playback &playback, const Appearance &appearance);

    QVariantMap settings() const override;
    void applySettings(const QVariantMap &view) override;

protected:
    void refresh() override;

private:
    NodeView &shownView() const;

    QComboBox *m_mode;
    QToolButton *m_rejected;
    QStackedWidget *m_views;
    NearTree *m_near;
    Icicle *m_icicle;
    bool m_owesUnfolded = false; // It was chosen, and the board is too large for it.
};

} // namespace nqueens
