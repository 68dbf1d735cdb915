#include "follow/cause.h"

namespace nqueens::follow {
namespace {

Cause untestedLine(const Trail &trail, const std::vector<Finding> &findings)
{
    bool isColumn = false;
    bool isFalling = false;
    bool isRising = false;
    for (const Finding &finding : findings) {
        for (const Square queen : trail.queensAt(trail.nodes[finding.node].parent)) {
            const int down = finding.square.row - queen.row;
            const int across = finding.square.column - queen.column;
            isColumn = isColumn || across == 0;
            isFalling = isFalling || across == down;
            isRising = isRising || across == -down;
        }
    }
    if (isColumn)
        return isFalling || isRising ? Cause::None : Cause::ColumnUntested;
    return isFalling && isRising ? Cause::DiagonalsUntested
           : isFalling           ? Cause::FallingUntested
                                 : Cause::RisingUntested;
}

Cause shortLoop(const Trail &trail, const std::vector<Finding> &findings)
{
    Mask used = 0;
    for (const Trail::Node &node : std::span(trail.nodes).subspan(1))
        used |= maskOf(node.spot.square().column);
    Mask skipped = 0;
    for (const Finding &finding : findings)
        skipped |= maskOf(finding.square.column);
    return firstColumn(skipped) > lastColumn(used)   ? Cause::LoopEndsEarly
           : lastColumn(skipped) < firstColumn(used) ? Cause::LoopStartsLate
                                                     : Cause::None;
}

} // namespace

Cause causeOf(const Trail &trail, const std::vector<Finding> &findings)
{
    if (findings.empty())
        return Cause::None;
    const auto areAll = [&](Finding::Kind kind) {
        return std::ranges::count(findings, kind, &Finding::kind) == std::ssize(findings);
    };
    if (areAll(Finding::Kind::Attacked))
        return untestedLine(trail, findings);
    if (areAll(Finding::Kind::LeftBehind))
        return Cause::NeverLifted;
    if (std::ranges::all_of(findings, &Finding::isMirrored))
        return Cause::Mirror;
    const auto isFirstQueen = [&](const Finding &each) {
        return trail.nodes[each.node].parent == 0;
    };
    if (areAll(Finding::Kind::Repeated) && std::ranges::all_of(findings, isFirstQueen))
        return Cause::RunTwice;
    return areAll(Finding::Kind::Skipped) ? shortLoop(trail, findings) : Cause::None;
}

} // namespace nqueens::follow
