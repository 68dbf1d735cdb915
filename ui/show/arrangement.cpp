#include "show/arrangement.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace nqueens {
namespace {

// Those before `split` make one column, and any others a second.
std::vector<QRectF> inColumns(const std::vector<QSizeF> &sizes, std::size_t split,
                              const QSizeF &room, double gap)
{
    const std::array columns{std::span(sizes).first(split), std::span(sizes).subspan(split)};
    std::array<QSizeF, 2> needed{QSizeF(0, 0), QSizeF(0, 0)};
    for (std::size_t at = 0; at < columns.size(); ++at) {
        for (const QSizeF size : columns[at])
            needed[at] = {std::max(needed[at].width(), size.width()),
                          needed[at].height() + size.height()};
    }
    const double across =
        (room.width() - (columns[1].empty() ? 0 : gap)) / (needed[0].width() + needed[1].width());
    std::vector<QRectF> cells;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        const double free = room.height() - gap * (static_cast<double>(columns[at].size()) - 1);
        QPointF corner(at == 0 ? 0 : needed[0].width() * across + gap, 0);
        for (const QSizeF size : columns[at]) {
            cells.emplace_back(corner, QSizeF(needed[at].width() * across,
                                              free * size.height() / needed[at].height()));
            corner.ry() += cells.back().height() + gap;
        }
    }
    return cells;
}

std::vector<QRectF> inRows(std::vector<QSizeF> sizes, std::size_t split, const QSizeF &room,
                           double gap)
{
    for (QSizeF &size : sizes)
        size.transpose();
    std::vector<QRectF> cells = inColumns(sizes, split, room.transposed(), gap);
    for (QRectF &cell : cells)
        cell = {cell.topLeft().transposed(), cell.size().transposed()};
    return cells;
}

} // namespace

Arrangement::Arrangement(const std::vector<QSizeF> &sizes, const QRectF &area, double gap)
{
    for (std::size_t split = sizes.size(); split > 0; --split) {
        for (const std::vector<QRectF> &tried :
             {inRows(sizes, split, area.size(), gap), inColumns(sizes, split, area.size(), gap)}) {
            double least = std::numeric_limits<double>::max();
            for (std::size_t at = 0; at < sizes.size(); ++at)
                least = std::min({least, tried[at].width() / sizes[at].width(),
                                  tried[at].height() / sizes[at].height()});
            if (cells.empty() || least > scale * 1.01) {
                cells = tried;
                scale = least;
            }
        }
    }
    for (QRectF &cell : cells)
        cell.translate(area.topLeft());
}

} // namespace nqueens
