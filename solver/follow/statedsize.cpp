#include "follow/statedsize.h"

#include <algorithm>
#include <charconv>

namespace nqueens::follow {
namespace {

struct Statement
{
    std::size_t offset = 0;
    int size = 0;
};

// Only those that change the size.
std::vector<Statement> statementsIn(std::string_view text)
{
    constexpr std::string_view word = "size ";
    std::vector<Statement> statements;
    for (std::size_t at = text.find(word); at != std::string_view::npos;
         at = text.find(word, at + 1)) {
        const std::string_view rest = text.substr(at + word.size());
        int size = 0;
        std::from_chars(rest.data(), rest.data() + rest.size(), size);
        const bool beginsLine = at == 0 || text[at - 1] == '\n';
        if (beginsLine && size >= 1 && size <= maxSize
            && (statements.empty() || statements.back().size != size))
            statements.push_back({at, size});
    }
    return statements;
}

} // namespace

StatedSize keepOneSize(Printout &printout, std::string_view text, std::optional<int> wanted)
{
    if (printout.width > 0)
        return {};
    const std::vector<Statement> statements = statementsIn(text);
    if (statements.empty())
        return {};
    const auto sizeOf = [&](const Printout::Entry &entry) {
        const auto next = std::ranges::upper_bound(statements, std::size_t{entry.passage.offset},
                                                   {}, &Statement::offset);
        return next == statements.begin() ? next->size : std::prev(next)->size;
    };
    // A program may as well print the size of its list.
    if (std::ranges::all_of(printout.entries, [&](const Printout::Entry &entry) {
            return entry.spotCount == sizeOf(entry);
        }))
        return {};
    const auto chosen = std::ranges::find(statements, wanted, &Statement::size);
    const int size = chosen != statements.end() ? chosen->size : statements.back().size;
    const std::size_t dropped = std::erase_if(
        printout.entries, [&](const Printout::Entry &entry) { return sizeOf(entry) != size; });
    return {size, dropped > 0};
}

} // namespace nqueens::follow
