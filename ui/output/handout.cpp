#include "output/handout.h"

#include "core/failure.h"
#include "core/text.h"
#include "output/flow.h"
#include "show/prose.h"
#include <span>

namespace nqueens {
namespace {

// In points.
constexpr double handoutMargin = 42;
constexpr double usualSide = 150;
constexpr double labelHeight = 21;
constexpr double handoutGap = 6;
constexpr double smallestInFigures = 8.2;
constexpr double tallestFigures = 520;
constexpr double mostGrowth = 1.5;
constexpr int handoutNoteSize = 11;
constexpr int sentenceSize = 9;

// A slide on paper. The text stands beside a board that is alone, and else above the figures.
struct Block
{
    Block(const Slide &shown, double pageWidth) : slide(shown), width(pageWidth)
    {
        // Paper is read from near by, so a board without numbers can be smaller.
        if (slide.board && slide.board->leastSide == 0 && slide.board->aspect == 1)
            slide.board->size *= 0.62;
        const auto typeAt = [&](double height) {
            return Figure::typeSize * slide.arrange({0, 0, width, height}).scale;
        };
        const double wanted = std::min(smallestInFigures, typeAt(tallestFigures));
        if (shown.board)
            figures = std::max(figures, shown.board->leastSide);
        while (!shown.hasOnlyABoard() && typeAt(figures) < wanted)
            figures += 5;
    }

    double indent() const
    {
        return slide.hasOnlyABoard() ? figures / slide.board->aspect + 2 * handoutGap : 0;
    }
    Prose note() const
    {
        return {slide.note.value_or(RichText()), sizedFont(handoutNoteSize), width - indent()};
    }
    Prose sentence() const
    {
        return {slide.sentence.joined(), sizedFont(sentenceSize), width - indent()};
    }

    double height() const
    {
        const double text = note().height() + handoutGap + sentence().height();
        return labelHeight + handoutGap
               + (slide.hasOnlyABoard() ? std::max(figures, text) : text + figures + handoutGap);
    }

    void paint(QPainter &painter, const QRectF &area, const Theme &theme) const
    {
        painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), 0.6)), theme.border);
        painter.setPen(theme.accent);
        drawFittedText(painter, {area.topLeft(), QSizeF(area.width(), labelHeight)}, slide.label,
                       sizedFont(9, QFont::Bold), Qt::AlignLeft | Qt::AlignVCenter);
        QPointF text = area.topLeft() + QPointF(indent(), labelHeight);
        painter.setPen(theme.text);
        note().paint(painter, text);
        text.ry() += note().height() + handoutGap;
        if (slide.hasOnlyABoard()) {
            slide.paintFigures(painter, {area.left(), area.top() + labelHeight,
                                         indent() - 2 * handoutGap, figures});
        } else {
            slide.paintFigures(painter, {text, QSizeF(width, figures)});
            text.ry() += figures + handoutGap;
        }
        painter.setPen(theme.mutedText);
        sentence().paint(painter, text);
    }

    Slide slide;
    double width;
    double figures = usualSide; // their height
};

// Takes the blocks that fit the room, and lets their figures grow into the rest of it
// unless they are the last.
std::vector<Block> takePage(std::span<const Block> &blocks, double room)
{
    std::vector<Block> page;
    for (; !blocks.empty() && blocks.front().height() <= room; blocks = blocks.subspan(1)) {
        room -= blocks.front().height();
        page.push_back(blocks.front());
    }
    for (std::size_t at = 0; !blocks.empty() && at < page.size(); ++at) {
        Block grown = page[at];
        const double most = grown.slide.hasOnlyABoard()
                                ? 0.5 * grown.width * grown.slide.board->aspect
                                : mostGrowth * grown.figures;
        grown.figures = std::max(
            grown.figures,
            std::min(most, grown.figures + room / static_cast<double>(page.size() - at) - 0.1));
        if (const double more = grown.height() - page[at].height(); more <= room) {
            room -= more;
            page[at] = grown;
        }
    }
    return page;
}

} // namespace

Pages layOutHandout(const std::shared_ptr<const Storyboard> &story, bool isOnPaper)
{
    const QSizeF paper = localPaper().sizePoints();
    Flow flow({paper.width(), isOnPaper ? paper.height() : Flow::endless}, handoutMargin);
    if (isOnPaper)
        flow.setFooter(story->title);
    const QFont titleFont = sizedFont(18, QFont::Bold);
    flow.add(Prose(story->title, titleFont, flow.width()).height() + handoutGap,
             [=](QPainter &painter, const QRectF &area) {
                 Prose(story->title, titleFont, area.width()).paint(painter, area.topLeft());
             });
    std::vector<Block> blocks;
    for (const Slide &slide : story->slides) {
        if (blocks.emplace_back(slide, flow.width()).height() > flow.wholeHeight())
            throw Failure(
                Text::tr("%1: The text is too long for a page. Shorten it, or make a web page.")
                    .arg(slide.label));
    }
    std::span<const Block> rest = blocks;
    for (double room = flow.room(); !rest.empty(); room = flow.wholeHeight()) {
        for (const Block &block : takePage(rest, room))
            flow.add(block.height(), [story, block](QPainter &painter, const QRectF &area) {
                block.paint(painter, area, story->pageTheme());
            });
        if (!rest.empty())
            flow.breakPage();
    }
    return flow.finish(story->title, story->pageTheme(), true);
}

} // namespace nqueens
