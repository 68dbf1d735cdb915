#include "follow/reader.h"

#include "follow/gridreader.h"
#include "follow/listreader.h"

namespace nqueens::follow {
namespace {

using Unit = NumberRuns::Unit;

constexpr std::size_t usualSample = 1 << 15;
// For a program that has much else to say first.
constexpr std::size_t longestSample = 1 << 20;

// Chance would put a few boards into any long enough binary file.
bool isBinary(std::string_view sample)
{
    const auto controls = std::ranges::count_if(
        sample, [](char byte) { return static_cast<unsigned char>(byte) < '\a'; });
    return controls > 8 && 100 * controls > std::ssize(sample);
}

bool hasPartialBoards(const Printout &grids)
{
    return std::ranges::any_of(grids.entries, [&](const Printout::Entry &entry) {
        return entry.spotCount > 0 && entry.spotCount < grids.width;
    });
}

Printout readBySample(std::string_view text, std::size_t sampleBytes, std::optional<int> size,
                      const Task &task)
{
    const std::string_view sample =
        text.size() <= sampleBytes ? text : text.substr(0, text.rfind('\n', sampleBytes) + 1);
    const auto lists = [&](std::string_view part, Unit unit) {
        return readLists(NumberRuns(part, unit, task), size);
    };
    const auto moves = [&] { return NumberRuns(text, Unit::Line, task).moves; };

    const NumberRuns inLines(sample, Unit::Line, task);
    const auto removals =
        std::ranges::count(inLines.moves.entries, true, &Printout::Entry::isRemoval);
    const bool hasPlacings = removals < std::ssize(inLines.moves.entries);
    const ListedBoards listed = readLists(inLines, size);
    // Sentences are not written for us, so any boards beside them count for more.
    if (hasPlacings && removals > 0 && !inLines.areMovesSentences
        && inLines.moves.entries.size() >= listed.printout.entries.size() / 2)
        return moves();
    if (listed.isSearch)
        return lists(text, Unit::Line).printout;
    if (lists(sample, Unit::Digits).isSearch)
        return lists(text, Unit::Digits).printout;
    const std::optional<GridStyle> style = GridStyle::learn(sample, size, task);
    if (style && hasPartialBoards(readGrids(sample, *style, task)))
        return readGrids(text, *style, task);
    if (hasPlacings)
        return moves();
    if (lists(sample, Unit::Paragraph).isSearch)
        return lists(text, Unit::Paragraph).printout;
    if (style)
        return readGrids(text, *style, task);
    return listed.printout.entries.empty() ? Printout() : lists(text, Unit::Line).printout;
}

} // namespace

Printout readPrintout(std::string_view text, std::optional<int> size, const Task &task)
{
    if (isBinary(text.substr(0, usualSample)))
        return {};
    Printout printout = readBySample(text, usualSample, size, task);
    if (printout.entries.empty() && text.size() > usualSample)
        return readBySample(text, longestSample, size, task);
    return printout;
}

} // namespace nqueens::follow
