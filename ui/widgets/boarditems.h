#pragma once

#include "show/boardlayout.h"
#include "show/boardpicture.h"

#include <QGraphicsScene>

namespace nqueens {

// The items of a board. Each calls the painter that exports use, so the two draw alike.
class BoardItems final : public QGraphicsScene
{
public:
    explicit BoardItems(QObject *parent);

    void show(const BoardPicture &picture, const QRectF &area, std::optional<Square> cursor);
    // All that the board and its marks can cover.
    QRectF boardReach() const;

private:
    class Item;
    enum class Depth : std::uint8_t { Squares, Under, Queens, Over };

    Item *makeItem(Depth depth, std::function<void(QPainter &)> paint);
    void showQueens();

    BoardPicture m_picture;
    BoardLayout m_layout;
    std::optional<Square> m_cursor;
    Item *m_squares;
    std::vector<Item *> m_marks;
    std::vector<Item *> m_queens;
    Item *m_sentence;
};

} // namespace nqueens
