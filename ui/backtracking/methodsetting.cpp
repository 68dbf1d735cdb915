#include "backtracking/methodsetting.h"

#include "backtracking/playback.h"

#include <span>

namespace nqueens {
namespace {

template <typename Choice>
bool readPart(QVariantMap &stored, const char *part, std::span<const std::string_view> keys,
              Choice &choice)
{
    if (!stored.contains(part))
        return true;
    const auto found =
        std::ranges::find(keys, stored.take(part).toString().toLower().toStdString());
    if (found != keys.end())
        choice = static_cast<Choice>(found - keys.begin());
    return found != keys.end();
}

} // namespace

void chooseMethod(Playback &playback, Method method)
{
    if (method != playback.search()->method())
        playback.setSearchMaker(
            [method](const Puzzle &puzzle) { return makeBacktrackingWith(puzzle, method); });
}

void searchFrom(Playback &playback, const std::vector<Square> &queens)
{
    Method method;
    for (const Square queen : queens)
        method.opening.add(playback.convention().orient(queen));
    playback.setSearchMaker([method, played = playback.searchedPuzzle()](const Puzzle &puzzle) {
        return makeBacktrackingWith(puzzle, puzzle == played ? method : Method{});
    });
    playback.goTo(queens.size());
}

QVariantMap storedMethod(Method method)
{
    return {{"prune", QString::fromUtf8(pruneKeys[static_cast<int>(method.prune)])},
            {"pick", QString::fromUtf8(pickKeys[static_cast<int>(method.pick)])},
            {"order", QString::fromUtf8(orderKeys[static_cast<int>(method.order)])}};
}

std::optional<Method> readMethod(const QVariant &stored)
{
    if (stored.typeId() == QMetaType::QString) {
        const auto named = std::ranges::find(
            namedMethods, stored.toString().toLower().toStdString(), &NamedMethod::key);
        return named != namedMethods.end() ? std::optional(named->method) : std::nullopt;
    }
    Method method;
    QVariantMap parts = stored.toMap();
    // A part that this version does not know would make it another search.
    const bool isSound = stored.typeId() == QMetaType::QVariantMap
                         && readPart(parts, "prune", pruneKeys, method.prune)
                         && readPart(parts, "pick", pickKeys, method.pick)
                         && readPart(parts, "order", orderKeys, method.order) && parts.isEmpty();
    return isSound ? std::optional(method) : std::nullopt;
}

} // namespace nqueens
