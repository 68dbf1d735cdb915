#include "follow/listreader.h"

#include <set>
#include <unordered_map>
#include <utility>

namespace nqueens::follow {
namespace {

using Run = NumberRuns::Run;
using Runs = std::vector<const Run *>;

constexpr int mostCompared = 2000;
constexpr std::size_t mostLabels = 1000;
constexpr int mostOtherLabels = 8;

// Whether `next` has at most one queen that `board` lacks. Between lists of one length, 0 may pad.
template <typename Range>
bool extendsList(const Range &board, const Range &next)
{
    const int least = board.size() == next.size() ? 1 : 0;
    int added = 0;
    auto old = board.begin();
    for (const std::int8_t column : next) {
        const bool isKept = old != board.end() && *old++ == column;
        added += int{!isKept && column >= least};
    }
    return added <= 1;
}

bool extendsPairs(Numbers board, Numbers next)
{
    int added = 0;
    for (std::size_t at = 0; at + 1 < next.size(); at += 2) {
        bool isKept = next[at + 1] == noQueen;
        for (std::size_t old = 0; old + 1 < board.size(); old += 2)
            isKept = isKept || (board[old] == next[at] && board[old + 1] == next[at + 1]);
        added += int{!isKept};
    }
    return added <= 1;
}

std::vector<std::int8_t> reversed(Numbers list)
{
    return {list.rbegin(), list.rend()};
}

bool extends(Numbers board, Numbers next, bool arePairs)
{
    return arePairs ? extendsPairs(board, next)
                    : extendsList(board, next) || extendsList(reversed(board), reversed(next));
}

// The runs that have the same words before them.
struct Label
{
    Signature signature = 0;
    char bracket = 0;
    bool hasPairs = false;
    bool isChess = false;
    int longest = 0;
    int largest = 0;
    int runs = 0;
    bool hasFullRun = false; // with more in it than a row of a grid has
    bool hasLateEntry = false;
    // Of its first runs, each against the one before.
    int compared = 0;
    int following = 0;
    int growing = 0;
    Numbers latest = {};

