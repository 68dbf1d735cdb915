#include "features/c64/c64skin.h"

#include "features/c64/c64facts.h"
#include "features/c64/c64painter.h"
#include "features/c64/c64screen.h"

#include "core/text.h"
#include "features/c64/crt.h"
#include <QPaintEngine>

namespace nqueens {
namespace {

// On a slide the screen's size is given, and is seldom a whole multiple of its pixels.
void paintFitted(QPainter &painter, const QRectF &area, const C64Screen &screen)
{
    QRectF fitted({}, QSizeF(C64Screen::withBorder).scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        paintC64Screen(painter, fitted, screen);
        return;
    }
    const QImage &image = screen.image();
    const QSize pixels = painter.deviceTransform().mapRect(fitted).size().toSize();
    const QImage enlarged =
        screen.hasCrtLook ? onCrt(image, image.size() * 3, {}, 3)
                          : image.convertToFormat(QImage::Format_RGB32).scaled(image.size() * 3);
    painter.drawImage(fitted,
                      enlarged.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

class C64Skin final : public Skin
{
public:
    PictureWidths widths() const override
    {
        const int screen = C64Screen::withBorder.width();
        return {.least = screen, .picture = 3 * screen, .animation = 2 * screen};
    }

    QList<QRgb> colours() const override { return C64Screen::palette(); }

    void dress(std::vector<Slide> &slides, const Scene &scene, Search &search,
               const std::vector<Step> &steps, const Task &task) const override
    {

        C64Ledger ledger(search.puzzle().size());
        const bool isModelled = search.puzzle().isEmpty() && search.method().isPlain()
                                && steps.front().number() <= C64Ledger::mostSteps;
        if (isModelled)
            ledger.fill(task, steps.back().number());
        for (std::size_t at = 0; at < slides.size(); ++at) {
            const Step &step = steps[at];
            const C64Facts facts{isModelled ? ledger.readingAt(step) : std::nullopt,
                                 step.isLast() ? lastSolution(search, task)
                                               : std::vector<Square>()};
            const Position before = search.position(steps[at > 0 ? at - 1 : 0]);
            const Position after = search.position(step);
            const auto screenAt = [=](double fraction) {
                return drawC64(scene, {before, after, fraction}, facts);
            };
            slides[at].board = c64Figure(screenAt);
            slides[at].alone = {
                .paint =
                    [screenAt](QPainter &painter, const QRectF &area, double fraction) {
                        paintC64Screen(painter, area, screenAt(fraction));
                    },
                .aspect = slides[at].board->aspect};
        }
    }
};

} // namespace

const Skin &c64Skin()
{
    static const C64Skin skin;
    return skin;
}

Figure c64Figure(const std::function<C64Screen(double fraction)> &screenAt)
{
    const QSizeF size = C64Screen::withBorder;
    return {
        .title = Text::tr("The board"),
        .paint = [screenAt](QPainter &painter, const QRectF &area,
                            double fraction) { paintFitted(painter, area, screenAt(fraction)); },
        .size = size,
        .aspect = size.height() / size.width()};
}

} // namespace nqueens
