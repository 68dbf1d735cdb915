#include "backtracking/stagepage.h"

#include "backtracking/solutionsdocument.h"
#include "backtracking/stepsdocument.h"
#include "backtracking/tree/treedocument.h"
#include "core/numbers.h"
#include "core/settings.h"

namespace nqueens {

StagePage::StagePage(Stage &stage, QString id, MenuPlace place, const ActionText &text,
                     const Traits &traits)
    : Page(stage.view, std::move(id), place, text, traits), m_stage(stage)
{
    connect(&stage.playback, &Playback::searchChanged, this, &Page::boardSizeChanged);
}

void StagePage::setBoardSize(int size)
{
    if (size <= maxSize && size != m_stage.playback.puzzle().size())
        m_stage.lesson().showSize(size);
}

void StagePage::goTo(const Goal &goal)
{
    if (traits().moves != Moves::AreShown)
        m_stage.view.showSearch();
    m_stage.playback.seek(goal);
}

std::optional<ExportRequest> StagePage::clipping() const
{
    return m_stage.requestFor(std::make_shared<StepsDocument>(), m_stage.playback.place());
}

ExportOffer StagePage::exports() const
{
    const Playback &playback = m_stage.playback;
    const std::optional<Counters> totals = playback.totals();
    const std::optional<Count> steps = totals ? std::optional(totals->steps()) : std::nullopt;
    const std::optional<Count> solutions = totals ? std::optional(totals->solutions) : std::nullopt;
    const Count now = playback.step().number();

    QList<ExportSource> sources{
        {"board", tr("The board at step %1").arg(formatCount(now)),
         m_stage.requestFor(std::make_shared<StepsDocument>(), now), false, steps},
        {"steps", tr("A range of steps"),
         m_stage.requestFor(std::make_shared<StepsDocument>(), std::max<Count>(now, 1),
                            suggestedRange),
         true, steps},
        {"all", tr("All solutions"),
         m_stage.requestFor(std::make_shared<SolutionsDocument>(), 1,
                            solutions.value_or(unlimited)),
         false, solutions},
        {"solutions", tr("A range of solutions"),
         m_stage.requestFor(std::make_shared<SolutionsDocument>(), 1, suggestedRange), true,
         solutions}};

    sources << ExportSource{"tree", tr("The tree at step %1").arg(formatCount(now)),
                            m_stage.requestFor(std::make_shared<TreeDocument>(now))}
            << ExportSource{"wholeTree", tr("The whole tree"),
                            m_stage.requestFor(std::make_shared<TreeDocument>(std::nullopt))};

    return {sources, readSettings("export")["source"].toString()};
}

} // namespace nqueens