    // Two numbers may be anything, and rows of zeros with one other number are a grid.
    bool couldBeBoards() const
    {
        if (!hasFullRun && hasLateEntry)
            return false;
        const bool isShortList =
            bracket == '['
            && (growing > 0 || following + 1 >= runs || following + 1 >= mostCompared)
            && longest > 0;
        return longest > 2 ? largest > 1 || 4 * following > 3 * compared + 3 : isShortList;
    }
    bool isSearch() const
    {
        return growing > 0 && 2 * following > compared && (largest > 1 || longest < 3);
    }
    auto rank() const { return std::tuple(isSearch(), growing, longest, runs, signature); }
};

std::vector<Label> labelsOf(const NumberRuns &found)
{
    std::unordered_map<Signature, Label> labels;
    for (const Run &run : found.runs) {
        if (labels.size() == mostLabels && !labels.contains(run.label))
            continue;
        Label &label = labels.try_emplace(run.label, Label{run.label, run.bracket}).first->second;
        ++label.runs;
        label.hasPairs |= run.isPaired;
        label.isChess |= run.isChess;
        label.longest = std::max<int>(label.longest, run.count);
        const Numbers numbers = found.numbersOf(run);
        for (const std::int8_t number : numbers)
            label.largest = std::max(label.largest, int{number});
        const auto entries = run.count - std::ranges::count(numbers, 0);
        label.hasFullRun |= entries > 1 || run.count < 3;
        label.hasLateEntry |= entries > 0 && numbers.front() == 0;
    }
    const auto queensIn = [](Numbers list) {
        return std::pair(list.size(), std::ranges::count_if(
                                          list, [](std::int8_t column) { return column > 0; }));
    };
    for (const Run &run : found.runs) {
        const auto entry = labels.find(run.label);
        if (entry == labels.end() || entry->second.compared == mostCompared)
            continue;
        Label &label = entry->second;
        const Numbers numbers = found.numbersOf(run);
        const bool follows = extends(label.latest, numbers, label.hasPairs);
        label.following += int{follows};
        label.growing +=
            int{follows && label.compared > 0 && queensIn(numbers) > queensIn(label.latest)};
        label.latest = numbers;
        ++label.compared;
    }
    std::vector<Label> ranked;
    for (const auto &[signature, label] : labels) {
        if (label.couldBeBoards() || (label.bracket != 0 && label.longest > 1))
            ranked.push_back(label);
    }
    std::ranges::sort(ranked, std::greater(), [](const Label &label) {
        return std::pair(label.couldBeBoards(), label.rank());
    });
    return ranked;
}

// "back to [0]" is a board of the same search, and "free: [1, 3]" is not.
bool joinsIn(const NumberRuns &found, const Label &other, const Label &chief)
{
    if (other.bracket != chief.bracket || (other.hasPairs && !chief.hasPairs))
        return false;
    int seen = 0;
    int fitting = 0;
    Numbers latest;
    bool isAfterOther = false;
    for (const Run &run : found.runs) {
        const bool isOther = run.label == other.signature;
        if (!isOther && run.label != chief.signature)
            continue;
        if (isOther || isAfterOther) {
            fitting += int{extends(latest, found.numbersOf(run), chief.hasPairs)};
            if (++seen == mostCompared)
                break;
        }
        latest = found.numbersOf(run);
        isAfterOther = isOther;
    }
    return 10 * fitting >= 9 * seen;
}

// A bare number at either end is rather the size that was typed, or the count of solutions.
void dropTotals(Runs &lists, const NumberRuns &found)
{
    while (!lists.empty() && lists.back()->count == 1)
        lists.pop_back();
    if (lists.size() > 1 && lists[0]->count == 1 && lists[1]->count == 1
        && found.numbersOf(*lists[0]).front() > 3)
        lists.erase(lists.begin());
}

// Solutions may be printed as grids of 0 and 1, between the lists of the search.
void dropGridRows(Runs &lists, const NumberRuns &found)
{
    const auto isGridRow = [&](const Run *run) {
        const Numbers row = found.numbersOf(*run);
        return row.size() > 3 && std::ranges::count(row, 1) == 1
               && std::ranges::count(row, 0) + 1 == std::ssize(row);
    };
    for (auto first = lists.begin(); first != lists.end();) {
        first = std::find_if(first, lists.end(), isGridRow);
        const auto end = std::find_if_not(first, lists.end(), isGridRow);
        if (first != end && end - first >= (*first)->count)
            std::fill(first, end, nullptr);
        first = end;
    }
    std::erase(lists, nullptr);
}

struct ListStyle
{
    int length = 0; // if all have the same
    int least = 0;  // that stands for a queen
    int spare = 0;  // entries before the first row
    bool isNewestFirst = false;
    bool keepsFirstZero = false;
};

bool growsAtFront(const Runs &lists, const NumberRuns &found)
{
    int votes = 0;
    for (std::size_t at = 1; at < std::min<std::size_t>(lists.size(), mostCompared); ++at) {
        const Numbers board = found.numbersOf(*lists[at - 1]);
        const Numbers next = found.numbersOf(*lists[at]);
        if (next.size() == board.size() + 1 && std::ranges::count(next, noQueen) == 0)
            votes += int{std::ranges::equal(board, next.last(board.size()))}
                     - int{std::ranges::equal(board, next.first(board.size()))};
    }
    return votes > 0;
}

ListStyle styleOf(const Runs &lists, const NumberRuns &found, std::optional<int> size)
{
    const int length = lists.front()->count;
    const auto alike = std::ranges::count(lists, length, &Run::count);
    const bool isPadded = std::ranges::count(found.numbersOf(*lists.front()), noQueen) > 0;
    if ((length < 3 && !isPadded) || 4 * alike < 3 * std::ssize(lists))
        return {.isNewestFirst = growsAtFront(lists, found)};

    bool hasBlank = false;
    bool hasZero = false;
    bool hasSeveralZeros = false;
    bool hasInnerZero = false;
    bool hasLeadingZero = false;
    bool hasTwins = false;
    int largest = 0;
    std::set<int> firsts;
    Numbers previous;
    for (const Run *run : lists) {
        if (run->count != length)
            continue;
        const Numbers list = found.numbersOf(*run);
        const Numbers rest = list.subspan(1);
        const auto zeros = std::ranges::count(rest, 0);
        firsts.insert(list.front());
        hasTwins = hasTwins || std::ranges::equal(std::exchange(previous, list), list);
        hasBlank = hasBlank || std::ranges::count(list, noQueen) > 0;
        hasZero = hasZero || zeros > 0;
        hasLeadingZero = hasLeadingZero || (list.front() == 0 && zeros < std::ssize(rest));
        hasSeveralZeros = hasSeveralZeros || zeros > 1;
        hasInnerZero = hasInnerZero || rest.end() - std::ranges::find(rest, 0) != zeros;
        largest = std::max(largest, int{std::ranges::max(list)});
    }
    // An array that is used from 1 never fills its first entry.
    const bool isFirstUnused = hasBlank ? firsts == std::set{int{noQueen}} && !hasZero
                                        : firsts == std::set{0} && hasSeveralZeros;
    const int spare = isFirstUnused && size != length && largest < length ? 1 : 0;
    // Where 0 is a column too, a queen there leaves the list as it was, or stands before another.
    const bool zerosTrail = !hasInnerZero && (spare > 0 || !hasLeadingZero);
    const bool zerosNeverMove = !hasTwins && alike > length * length;
    const bool isZeroBlank =
        !hasBlank
        && (largest >= length - spare || (hasSeveralZeros && (zerosTrail || zerosNeverMove)));
    // That first 0 may as well be a queen in the corner, which only a whole reading can tell.
    if (!hasBlank && isFirstUnused && !hasInnerZero && largest < length)
        return {.length = length, .least = 1, .keepsFirstZero = true};
    return {length, isZeroBlank ? 1 : 0, hasBlank || isZeroBlank ? spare : 0};
}

void addLists(Printout &printout, const Runs &lists, const NumberRuns &found, ListStyle style)
{
    printout.width = style.length - style.spare;
    for (const Run *run : lists) {
        const Numbers list = found.numbersOf(*run);
        if (style.length != 0 && run->count != style.length)
            continue;
        printout.open(run->passage);
        for (int at = style.spare; at < run->count; ++at) {
            const std::int8_t column = list[style.isNewestFirst ? run->count - 1 - at : at];
            if (column >= style.least || (at == 0 && style.keepsFirstZero))
                printout.add(at - style.spare, column);
        }
    }
}

void addPairs(Printout &printout, const Runs &lists, const NumberRuns &found)
{
    for (const Run *run : lists) {
        const Numbers pairs = found.numbersOf(*run);
        if (!run->isPaired && run->count != 0 && run->count != 2)
            continue;
        printout.open(run->passage);
        for (std::size_t at = 0; at < pairs.size(); at += 2) {
            if (pairs[at] != noQueen && pairs[at + 1] != noQueen)
                printout.add(pairs[at], pairs[at + 1]);
        }
    }
}

} // namespace

ListedBoards readLists(const NumberRuns &found, std::optional<int> size)
{
    const std::vector<Label> labels = labelsOf(found);
    if (labels.empty() || !labels.front().couldBeBoards())
        return {};
    const Label &chief = labels.front();
    std::set<Signature> wanted{chief.signature};
    for (int at = 1; at < std::ssize(labels) && at <= mostOtherLabels; ++at) {
        if (joinsIn(found, labels[at], chief))
            wanted.insert(labels[at].signature);
    }
    Runs lists;
    std::size_t numbers = 0;
    for (const Run &run : found.runs) {
        if (wanted.contains(run.label)) {
            lists.push_back(&run);
            numbers += run.count;
        }
    }
    if (chief.bracket == 0)
        dropTotals(lists, found);
    if (chief.largest > 1)
        dropGridRows(lists, found);
    if (lists.empty())
        return {};

    using enum Printout::Form;
    Printout printout{.form = chief.isChess    ? Chess
                              : chief.hasPairs ? Pairs
                                               : Lists,
                      .isPastLimit = found.isPastLimit};
    printout.entries.reserve(lists.size());
    printout.spots.reserve(numbers);
    if (chief.hasPairs)
        addPairs(printout, lists, found);
    else
        addLists(printout, lists, found, styleOf(lists, found, size));
    return {std::move(printout), chief.isSearch()};
}

} // namespace nqueens::follow
