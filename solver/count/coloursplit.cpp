#include "count/coloursplit.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace nqueens {
namespace {

constexpr Mask evenRows = 0x5555'5555;
enum Parity : std::uint8_t { Even, Odd };

Mask reversed(Mask bits, int width)
{
    Mask image = 0;
    for (; bits != 0; bits = withoutFirst(bits))
        image |= maskOf(width - 1 - firstColumn(bits));
    return image;
}

Mask halfOf(Mask lines, Parity parity)
{
    Mask half = 0;
    for (int at = 0; at < halfBits; ++at)
        half |= (lines >> (2 * at + parity) & 1) << at;
    return half;
}

// Neighbours often add to the same cell, and would wait for each other. So four parts take turns.
template <typename Visit>
void visitInTurns(std::span<const Mask> placements, Visit visit)
{
    const std::size_t part = placements.size() / 4;
    for (std::size_t at = 0; at < part; ++at) {
        for (const Mask columns : {placements[at], placements[at + part], placements[at + 2 * part],
                                   placements[at + 3 * part]})
            visit(columns);
    }
    std::ranges::for_each(placements.subspan(4 * part), visit);
}

} // namespace

// The rows of one colour, in the order in which they are filled.
struct ColourSplit::Side
{
    std::vector<ColourRow> rows;
    std::array<int, 2> filled{}; // columns, by parity
    bool isLight = true;
};

// Lists one side into a table by its columns, and looks the other side up in it.
//
// The table takes the side with fewer rows: at most 12, and 6 of each parity. So a cell counts at
// most 6! × 6! placements, each with a weight of 2 at most, which is far below 2^32.
class ColourSplit::Meeting
{
public:
    Meeting(const ColourSplit &split, Mask lightRows, const Task &task)
        : m_split(split), m_task(task), m_tabled(split.sideOf(lightRows, true)),
          m_looked(split.sideOf(~lightRows & columnsBefore(split.m_size), false)),
          m_rowKey(std::min(split.m_keys[Even][halfOf(lightRows, Even)],
                            split.m_keys[Odd][halfOf(lightRows, Odd)]))
    {
        if (m_tabled.rows.size() > m_looked.rows.size())
            std::swap(m_tabled, m_looked);
    }

    Count count()
    {
        thread_local std::vector<Mask> table;
        const Mask evenHalves = prepare(Even, 1);
        table.assign(std::size_t{prepare(Odd, evenHalves)} * evenHalves, 0);
        fill(table);
        weigh(table);
        return lookUp(table);
    }

private:
    const std::vector<Mask> &halvesOf(Parity parity) const
    {
        return m_split.m_halves[parity][m_tabled.filled[parity]];
    }

    // Weighs the halves of one parity that the tabled side can have, and gives each its place in
    // the table, also under the complement by which the other side asks. Returns how many there
    // are.
    Mask prepare(Parity parity, Mask stride)
    {
        const Mask all = columnsBefore(m_split.m_halfWidth[parity]);
        Mask count = 0;
        for (const Mask half : halvesOf(parity)) {
            const Mask key = m_split.m_keys[parity][m_tabled.isLight ? half : all ^ half];
            m_weights[parity].push_back(key > m_rowKey ? 2 : key == m_rowKey ? 1 : 0);
            m_places[parity][half] = m_opposites[parity][all ^ half] = count++ * stride;
            if (parity == Odd)
                m_allowsTabled[half] = key >= m_rowKey ? ~Mask{0} : 0;
        }
        return count;
    }

    // On a board of odd size a mirror keeps the colours, so the first row takes only its left
    // half, for two placements each, and its middle.
    template <typename Consume>
    void list(Side &side, const HalfTable &allows, Consume consume)
    {
        if (side.rows.empty()) {
            consume(std::array<Mask, 1>{}, false);
            return;
        }
        const auto run = [&](Mask firstSquares, bool isMirrored) {
            side.rows.front().squares = firstSquares;
            listPlacements(
                {side.rows, side.filled[Odd], &allows},
                [&](std::span<const Mask> found) { consume(found, isMirrored); }, m_task);
        };
        const Mask squares = side.rows.front().squares;
        if (m_split.m_size % 2 == 0) {
            run(squares, false);
            return;
        }
        const int width = std::popcount(squares);
        run(columnsBefore(width / 2), true);
        run(width % 2 == 1 ? maskOf(width / 2) : 0, false);
    }

    void fill(std::vector<Mask> &table)
    {
        Mask *cells = table.data();
        const auto add = [&](Mask even, Mask odd) {
            ++cells[m_places[Odd][odd] + m_places[Even][even]];
        };
        list(m_tabled, m_allowsTabled, [&](std::span<const Mask> found, bool isMirrored) {
            visitInTurns(found, [&](Mask columns) { add(evenHalf(columns), oddHalf(columns)); });
            if (isMirrored)
                visitInTurns(found, [&](Mask columns) {
                    add(m_split.m_mirrored[Even][evenHalf(columns)],
                        m_split.m_mirrored[Odd][oddHalf(columns)]);
                });
        });
    }

