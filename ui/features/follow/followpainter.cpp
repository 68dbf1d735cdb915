#include "features/follow/followpainter.h"

#include "backtracking/boardpainter.h"
#include "core/text.h"
#include "features/follow/follownarrator.h"
#include "follow/replay.h"

namespace nqueens {
namespace {

using follow::Finding;

void paintFindings(BoardCanvas &canvas, const Theme &theme, const std::vector<Finding> &findings)
{
    for (const Finding &finding : findings) {
        if (finding.kind == Finding::Kind::Skipped) {
            canvas.fillSquare(finding.square, theme.boardAttackSoft);
            canvas.frameSquareDashed(finding.square, theme.boardAttack);
            canvas.drawGhost(finding.square, theme.boardAttack);
        } else if (finding.kind == Finding::Kind::Repeated) {
            canvas.frameSquare(finding.square, theme.boardAttack);
        } else {
            canvas.drawConflicts({{finding.other, finding.square}});
        }
    }
    canvas.frameBoard(theme.boardAttack);
}

BoardPicture findingPicture(const follow::Followed &followed, const Scene &scene,
                            std::span<const Finding> atStep)
{
    const Finding &first = atStep.front();
    std::vector<Finding> shown;
    std::ranges::copy_if(atStep, std::back_inserter(shown),
                         [&](const Finding &each) { return each.node == first.node; });
    BoardPicture picture{.scene = scene,
                         .under = [scene, shown](QPainter &painter, const BoardLayout &layout) {
                             paintCoordinates(painter, layout, scene, shown.front().square.row);
                             BoardCanvas canvas(painter, layout.board, scene);
                             paintFindings(canvas, *scene.theme, shown);
                         }};
    // The queen that was placed next is what shows that the attacked one is kept.
    const bool wentOn = first.kind == Finding::Kind::Attacked;
    for (const Square queen :
         followed.trail.queensAt(wentOn ? followed.trail.steps[first.step].node : first.node))
        picture.queens.push_back({queen});
    for (const Finding &finding : shown) {
        if (finding.kind == Finding::Kind::Attacked || finding.kind == Finding::Kind::LeftBehind)
            picture.ring(std::vector{finding.other, finding.square});
    }
    return picture;
}

} // namespace

Scene sceneFor(const follow::Followed &followed, Scene usual, bool takesNumbering)
{
    using enum follow::Printout::Form;
    usual.puzzle = Puzzle(std::max(1, followed.size()));
    usual.convention = conventionFor(followed, usual.convention);
    if (takesNumbering && followed.form != Grids)
        usual.convention.numbering = followed.form == Chess ? Numbering::Chess
                                     : followed.trail.reading.origin.column == 0
                                         ? Numbering::FromZero
                                         : Numbering::FromOne;
    return usual;
}

BoardPicture followPicture(const follow::Followed &followed, const Scene &scene, const Frame &frame)
{
    const std::span<const Finding> findings = findingsAt(followed, frame.after.number);
    Frame said = frame;
    if (!said.haste.overview)
        said.haste.overview = FollowNarrator(followed, scene.convention).describe(frame.after);
    if (findings.empty() || frame.haste.isBlurred)
        return searchPicture(scene, said);
    BoardPicture picture = findingPicture(followed, scene, findings);
    picture.sentence = *said.haste.overview;
    return picture;
}

QList<Counter> followCounters(const follow::Followed &followed, const Position &position)
{
    return {Counter::upTo(Narrator::counterName("placed"), position.counters.placed,
                          followed.trail.nodes.size()),
            Counter::upTo(Narrator::counterName("solutions"), position.counters.solutions,
                          followed.trail.solutionSteps.size()),
            Counter::outOf(Text::tr("Findings"), findingsUpTo(followed, position.number).size(),
                           followed.findings().size())};
}

ShelfLayout followShelf(const QRectF &area, const follow::Followed &followed,
                        const Position &position)
{
    return {area, followed.size(), position.counters.solutions,
            followed.trail.solutionSteps.size()};
}

void paintFollowShelf(QPainter &painter, const QRectF &area, const Scene &scene,
                      const follow::Followed &followed, const Position &position)
{
    const follow::Trail &trail = followed.trail;
    const ShelfLayout shelf = followShelf(area, followed, position);
    ShelvedBoards boards;
    for (const ShelfLayout::Cell &cell : shelf.cells())
        boards[cell.number] =
            trail.queensAt(trail.steps[trail.solutionSteps[cell.number - 1]].node);
    shelf.paint(painter, scene, boards, position.solution);
}

} // namespace nqueens
