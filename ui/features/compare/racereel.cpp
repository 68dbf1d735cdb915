#include "features/compare/racereel.h"

#include "core/text.h"
#include "features/compare/comparesetting.h"
#include "features/compare/race.h"
#include "features/compare/racepainter.h"
#include "features/compare/scorepainter.h"

namespace nqueens {

Slide raceSlide(const Scene &scene, const View &view, const Standing &standing,
                const Scores &scores, const Growth &growth)
{
    const Theme &theme = *scene.theme;
    const int size = scene.puzzle.size();
    Scene bare = scene;
    bare.showsSentence = false;
    Slide slide{.theme = &theme,
                .sentence = scene.showsSentence ? standing.verdict(scene.convention) : Sentence(),
                .board = Figure{
                    .title = Text::tr("Two methods on a board of size %1").arg(size),
                    .paint = [bare, standing](QPainter &painter, const QRectF &area,
                                              double) { paintRace(painter, area, bare, standing); },
                    .size = {600, 340},
                    .aspect = 340.0 / 600}};
    if (!view[setting::scores] || !standing.reveals(Until::FirstSolution, size))
        return slide;
    slide.panes = {{Text::tr("Table of all methods"),
                    [&theme, shown = scores.during(standing, size), rivals = view[setting::rivals]](
                        QPainter &painter, const QRectF &area, double) {
                        paintScores(painter, area, theme, shown, rivals);
                    },
                    {480, 140}},
                   {Text::tr("Chart"),
                    [&theme, growth, size, isRevealed = standing.reveals(growth.until, size)](
                        QPainter &painter, const QRectF &area, double) {
                        paintGrowth(painter, area, theme, growth, size, isRevealed);
                    },
                    {420, 160}}};
    return slide;
}

std::vector<Slide> RaceReel::slides(Count first, Count, const SlideLook &look, const Task &task)
{
    const Puzzle &puzzle = look.scene.puzzle;
    const Rivals rivals = look.view[setting::rivals];
    const Standing standing = standingAt(puzzle, rivals, first, task);
    Growth growth{look.view[setting::chartToEnd] ? Until::End : Until::FirstSolution};
    if (look.view[setting::scores] && standing.reveals(Until::FirstSolution, puzzle.size())) {
        m_scores = Scores::measure(puzzle, m_scores, task.quiet());
        growth = Growth::measure(rivals, growth.until, task.quiet());
    }
    return {raceSlide(look.scene, look.view, standing, m_scores, growth)};
}

} // namespace nqueens
