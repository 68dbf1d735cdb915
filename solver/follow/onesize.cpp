#include "follow/onesize.h"

#include "follow/reading.h"

#include <algorithm>
#include <charconv>

namespace nqueens::follow {
namespace {

using Entry = Printout::Entry;

// It lasts until the next one.
struct Section
{
    std::size_t offset = 0;
    int size = 0;
};

std::vector<Section> statedSections(std::string_view text)
{
    constexpr std::string_view word = "size ";
    std::vector<Section> sections;
    for (std::size_t at = text.find(word); at != std::string_view::npos;
         at = text.find(word, at + 1)) {
        const std::string_view rest = text.substr(at + word.size());
        int size = 0;
        std::from_chars(rest.data(), rest.data() + rest.size(), size);
        const bool beginsLine = at == 0 || text[at - 1] == '\n';
        if (beginsLine && size >= 1 && size <= maxSize
            && (sections.empty() || sections.back().size != size))
            sections.push_back({sections.empty() ? 0 : at, size});
    }
    return sections;
}

// How many entries come before the first board is there again, and not as a board to go on from.
std::size_t lengthOfSearch(std::span<const Entry> entries, const Printout &printout)
{
    const auto boardAt = [&](std::size_t at) { return printout.spotsOf(entries[at]); };
    const Spots first = boardAt(0);
    Spots second;
    for (std::size_t at = 1; at + 1 < entries.size(); ++at) {
        if (entries[at].isRemoval || !std::ranges::equal(boardAt(at), first)) {
            second = second.empty() ? boardAt(at) : second;
            continue;
        }
        const Spots before = boardAt(at - 1);
        const bool comesBack = !entries[at - 1].isRemoval && before.size() <= first.size() + 1
                               && std::ranges::count(before, first.back()) > 0;
        if (!comesBack || (!second.empty() && std::ranges::equal(boardAt(at + 1), second)))
            return at;
    }
    return entries.size();
}

// None if the second search is as large as the first: then the program does repeat itself.
std::vector<Section> guessedSections(const Printout &printout)
{
    std::span<const Entry> rest(std::ranges::find_if(printout.entries, &Entry::spotCount),
                                printout.entries.end());
    std::vector<Section> sections;
    while (!rest.empty()) {
        const std::size_t length = lengthOfSearch(rest, printout);
        if (sections.empty() && length == rest.size())
            return {};
        sections.push_back({rest.front().passage.offset, likelySize(printout, rest.first(length))});
        if (sections.size() == 2 && sections[0].size == sections[1].size)
            return {};
        rest = rest.subspan(length);
    }
    return sections;
}

// A program may as well print the size of its list.
bool areLengths(const std::vector<Section> &sections, const Printout &printout)
{
    return std::ranges::all_of(printout.entries, [&](const Entry &entry) {
        const auto next = std::ranges::upper_bound(sections, std::size_t{entry.passage.offset}, {},
                                                   &Section::offset);
        return entry.spotCount == std::prev(next)->size;
    });
}

} // namespace

int keepOneSize(Printout &printout, std::string_view text, std::optional<int> wanted)
{
    if (printout.width > 0)
        return 0;
    std::vector<Section> sections = statedSections(text);
    const bool isStated = !sections.empty() && !areLengths(sections, printout);
    if (!isStated)
        sections = guessedSections(printout);
    if (sections.empty())
        return 0;
    const auto named = std::ranges::find(sections, wanted, &Section::size);
    const auto chosen =
        named != sections.end() ? named : std::ranges::max_element(sections, {}, &Section::size);
    const std::size_t end = chosen + 1 != sections.end() ? chosen[1].offset : text.size();
    const std::size_t dropped = std::erase_if(printout.entries, [&](const Entry &entry) {
        return entry.passage.offset < chosen->offset || entry.passage.offset >= end;
    });
    printout.hasOtherSizes = dropped > 0;
    return isStated ? chosen->size : 0;
}

} // namespace nqueens::follow
