#include "widgets/boarditems.h"

#include "show/boardpixels.h"
#include <QGraphicsItem>
#include <QStyleOptionGraphicsItem>
#include <QWidget>
#include <tuple>

namespace nqueens {
namespace {

bool looksAlike(const Piece &one, const Piece &other)
{
    const auto look = [](const Piece &queen) {
        return std::tie(queen.lift, queen.opacity, queen.crowding, queen.colour, queen.isOutline);
    };
    return look(one) == look(other);
}

} // namespace

// An item whose painter works in the scene's coordinates.
class BoardItems::Item final : public QGraphicsItem
{
public:
    explicit Item(std::function<void(QPainter &)> paint) : m_paint(std::move(paint)) {}

    void cover(const QRectF &area)
    {
        setVisible(!area.isEmpty());
        setPos(area.topLeft());
        if (area.size() != m_size) {
            prepareGeometryChange();
            update();
        }
        m_size = area.size();
    }

    QRectF boundingRect() const override { return {{}, m_size}; }

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        painter->translate(-pos());
        m_paint(*painter);
    }

private:
    std::function<void(QPainter &)> m_paint;
    QSizeF m_size;
};

BoardItems::BoardItems(QObject *parent)
    : QGraphicsScene(parent),
      m_squares(makeItem(Depth::Squares,
                         [this](QPainter &painter) {
                             BoardCanvas(painter, m_layout.board, m_picture.scene).drawBoard();
                         })),
      m_sentence(new Item([this](QPainter &painter) {
          paintSentence(painter, m_layout.caption, *m_picture.scene.theme, m_picture.sentence);
      }))
{
    setItemIndexMethod(NoIndex);
    m_sentence->setZValue(static_cast<int>(Depth::Over));
    addItem(m_sentence);
    // Large type is slow to draw.
    m_sentence->setCacheMode(QGraphicsItem::DeviceCoordinateCache);
    const auto marks = [this](BoardPicture::Marks BoardPicture::*layer) {
        return [this, layer](QPainter &painter) {
            if (m_picture.*layer)
                (m_picture.*layer)(painter, m_layout);
        };
    };
    const auto cursor = [this](QPainter &painter) {
        const QColor accent = m_picture.scene.theme->boardAccent;
        if (m_cursor)
            BoardCanvas(painter, m_layout.board, m_picture.scene)
                .frameSquare(m_picture.part.within(*m_cursor), accent, withOpacity(accent, 0.25));
    };
    m_marks = {makeItem(Depth::Under, marks(&BoardPicture::under)),
               makeItem(Depth::Over, marks(&BoardPicture::over)), makeItem(Depth::Over, cursor)};
}

BoardItems::Item *BoardItems::makeItem(Depth depth, std::function<void(QPainter &)> paint)
{
    auto *item = new Item([this, paint = std::move(paint)](QPainter &painter) {
        paint(BoardPixels(painter, m_layout.board, m_picture.scene).painter());
    });
    item->setZValue(static_cast<int>(depth));
    addItem(item);
    return item;
}

void BoardItems::show(const BoardPicture &picture, const QRectF &area, std::optional<Square> cursor)
{
    const bool isNewTheme = picture.scene.theme != m_picture.scene.theme;
    if (isNewTheme || picture.sentence != m_picture.sentence)
        m_sentence->update();
    // A queen's item keeps its pixels for as long as she only moves.
    for (std::size_t at = 0; at < std::min(m_queens.size(), picture.queens.size()); ++at) {
        if (isNewTheme || at >= m_picture.queens.size()
            || !looksAlike(picture.queens[at], m_picture.queens[at]))
            m_queens[at]->update();
    }
    m_picture = picture;
    m_layout = picture.layoutIn(area);
    m_cursor = cursor;

    m_squares->cover(picture.hasSquares ? m_layout.board : QRectF());

    for (Item *marks : m_marks)
        marks->cover(boardReach());
    m_sentence->cover(m_layout.caption);
    showQueens();
}

void BoardItems::showQueens()
{
    for (std::size_t at = m_queens.size(); at < m_picture.queens.size(); ++at) {
        m_queens.push_back(makeItem(Depth::Queens, [this, at](QPainter &painter) {
            BoardCanvas(painter, m_layout.board, m_picture.scene).drawPiece(m_picture.queens[at]);
        }));
        m_queens.back()->setCacheMode(QGraphicsItem::DeviceCoordinateCache);
    }
    const double side = m_layout.board.width() / m_picture.part.lines;
    const auto reachOf = [&](const Piece &queen) {
        const QPointF centre =
            m_layout.board.topLeft() + centreOf(queen, m_picture.scene.convention) * side;
        return QRectF(centre - QPointF(side, side) * 0.6, QSizeF(side, side) * 1.2);
    };
    for (std::size_t at = 0; at < m_queens.size(); ++at)
        m_queens[at]->cover(at < m_picture.queens.size() ? reachOf(m_picture.queens[at])
                                                         : QRectF());
}

QRectF BoardItems::boardReach() const
{
    const double reach =
        std::max(2 * m_layout.gutter, m_layout.board.width() / m_picture.part.lines / 2);
    return m_layout.board.adjusted(-reach, -reach, reach, m_layout.gutter + 4);
}

} // namespace nqueens
