#include "features/follow/followreel.h"

#include "backtracking/panefigures.h"
#include "backtracking/panesettings.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/follow/outputpainter.h"
#include "follow/replay.h"

namespace nqueens {

FollowReel::FollowReel(SharedOutput followed, KeptOutput kept, bool takesNumbering)
    : m_followed(std::move(followed)), m_kept(std::move(kept)), m_takesNumbering(takesNumbering)
{}

Count FollowReel::reach(Count place, const Task &)
{
    return std::min(place, m_followed->lastStep());
}

std::vector<Figure> FollowReel::panesAt(Count step, const Scene &scene, const SlideLook &look) const
{
    // Where the panes are chosen, the output stands in place of the tree.
    const QStringList names = look.view[setting::panes];
    const bool hasFault =
        !m_kept.code.isEmpty()
        && (look.view[setting::showsFault] || (look.arePanesChosen && names.contains("code")));
    std::vector<Figure> panes;
    if (hasFault && (!look.arePanesChosen || !names.isEmpty()))
        panes.push_back(faultFigure(*scene.theme, m_kept));
    else if (!look.arePanesChosen || !names.isEmpty())
        panes.push_back(outputFigure(outputTitle(m_kept), *scene.theme, m_followed, step));
    if (!look.arePanesChosen && names.contains("tree"))
        panes.push_back(treePaneFigure(
            scene, outlineAt(*m_followed, step, look.view[setting::treeRejected]), step));
    return panes;
}

std::vector<Slide> FollowReel::slides(Count first, Count count, const SlideLook &look,
                                      const Task &task)
{
    Scene scene = sceneFor(*m_followed, look.scene, m_takesNumbering);
    scene.theme = look.pageTheme;
    const Count last = m_followed->lastStep();
    std::vector<Slide> slides;
    Frame frame = Frame::still(positionAt(*m_followed, first));
    for (Count step = first; step <= last && slides.size() < count; ++step) {
        task.throwIfCancelled();
        frame = {frame.after, positionAt(*m_followed, step)};
        Slide &slide = slides.emplace_back(
            Slide::ofBoard([followed = m_followed, scene, frame](double fraction) {
                return followPicture(*followed, scene, {frame.before, frame.after, fraction});
            }));
        const bool hasFinding = !findingsAt(*m_followed, step).empty();
        const auto secondsAt = [&](Speed speed) {
            // A finding stays in view as long as a solution does.
            return dwellSeconds(hasFinding ? Event::Solution : frame.after.event,
                                speed.rateAt(static_cast<double>(step), static_cast<double>(last)));
        };
        slide.label = Text::tr("Step %1").arg(formatCount(step));
        slide.counters = Counter::inOneLine(followCounters(*m_followed, frame.after));
        slide.panes = panesAt(step, scene, look);
        slide.kind = hasFinding ? -1 : static_cast<int>(frame.after.event);
        slide.seconds = secondsAt(look.speed);
        slide.guidedSeconds = secondsAt(Speed::guided());
    }
    return slides;
}

} // namespace nqueens
