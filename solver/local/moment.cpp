#include "local/moment.h"

#include "local/rule.h"

namespace nqueens::local {

std::shared_ptr<const Sight> Viewer::sight(Count number, const Patch &patch)
{
    return lookAt(number, [&](const Replay &replay) {
        if (!m_sight || m_sight->number != number || m_sight->patch != patch)
            m_sight = std::make_shared<Sight>(replay, patch, m_sight.get());
        return m_sight;
    });
}

Moment::Moment(std::shared_ptr<Viewer> viewer, Count stepNumber)
    : number(stepNumber), step(viewer->recording()->steps().at(number)),
      previous(viewer->recording()->steps()[number > 0 ? number - 1 : 0]),
      restarts(viewer->recording()->restartsBy(number)), m_viewer(std::move(viewer))
{
    const bool isAnnealing = setup().method == RepairMethod::Anneal;
    if (isAnnealing)
        temperature = recording().temperatureAt(number);
    if (step.isFreshBoard())
        return;
    m_viewer->lookAt(number - 1, [&](const Replay &replay) {
        const Board &before = replay.board();
        attacksOnOrigin = before.attacksOn(step.origin());
        attacksOnTarget = before.attacksOn(step.target());
        if (step.isOwnMove && setup().method == RepairMethod::Hill) {
            BestMoves best(setup(), before);
            bestOnOffer = best.pairs;
            bestMoves = std::move(best.targets);
        } else if (step.isOwnMove) {
            bestOnOffer = leastAttacksIn(step.row, setup(), before);
        }
    });
    if (isAnnealing)
        chance = chanceOfMove(attacksOnTarget - attacksOnOrigin, temperature);
}

std::shared_ptr<const Sight> Moment::sight(const Patch &patch) const
{
    return m_viewer->sight(number, patch);
}

Columns Moment::columns() const
{
    return m_viewer->lookAt(number, [](const Replay &replay) { return replay.board().columns(); });
}

Square Moment::queen(int row) const
{
    return m_viewer->lookAt(number,
                            [&](const Replay &replay) { return replay.board().queen(row); });
}

} // namespace nqueens::local
