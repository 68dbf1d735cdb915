#include "backtracking/searchreel.h"

#include "backtracking/panefigures.h"
#include "core/numbers.h"
#include "core/text.h"
#include "output/skin.h"

namespace nqueens {

QString titleOf(const ExportRequest &request, Count slides, const char *ofOne,
                const char *ofSeveral)
{
    const Count first = request.first;
    const QString title =
        plural(Text::tr, slides == 1 ? ofOne : ofSeveral, request.search->puzzle().size())
            .arg(formatCount(first));
    return slides == 1 ? title : title.arg(formatCount(first + slides - 1));
}

void addC64Facts(std::vector<Slide> &slides, Search &search, const std::vector<Step> &steps,
                 const Task &task)
{
    C64Ledger ledger(search.puzzle().size());
    const bool isModelled = search.puzzle().isEmpty() && search.method().isPlain()
                            && steps.front().number() <= C64Ledger::mostSteps;
    if (isModelled)
        ledger.fill(task, steps.back().number());
    for (std::size_t at = 0; at < slides.size(); ++at) {
        const Step &step = steps[at];
        slides[at].facts = {isModelled ? ledger.readingAt(step) : std::nullopt,
                            step.isLast() ? lastSolution(search, task) : std::vector<Square>()};
    }
}

std::vector<Slide> shotsOf(Search &search, const std::vector<Step> &steps, const Setup &setup,
                           const Step &last, const Task &task)
{
    Scene ofPanes = setup.scene;
    ofPanes.theme = setup.pageTheme;
    const PaneFigures panes(search, ofPanes, setup.view, last, task);
    std::vector<Slide> slides;
    for (const Step &step : steps) {
        slides.push_back({.scene = setup.scene,
                          .position = search.position(step),
                          .label = Text::tr("Step %1").arg(formatCount(step.number())),
                          .pageTheme = setup.pageTheme,
                          .panes = panes.at(step)});
    }
    if (Depiction::of(setup.scene).needsC64Facts())
        addC64Facts(slides, search, steps, task);
    return slides;
}

} // namespace nqueens
