#include "output/storyboard.h"

#include "backtracking/panefigures.h"
#include "output/skin.h"
#include "show/boardlayout.h"

namespace nqueens {
namespace {

// At a fraction of 1 nothing of the slide before may show, since it can be of another board.
const Slide &shotBefore(const std::vector<Slide> &slides, int item, double fraction)
{
    return slides[fraction < 1 ? std::max(item - 1, 0) : item];
}

} // namespace

double Storyboard::figureAspect() const
{
    constexpr double width = 1600;
    return Depiction::of(scene()).aspect(scene()) + titleHeight(width) / width;
}

QRectF Storyboard::paintTitle(QPainter &painter, QRectF area) const
{
    if (!needsTitle)
        return area;
    const double height = titleHeight(area.width());
    painter.setPen(pageTheme().text);
    drawFittedText(painter, {area.left() + height / 2, area.top(), area.width() - height, height},
                   title, sizedFont(height * 0.45, QFont::DemiBold));
    return area.adjusted(0, height, 0, 0);
}

void Storyboard::paintFigure(QPainter &painter, const QRectF &area, int item, double fraction) const
{
    Depiction::of(slides[item].scene)
        .paint(painter, paintTitle(painter, area), shotBefore(slides, item, fraction), slides[item],
               fraction);
}

void Storyboard::paintBoard(QPainter &painter, const QRectF &area, int item, double fraction) const
{
    Depiction::of(slides[item].scene)
        .paintBoard(painter, area, shotBefore(slides, item, fraction), slides[item], fraction);
}

void Storyboard::paintBoardAndPanes(QPainter &painter, const QRectF &area, int item,
                                    double fraction) const
{
    const Slide &slide = slides[item];
    const double gap = area.width() / 60;
    QRectF room = area;
    if (slide.hasBoard) {
        const double width = std::min(area.height() / Depiction::of(slide.scene).boardAspect(),
                                      area.width() / (1 + 1.4 * slide.paneShares()));
        paintBoard(painter, {area.topLeft(), QSizeF(width, area.height())}, item, fraction);
        room.setLeft(area.left() + width + gap);
    }
    const double unit = (room.width() + gap) / slide.paneShares();
    for (const Figure &pane : slide.panes) {
        paintPane(painter, {room.topLeft(), QSizeF(unit * pane.share - gap, room.height())},
                  *slide.pageTheme, pane);
        room.translate(unit * pane.share, 0);
    }
}

} // namespace nqueens
