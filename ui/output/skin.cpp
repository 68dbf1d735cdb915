#include "output/skin.h"

#include "features/c64/c64painter.h"
#include "show/boardlayout.h"

#include <QPaintEngine>

namespace nqueens {
namespace {

class BoardFigure final : public Depiction
{
public:
    Widths widths() const override { return {.least = 64, .picture = 1200, .animation = 480}; }
    double aspect(const Scene &scene) const override { return figureHeight(1, scene); }
    double boardAspect() const override { return 1; }
    bool needsC64Facts() const override { return false; }

    QList<QRgb> exactColours(const Theme &theme) const override
    {
        QList<QRgb> colours;
        for (const QColor &colour :
             {theme.surface, theme.text, theme.mutedText, theme.lightSquare, theme.darkSquare,
              theme.queen, theme.mark, theme.boardAccent, theme.boardAttack, theme.boardAttackSoft,
              blend(theme.boardAttack, theme.boardAttackSoft, 0.3), theme.boardSolution,
              theme.boardSolutionSoft})
            colours << colour.rgb();
        return colours;
    }

    void paint(QPainter &painter, const QRectF &area, const Slide &before, const Slide &slide,
               double fraction) const override
    {
        paintFigure(painter, area, slide.scene, {before.position, slide.position, fraction});
    }

    void paintBoard(QPainter &painter, const QRectF &area, const Slide &before, const Slide &slide,
                    double fraction) const override
    {
        // Drawn at one size and scaled, so that the coordinates keep their proportions.
        constexpr double units = 480;
        const double gutter = slide.scene.showsCoordinates ? 32 : 4;
        const double scale = std::min(area.width(), area.height()) / units;
        BoardLayout layout;
        layout.gutter = gutter;
        layout.board = QRectF(0, 0, units, units).adjusted(gutter, gutter, -4, -4);
        painter.save();
        painter.translate(area.center() - QPointF(units, units) * scale / 2);
        painter.scale(scale, scale);
        paintLabelledBoard(painter, layout, slide.scene,
                           {before.position, slide.position, fraction});
        painter.restore();
    }
};

class ScreenOfC64 final : public Depiction
{
public:
    Widths widths() const override
    {
        const int screen = C64Screen::withBorder.width();
        return {.least = screen, .picture = 3 * screen, .animation = 2 * screen};
    }
    double aspect(const Scene &) const override { return boardAspect(); }
    double boardAspect() const override
    {
        return static_cast<double>(C64Screen::withBorder.height()) / C64Screen::withBorder.width();
    }
    bool needsC64Facts() const override { return true; }
    QList<QRgb> exactColours(const Theme &) const override { return C64Screen::palette(); }

    void paint(QPainter &painter, const QRectF &area, const Slide &before, const Slide &slide,
               double fraction) const override
    {
        paintC64Screen(
            painter, area,
            drawC64(slide.scene, {before.position, slide.position, fraction}, slide.facts));
    }

    void paintBoard(QPainter &painter, const QRectF &area, const Slide &before, const Slide &slide,
                    double fraction) const override
    {
        QRectF screen({}, QSizeF(C64Screen::withBorder).scaled(area.size(), Qt::KeepAspectRatio));
        screen.moveCenter(area.center());
        if (painter.paintEngine()->type() != QPaintEngine::Raster) {
            paint(painter, screen, before, slide, fraction);
            return;
        }
        // On a slide the screen's size is given, and is seldom a whole multiple of its pixels.
        const QImage image =
            drawC64(slide.scene, {before.position, slide.position, fraction}, slide.facts).image();
        const QSize pixels = painter.deviceTransform().mapRect(screen).size().toSize();
        painter.drawImage(screen,
                          image.convertToFormat(QImage::Format_RGB32)
                              .scaled(image.size() * 3)
                              .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
};

} // namespace

const Depiction &Depiction::of(const Scene &scene)
{
    static const ScreenOfC64 screen;
    return scene.theme->isC64() ? screen : boardFigure();
}

const Depiction &Depiction::boardFigure()
{
    static const BoardFigure figure;
    return figure;
}

} // namespace nqueens
