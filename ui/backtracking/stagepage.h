#pragma once

#include "backtracking/stage.h"
#include "board/square.h"
#include "output/offer.h"
#include "widgets/actions.h"
#include "widgets/page.h"

namespace nqueens {

// A page that is about the search's puzzle. Unless it says otherwise, it steps through the search
// and exports that.
class StagePage : public Page
{
    Q_OBJECT

public:
    const Transport &transport() const override { return m_stage.playback; }
    void goTo(const Goal &goal) override;
    Size boardSize() const override { return {m_stage.playback.puzzle().size()}; }
    void setBoardSize(int size) override;

    ExportOffer exports() const override;
    std::optional<ExportRequest> clipping() const override;

protected:
    static constexpr Count suggestedRange = 20;

    StagePage(Stage &stage, QString id, MenuPlace place, const ActionText &text,
              const Traits &traits);

    Stage &stage() const { return m_stage; }

private:
    Stage &m_stage;
};

} // namespace nqueens
