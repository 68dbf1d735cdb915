#include "backtracking/movingqueens.h"

#include <cmath>
#include <numbers>

namespace nqueens {
namespace {

constexpr double liftInHand = 0.45;

// The queen that a step is about, as she is at rest.
std::optional<Piece> moverOf(const Scene &scene, const Position &position)
{
    const Theme &theme = *scene.theme;
    if (!position.square || scene.puzzle.isGiven(*position.square))
        return std::nullopt;
    Piece queen{.square = *position.square, .colour = theme.queen};
    if (position.event == Event::Remove) {
        queen.lift = liftInHand;
        queen.colour = theme.boardAccent;
    } else if (position.event == Event::Reject) {
        queen.colour = theme.isForPaper() ? theme.boardAttack
                                          : blend(theme.boardAttack, theme.boardAttackSoft, 0.2);
    }
    // Between two marks that touch her square, she needs less room.
    if (const std::optional<Square> attacker = position.attacker)
        queen.crowding = std::abs(attacker->row - queen.square.row) == 1 ? 1 : 0;
    queen.isOutline = theme.isForPaper() && position.event != Event::Place;
    return queen;
}

// Where a mover comes from or goes to, in a step that is not about her: her own square if she
// stands there, or else thin air a little further along the row.
Piece offStage(const Piece &mover, const Scene &scene, const Position &position, double along)
{
    if (position.hasQueenOn(mover.square))
        return {.square = mover.square, .colour = scene.theme->queen};
    return {.square = mover.square,
            .lift = liftInHand,
            .opacity = 0,
            .shift = along,
            .colour = scene.theme->queen};
}

Piece between(const Piece &from, const Piece &to, double fraction)
{
    const double way = easedOut(std::min(1.0, fraction / 0.7));
    const double distance = from.square.column + from.shift - to.square.column;
    const bool slides = from.square != to.square;
    Piece queen = to;
    queen.shift = std::lerp(distance, to.shift, way);
    queen.lift =
        std::lerp(from.lift, to.lift, way) + (slides ? 0.3 * std::sin(std::numbers::pi * way) : 0);
    queen.opacity = std::lerp(from.opacity, to.opacity, way);
    queen.crowding = std::lerp(from.crowding, to.crowding, way);
    queen.colour = blend(from.colour, to.colour, way);
    return queen;
}

// She arrives in her own colour, and then the attack strikes her and turns her back.
void recoil(Piece &queen, const Scene &scene, const Position &after, double fraction)
{
    const double struck = std::clamp((fraction - 0.55) / 0.45, 0.0, 1.0);
    const double away = after.attacker->column > queen.square.column ? -1 : 1;
    queen.colour =
        blend(scene.theme->queen, moverOf(scene, after)->colour, std::min(1.0, 3 * struck));
    queen.shift += away * 0.14 * std::sin(2 * std::numbers::pi * struck) * (1 - struck);
}

std::vector<Piece> moversOf(const Scene &scene, const Frame &frame)
{
    const double fraction = frame.firstStageFraction();
    const std::optional<Piece> was = moverOf(scene, frame.before);
    const std::optional<Piece> is = moverOf(scene, frame.after);
    const double onwards = frame.after.method.order != Order::Left     ? 0
                           : frame.after.number >= frame.before.number ? 1
                                                                       : -1;
    const bool isSameQueen = was && is && was->square.row == is->square.row;
    std::vector<Piece> movers;
    if (was && !isSameQueen && fraction < 1)
        movers.push_back(between(*was, offStage(*was, scene, frame.after, onwards), fraction));
    if (is)
        movers.push_back(
            fraction >= 1
                ? *is
                : between(isSameQueen ? *was : offStage(*is, scene, frame.before, -onwards), *is,
                          fraction));
    if (is && frame.after.attacker && fraction < 1)
        recoil(movers.back(), scene, frame.after, fraction);
    return movers;
}

} // namespace

double easedOut(double fraction)
{
    return 1 - std::pow(1 - fraction, 3);
}

std::vector<Piece> queensOf(const Scene &scene, const Frame &frame)
{
    const double eased = easedOut(frame.firstStageFraction());
    const double hop = frame.after.event == Event::Solution && frame.fraction < 1
                           ? 0.4 * std::sin(std::numbers::pi * frame.fraction)
                           : 0;
    const Haste &haste = frame.haste;
    const std::vector<Piece> movers =
        haste.isBlurred ? std::vector<Piece>() : moversOf(scene, frame);
    std::vector<Piece> queens;
    // After a jump, the queens that only one of the two steps has drop in or lift out.
    const auto add = [&](Square square, double opacity) {
        const bool was = frame.before.hasQueenOn(square);
        const bool is = frame.after.hasQueenOn(square);
        if (!scene.puzzle.isGiven(square)
            && std::ranges::count(movers, square, &Piece::square) == 0)
            queens.push_back({.square = square,
                              .lift = hop + std::lerp(was ? 0.0 : 1.0, is ? 0.0 : 1.0, eased),
                              .opacity = opacity
                                         * (was == is ? 1
                                            : is      ? eased
                                                      : 1 - eased)});
    };
    for (const Square queen : frame.before.queens) {
        const bool hasSlid = queen == frame.before.square && !movers.empty();
        if (eased < 1 && !frame.after.hasQueenOn(queen) && !hasSlid)
            add(queen, 1);
    }
    for (std::size_t at = 0; at < frame.after.queens.size(); ++at)
        add(frame.after.queens[at],
            haste.isBlurred && scene.showsTrails && at >= haste.settled ? 0.55 : 1);
    for (const Square given : scene.puzzle.givenQueens())
        queens.push_back({given});
    for (Piece mover : movers) {
        mover.lift += hop;
        queens.push_back(mover);
    }
    return queens;
}

} // namespace nqueens
