#include "features/repair/repairmap.h"

#include <cmath>
#include <numeric>

namespace nqueens {
namespace {

using local::Patch;
using local::Sight;

constexpr int mostCheckered = 100;

// The part of a column or a diagonal that lies in a rectangle. The ends may be millions of pixels
// away, which is more than a painter can clip.
std::optional<QLineF> clipped(const QLineF &line, const QRectF &area)
{
    double first = 0;
    double last = 1;
    const auto keep = [&](double from, double length, double low, double high) {
        if (length == 0) {
            last = from >= low && from <= high ? last : -1;
            return;
        }
        first = std::max(first, std::min((low - from) / length, (high - from) / length));
        last = std::min(last, std::max((low - from) / length, (high - from) / length));
    };
    keep(line.x1(), line.dx(), area.left(), area.right());
    keep(line.y1(), line.dy(), area.top(), area.bottom());
    return first < last ? std::optional(QLineF(line.pointAt(first), line.pointAt(last)))
                        : std::nullopt;
}

QImage densityOf(const Sight &sight, const Scene &scene)
{
    const Theme &theme = *scene.theme;
    const std::vector<int> &counts = sight.queensInCell;
    const double mean =
        std::accumulate(counts.begin(), counts.end(), 1.0) / static_cast<double>(counts.size());
    QImage picture(Sight::cellsAcross, Sight::cellsAcross, QImage::Format_RGB32);
    for (int at = 0; at < std::ssize(counts); ++at) {
        QColor colour =
            blend(theme.lightSquare, theme.mark, std::min(1.0, 0.3 * counts[at] / mean));
        // Even one attacked queen among hundreds must show.
        if (!sight.attackedInCell.empty() && sight.attackedInCell[at] > 0) {
            const double share =
                static_cast<double>(sight.attackedInCell[at]) / std::max(1, counts[at]);
            colour = blend(colour, theme.boardAttack, std::min(1.0, 0.3 + 0.7 * share));
        }
        const Square cell =
            scene.convention.orient({at / Sight::cellsAcross, at % Sight::cellsAcross});
        picture.setPixel(cell.column, cell.row, colour.rgb());
    }
    return picture;
}

// Lines at round numbers, which move with the board. A nearly empty patch would else be a blank.
void paintGraticule(QPainter &painter, const QRectF &board, const Scene &scene, const Patch &patch,
                    const QColor &colour)
{
    const auto apart = static_cast<int>(std::pow(10, std::floor(std::log10(patch.side / 3.0))));
    const Square corner = scene.convention.orient(patch.corner);
    const double side = board.width() / patch.side;
    painter.setPen(QPen(colour, 1));
    for (int line = apart - corner.row % apart; line < patch.side; line += apart)
        painter.drawLine(QLineF(board.topLeft(), board.topRight()).translated(0, line * side));
    for (int line = apart - corner.column % apart; line < patch.side; line += apart)
        painter.drawLine(QLineF(board.topLeft(), board.bottomLeft()).translated(line * side, 0));
}

void paintGround(QPainter &painter, const QRectF &board, const Scene &scene, const Sight &sight)
{
    if (!sight.queensInCell.empty()) {
        painter.drawImage(board, densityOf(sight, scene));
        return;
    }
    painter.fillRect(board, scene.theme->lightSquare);
    const int lines = sight.patch.side;
    const double side = board.width() / lines;
    const QColor dark = blend(scene.theme->lightSquare, scene.theme->darkSquare, 0.5);
    if (lines > mostCheckered) {
        paintGraticule(painter, board, scene, sight.patch, dark);
        return;
    }
    for (int row = 0; row < lines; ++row) {
        for (int column = 1 - row % 2; column < lines; column += 2)
            painter.fillRect(
                QRectF(board.left() + column * side, board.top() + row * side, side, side), dark);
    }
}

} // namespace

void paintPairs(QPainter &painter, const QRectF &board, const Scene &scene, const Sight &sight,
                double width)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withOpacity(scene.theme->boardAttack, sight.scores.empty() ? 0.8 : 0.5),
                        width, Qt::SolidLine, Qt::FlatCap));
    for (const auto &[first, second] : sight.pairs) {
        if (const auto line = clipped({centreOf(first, board, scene, sight.patch),
                                       centreOf(second, board, scene, sight.patch)},
                                      board))
            painter.drawLine(*line);
    }
}

void paintRepairMap(QPainter &painter, const QRectF &board, const Scene &scene,
                    const local::Moment &moment, const Patch &patch,
                    const std::optional<RepairLook::Drag> &moving)
{
    const Theme &theme = *scene.theme;
    const std::shared_ptr<const Sight> sight = moment.sight(patch);
    const auto centre = [&](Square square) { return centreOf(square, board, scene, patch); };
    const double unit = board.width() / 400;
    const double crowding = std::sqrt(static_cast<double>(sight->queens.size()) + 1);
    const double dot =
        std::max(0.42 * board.width() / patch.side, std::clamp(36 / crowding, 0.8, 3.0) * unit);
    const auto drawDots = [&](const std::vector<Square> &queens, const QColor &colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        // Thousands of smooth edges would cost a frame.
        painter.setRenderHint(QPainter::Antialiasing, queens.size() <= Sight::mostMarked);
        for (const Square queen : queens) {
            const QRectF rect(centre(queen) - QPointF(dot, dot), QSizeF(2 * dot, 2 * dot));
            if (queens.size() > Sight::mostMarked)
                painter.fillRect(rect, colour);
            else
                painter.drawEllipse(rect);
        }
        painter.setRenderHint(QPainter::Antialiasing);
    };

    painter.setRenderHint(QPainter::Antialiasing, false);
    paintGround(painter, board, scene, *sight);
    paintPairs(painter, board, scene, *sight, sight->pairs.size() > 30 ? 1 : 1.2 * unit);
    drawDots(sight->queens, theme.queen);
    const double ring =
        std::max(dot + 1.5 * unit, (sight->attacked.size() > 40 ? 2.5 : 5.5) * unit);
    if (sight->attacked.size() > Sight::mostMarked) {
        drawDots(sight->attacked, theme.boardAttack);
    } else {
        painter.setPen(QPen(theme.boardAttack, ring / 3.5));
        painter.setBrush(theme.boardAttackSoft);
        for (const Square queen : sight->attacked)
            painter.drawEllipse(centre(queen), ring, ring);
        drawDots(sight->attacked, theme.queen);
    }

    const local::RepairStep &step = moment.step;
    const bool isSolved = step.ending == local::Ending::Solved;
    if (!step.isFreshBoard()) {
        const Square shown =
            moving ? Square{moving->row, static_cast<int>(moving->column)} : step.target();
        painter.setPen(QPen(theme.boardAccent, 1.6 * unit, Qt::SolidLine, Qt::FlatCap));
        if (const auto way = clipped({centre({shown.row, step.from}), centre(shown)}, board);
            way && shown.row == step.row)
            painter.drawLine(*way);
        painter.setBrush(Qt::NoBrush);
        const QPointF reach = QPointF(1, 1) * std::max(ring + 2 * unit, 7.5 * unit);
        if (patch.contains(shown)) {
            painter.drawRoundedRect(QRectF(centre(shown) - reach, centre(shown) + reach), 2 * unit,
                                    2 * unit);
            // Shading shows no single queen.
            if (!sight->queensInCell.empty() && step.event != local::RepairEvent::Refuse)
                drawDots({shown}, theme.queen);
        }
    }
    painter.setPen(
        QPen(isSolved ? theme.boardSolution : theme.darkSquare, isSolved ? 4 * unit : 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(board);
}

} // namespace nqueens
