#pragma once

#include "backtracking/code/listing.h"
#include "features/repair/repairplayer.h"
#include "widgets/pane.h"

namespace nqueens {

class CodeView;

// The method as a program, with the line of the step marked.
class RepairCode final : public Pane
{
    Q_OBJECT

public:
    RepairCode(RepairPlayer &player, const Appearance &appearance);

    const Listing &listing() const { return m_listing; }

protected:
    void refresh() override;

private:
    const RepairPlayer &m_player;
    QComboBox *m_language;
    CodeView *m_code;
    QLabel *m_caveat;
    Listing m_listing;
    bool m_isStale = true;
};

} // namespace nqueens
