#include "backtracking/shelf.h"

#include "backtracking/narrator.h"
#include "core/numbers.h"
#include "core/text.h"
#include "show/prose.h"

#include <cmath>

namespace nqueens {

ShelfLayout::ShelfLayout(const QRectF &area, int size, Count found, Count expected) : m_found(found)
{
    const double line = std::clamp(area.height() / 18, 20.0, 56.0);
    const QSizeF room(area.width(), area.height() - line);
    const double smallest = std::max(34.0, 2.0 * size + 6);
    const double largest = std::max(smallest, std::min(room.width(), room.height()) / 2);
    const auto wanted =
        static_cast<int>(std::clamp<Count>(std::max(expected, found), 1, mostCells));
    const auto rowsFor = [&](int columns) { return (wanted + columns - 1) / columns; };
    const auto pitchFor = [&](int columns) {
        return std::min({largest, room.width() / columns, room.height() / rowsFor(columns)});
    };
    int columns = 1;
    for (int other = 2; other <= mostColumns; ++other)
        columns = pitchFor(other) >= pitchFor(columns) && other <= wanted ? other : columns;
    const double pitch = std::floor(std::max(smallest, pitchFor(columns)));
    columns = std::clamp(static_cast<int>(room.width() / pitch), 1, std::min(wanted, mostColumns));
    const int rows = std::clamp(static_cast<int>(room.height() / pitch), 1, rowsFor(columns));

    const QPointF corner(std::round(area.center().x() - columns * pitch / 2),
                         std::round(area.top() + line + (room.height() - rows * pitch) / 2));
    const auto rowAt = [&](int row) {
        return QRectF(area.left(), corner.y() + row * pitch, area.width(), pitch);
    };
    const auto boardAt = [&](int place) {
        const double gap = std::round(pitch * 0.08);
        const auto [row, column] = std::div(place, columns);
        return QRectF(corner + QPointF(column * pitch + gap, row * pitch + gap),
                      QSizeF(pitch - 2 * gap, pitch - 2 * gap));
    };
    m_heading = {area.left(), corner.y() - line, area.width(), line};
    const bool isFull = std::cmp_greater(found, columns * rows);
    const int first = isFull ? std::max(0, rows - 2) * columns : static_cast<int>(found);
    for (Count place = found; std::cmp_less(place, columns); ++place)
        m_empty.push_back(boardAt(static_cast<int>(place)));
    for (int place = 0; place < first; ++place)
        m_cells.push_back({Count(place) + 1, boardAt(place)});
    if (!isFull)
        return;
    m_leftOut = found - first - columns;
    m_gap = rows > 1 ? rowAt(rows - 2) : QRectF();

    for (int column = 0; column < columns; ++column)
        m_cells.push_back({found - columns + 1 + column, boardAt((rows - 1) * columns + column)});
}

void ShelfLayout::paint(QPainter &painter, const Scene &scene, const ShelvedBoards &boards,
                        Count marked) const
{
    const Theme &theme = *scene.theme;
    const double type = m_heading.height() * 0.58;
    painter.setPen(m_found > 0 ? theme.solution : theme.mutedText);
    drawFittedText(
        painter, m_heading,
        m_found > 0
            ? plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "%# {solution|solutions}"), m_found)
            : Text::tr("No solution yet"),
        sizedFont(type, m_found > 0 ? QFont::DemiBold : QFont::Normal));
    painter.setPen(theme.mutedText);
    if (!m_gap.isEmpty())
        drawFittedText(
            painter, m_gap,
            plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "… %# {more|more} …"), m_leftOut),
            sizedFont(type));
    for (const QRectF &place : m_empty)
        drawRoundedBox(painter, place, Qt::transparent, theme.border, 3, 1);
    for (const auto &[number, board] : m_cells) {
        const auto queens = boards.find(number);
        if (queens == boards.end()
            || (painter.hasClipping() && !painter.clipBoundingRect().intersects(board)))
            continue;
        paintQueensOn(painter, board, scene, queens->second);
        if (number == marked)
            drawRoundedBox(painter, board.adjusted(-2, -2, 2, 2), Qt::transparent, theme.solution,
                           3, 2);
    }
}

ShelvedBoards findShelved(Search &search, const std::vector<Count> &numbers, const Task &task)
{
    ShelvedBoards boards;
    Step step;
    for (const Count number : numbers) {
        step = search.seek({.solution = number}, task, step);
        boards[number] = search.position(step).queens;
    }
    return boards;
}

Slide shelfSlide(Search &search, const Step &last, const Scene &scene, const Task &task)
{
    const Count found = last.counters.solutions;
    const Count mostFirst = ShelfLayout::mostCells + ShelfLayout::mostColumns;
    std::vector<Count> numbers;
    for (Count number = 1; number <= found;
         number = number == mostFirst ? std::max(number, found - ShelfLayout::mostColumns) + 1
                                      : number + 1)
        numbers.push_back(number);
    const auto boards = std::make_shared<const ShelvedBoards>(findShelved(search, numbers, task));
    const BoardPicture picture{
        .scene = scene,
        .under =
            [=](QPainter &painter, const BoardLayout &layout) {
                ShelfLayout(layout.board, scene.puzzle.size(), found, found)
                    .paint(painter, scene, *boards);
            },
        .sentence = Narrator(scene.puzzle, scene.convention).describe(search.position(last)),
        .hasSquares = false};
    Slide slide = Slide::ofBoard([picture](double) { return picture; });
    slide.kind = -2;
    return slide;
}

} // namespace nqueens
