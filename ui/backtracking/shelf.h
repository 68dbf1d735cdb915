#pragma once

#include "board/square.h"
#include "run/search.h"
#include "show/scene.h"
#include "show/slide.h"

namespace nqueens {

// Solutions under their numbers in the search, as the search sees them.
using ShelvedBoards = std::map<Count, std::vector<Square>>;

// The solutions that a search has found, as small boards under a heading. Where they do not all
// fit, the first ones stay and the last row has the latest.
class ShelfLayout
{
public:
    static constexpr int mostColumns = 16;
    static constexpr int mostCells = 112;

    struct Cell
    {
        Count number = 0;
        QRectF board;
    };

    ShelfLayout() = default;
    // The boards are as large as lets `expected` of them fit, so they stay put as the shelf fills.
    ShelfLayout(const QRectF &area, int size, Count found, Count expected);

    const std::vector<Cell> &cells() const { return m_cells; }

    QRectF heading() const { return m_heading; }

    // A board that is not among `boards` yet is left out. `marked` is framed.
    void paint(QPainter &painter, const Scene &scene, const ShelvedBoards &boards,
               Count marked = 0) const;

private:
    Count m_found = 0;
    Count m_leftOut = 0;
    QRectF m_heading;
    QRectF m_gap;
    std::vector<QRectF> m_empty; // what the first row still waits for
    std::vector<Cell> m_cells;
};

// The search must have got as far as the numbers, which rise.
ShelvedBoards findShelved(Search &search, const std::vector<Count> &numbers, const Task &task);

// The last step of a search that has solutions: its shelf, in place of the empty board.
Slide shelfSlide(Search &search, const Step &last, const Scene &scene, const Task &task);

} // namespace nqueens
