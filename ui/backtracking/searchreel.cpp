#include "backtracking/searchreel.h"

#include "backtracking/boardpainter.h"
#include "backtracking/pacer.h"
#include "backtracking/panefigures.h"
#include "backtracking/shelf.h"
#include "core/numbers.h"
#include "core/text.h"
#include "show/clock.h"

#include "backtracking/narrator.h"
#include "show/transport.h"
#include <utility>

namespace nqueens {

namespace {

QList<Counter> countersAt(const Step &step)
{
    QList<Counter> all;
    for (const auto &[key, value] : namedCounters)
        all << Counter{Narrator::counterName(key), formatCount(step.counters.*value)};
    return all;
}

} // namespace

Count SearchReel::reach(Count place, const Task &task)
{
    const Goal goal{.step = place};
    if (!m_search->covers(goal) && !m_search->seekNearby(goal, {}))
        m_search->build(task, goal);
    const Step step = m_search->seek(goal, task);
    m_furthest = std::ranges::max(m_furthest, step, {}, &Step::number);
    return step.number();
}

std::vector<Slide> SearchReel::slides(Count first, Count count, const SlideLook &look,
                                      const Task &task)
{
    std::vector<Step> steps{m_search->seek({.step = first}, task)};
    for (const auto cursor = m_search->cursor(steps.front());
         steps.size() < count && cursor->forward();)
        steps.push_back(cursor->step());
    return slidesOf(*m_search, steps, look, m_furthest, task);
}

std::vector<Slide> slidesOf(Search &search, const std::vector<Step> &steps, const SlideLook &look,
                            const Step &last, const Task &task)
{
    Scene ofPanes = look.scene;
    ofPanes.theme = look.pageTheme;
    const PaneFigures panes(search, ofPanes, look.view, last, task);
    std::vector<Slide> slides;
    const Pacer pacer(search);
    Frame frame = Frame::still(search.position(steps.front()));
    for (const Step &step : steps) {
        const Position position = search.position(step);
        const double seconds = pacer.secondsAt(step, look.speed);
        const Haste::Pace pace{pacer.rateAt(step, look.speed), seconds,
                               slides.empty() ? 0 : slides.back().seconds};
        const bool isHurried = look.isFilm && look.speed.isGuided() && &step != &steps.back();
        frame = {frame.after, position, 1,
                 isHurried ? frame.haste.next(search, step, position, look.scene.convention, pace)
                           : Haste()};
        Slide &slide = slides.emplace_back(step.isLast() && step.counters.solutions > 0
                                                   && look.scene.showsMarks
                                               ? shelfSlide(search, step, look.scene, task)
                                               : searchSlide(look.scene, frame));
        slide.theme = look.pageTheme;
        slide.label = Text::tr("Step %1").arg(formatCount(step.number()));
        slide.counters = Counter::inOneLine(countersAt(step));
        slide.panes = panes.at(step);
        slide.seconds = seconds;
        slide.guidedSeconds = pacer.secondsAt(step, Speed::guided());
    }
    if (look.skin != nullptr)
        look.skin->dress(slides, look.scene, search, steps, task);
    return slides;
}

} // namespace nqueens
