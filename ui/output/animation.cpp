#include "output/animation.h"

#include "output/gifencoder.h"
#include "output/pages.h"
#include "output/skin.h"
#include "output/slidelayout.h"
#include "show/clock.h"

#include <set>

namespace nqueens {
namespace {

// In hundredths of a second, the unit of a GIF.
constexpr int frameTime = 5;
constexpr int shortestTime = 2;
constexpr int pauseBeforeLooping = 150;

// The palette keeps these exactly.
QList<QRgb> coloursOf(const ExportRequest &request)
{
    if (const Skin *skin = request.skinInUse())
        return skin->colours();
    const Theme &theme = *request.scene.theme;
    QList<QRgb> colours;
    for (const QColor &colour :
         {theme.surface, theme.text, theme.mutedText, theme.lightSquare, theme.darkSquare,
          theme.queen, theme.mark, theme.boardAccent, theme.boardAttack, theme.boardAttackSoft,
          blend(theme.boardAttack, theme.boardAttackSoft, 0.3), theme.boardSolution,
          theme.boardSolutionSoft})
        colours << colour.rgb();
    return colours;
}

} // namespace

void writeAnimation(const ExportRequest &request, QIODevice &output, const Task &task)
{
    const Storyboard story = request.document->shoot(request, task);
    const bool areSlides = request.hasNotesOrPanes();
    const int width = request.pixelWidth();
    const QSizeF size =
        areSlides ? SlideLayout::usualSize : QSizeF(width, qRound(width * story.figureAspect()));
    const auto render = [&](int item, double fraction) {
        const Pages page{{}, size, request.scene.theme->surface, 1, [&](QPainter &painter, int) {
                             if (areSlides)
                                 SlideLayout(story.slides[item])
                                     .paint(painter, {story.title, (item + 1.0) / story.count()},
                                            fraction);
                             else
                                 story.paintAlone(painter, {{}, size}, item, fraction);
                         }};
        return renderPage(page, 0, width);
    };

    QList<QImage> samples;
    std::set<int> sampled;
    for (int item = story.count() - 1; item >= 0; --item) {
        if (sampled.insert(story.slides[item].kind).second)
            samples << render(item, 1) << render(item, 0.25);
    }
    GifEncoder gif(output, coloursOf(request), samples);

    // Time is kept in total, so that rounding each frame does not change the speed.
    double due = 0;
    int written = 0;
    for (int item = 0; item < story.count(); ++item) {
        task.report(static_cast<double>(item) / story.count());
        const double seconds = story.slides[item].seconds;
        due += 100 * seconds;
        // What passes within one frame is left out.
        if (request.speed.isGuided() && due - written < frameTime && item + 1 < story.count())
            continue;
        const int moveFrames =
            qRound(animationSeconds(request.speed.isGuided() ? 1 / seconds
                                                             : request.speed.stepsPerSecond())
                   * 100)
            / frameTime;
        for (int frame = 1; item > 0 && frame < moveFrames; ++frame) {
            gif.add(render(item, static_cast<double>(frame) / (moveFrames + 1)), frameTime);
            written += frameTime;
        }
        const int rest = std::max(shortestTime, qRound(due) - written);
        gif.add(render(item, 1), rest + (item + 1 == story.count() ? pauseBeforeLooping : 0));
        written += rest;
    }
}

} // namespace nqueens