    // Also finds the odd halves that have no entry, at which the other side can stop.
    void weigh(std::vector<Mask> &table)
    {
        const std::vector<Mask> &evenWeights = m_weights[Even];
        Mask *cells = table.data();
        for (std::size_t rank = 0; rank < halvesOf(Odd).size();
             ++rank, cells += evenWeights.size()) {
            const Mask oddWeight = m_weights[Odd][rank];
            Mask any = 0;
            for (std::size_t at = 0; at < evenWeights.size() && oddWeight != 0; ++at) {
                cells[at] *= std::min(oddWeight, evenWeights[at]);
                any |= cells[at];
            }
            std::fill_n(cells, oddWeight == 0 ? evenWeights.size() : 0, 0);
            m_allowsLooked[columnsBefore(m_split.m_halfWidth[Odd]) ^ halvesOf(Odd)[rank]] =
                any != 0 ? ~Mask{0} : 0;
        }
    }

    Count lookUp(const std::vector<Mask> &table)
    {
        Count total = 0;
        list(m_looked, m_allowsLooked, [&](std::span<const Mask> found, bool isMirrored) {
            const Count sum = std::transform_reduce(
                found.begin(), found.end(), Count{0}, std::plus(), [&](Mask columns) -> Count {
                    return table[m_opposites[Odd][oddHalf(columns)]
                                 + m_opposites[Even][evenHalf(columns)]];
                });
            total += isMirrored ? 2 * sum : sum;
        });
        return total;
    }

    const ColourSplit &m_split;
    const Task &m_task;
    Side m_tabled;
    Side m_looked;
    Mask m_rowKey;
    std::array<std::vector<Mask>, 2> m_weights; // in the order of the table
    // Only the entries for halves with the right number of columns are ever set or used.
    std::array<HalfTable, 2> m_places, m_opposites;
    HalfTable m_allowsTabled, m_allowsLooked;
};

ColourSplit::ColourSplit(int size) : m_size(size), m_halfWidth{(size + 1) / 2, size / 2}
{
    assert(size >= 1 && size <= mostCountedSize);
    for (const Parity parity : {Even, Odd}) {
        const Mask all = columnsBefore(m_halfWidth[parity]);
        for (Mask half = 0; half <= all; ++half) {
            m_halves[parity][std::popcount(half)].push_back(half);
            const Mask image = m_mirrored[parity][half] = reversed(half, m_halfWidth[parity]);
            // A set's key is the least of these two: the least odd half in its orbit. On an even
            // board, reversal makes an odd half of the even one.
            if (size % 2 == 1)
                m_keys[parity][half] = parity == Odd ? std::min(half, image) : ~Mask{0};
            else
                m_keys[parity][half] =
                    parity == Odd ? std::min(half, all ^ half) : std::min(image, all ^ image);
        }
    }
}

std::vector<Mask> ColourSplit::orbitOf(Mask rows) const
{
    std::vector<Mask> orbit{rows, reversed(rows, m_size)};
    if (m_size % 2 == 0)
        orbit.insert(orbit.end(),
                     {orbit[0] ^ columnsBefore(m_size), orbit[1] ^ columnsBefore(m_size)});
    std::ranges::sort(orbit);
    orbit.erase(std::ranges::unique(orbit).begin(), orbit.end());
    return orbit;
}

std::vector<Mask> ColourSplit::rowSets(const Task &task) const
{
    std::vector<Mask> sets;
    for (Mask rows = 0; rows <= columnsBefore(m_size); ++rows) {
        // The light queens of the even rows and the dark ones of the odd rows fill the even
        // columns.
        if (std::popcount(rows & evenRows) != std::popcount(rows & ~evenRows) + m_size % 2)
            continue;
        task.throwIfCancelled();
        if (orbitOf(rows).front() == rows)
            sets.push_back(rows);
    }
    // An odd factor mixes the sets without making two alike.
    std::ranges::sort(sets, {}, [](Mask rows) { return rows * 0x9E37'79B1U; });
    return sets;
}

ColourSplit::Side ColourSplit::sideOf(Mask rows, bool isLight) const
{
    Side side{.isLight = isLight};
    for (const Parity columns : {Odd, Even}) {
        // From the centre outwards: those rows attack the most, so they prune the soonest.
        for (int at = 0; at < m_size; ++at) {
            const int row = (m_size - 1) / 2 + (at % 2 == 1 ? (at + 1) / 2 : -at / 2);
            if (!contains(rows, row) || ((row + columns) % 2 == 0) != isLight)
                continue;
            side.rows.push_back({columnsBefore(m_halfWidth[columns]), columns == Odd ? oddShift : 0,
                                 (row + columns) / 2, (m_size - 1 - row + columns) / 2});
            ++side.filled[columns];
        }
    }
    return side;
}

Count ColourSplit::countFor(Mask lightRows, const Task &task) const
{
    return Meeting(*this, lightRows, task).count() * orbitOf(lightRows).size();
}

} // namespace nqueens
