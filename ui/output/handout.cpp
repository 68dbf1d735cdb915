#include "output/handout.h"

#include "core/failure.h"
#include "core/text.h"
#include "output/flow.h"
#include "show/prose.h"

namespace nqueens {
namespace {

// In points. Three notes fill a page, or two whose panes need more room.
constexpr double handoutMargin = 42;
constexpr double usualSide = 150;
constexpr double sideForWidePanes = 236;
constexpr double labelHeight = 21;
constexpr double handoutGap = 6;
constexpr int handoutNoteSize = 11;
constexpr int sentenceSize = 9;

// The text stands above the board and its panes or, without panes, beside the board.
void addSlide(Flow &flow, const std::shared_ptr<const Storyboard> &story, int item)
{
    const Slide &slide = story->slides[item];
    const bool isBeside = slide.panes.empty();
    const double figureSide = slide.paneShares() > 1
                                  ? sideForWidePanes
                                  : std::max(usualSide, slide.board ? slide.board->leastSide : 0);
    const double indent = isBeside ? figureSide * 1.15 + 2 * handoutGap : 0;
    const double width = flow.width() - indent;
    const QString note = slide.note.value_or(QString());
    const QString sentence = slide.sentence.joined();
    const double noteHeight =
        note.isEmpty() ? 0 : Prose(note, sizedFont(handoutNoteSize), width).height() + handoutGap;
    const double textHeight = noteHeight + Prose(sentence, sizedFont(sentenceSize), width).height();
    const double height =
        labelHeight
        + (isBeside ? std::max(figureSide, textHeight) : textHeight + figureSide + handoutGap);
    if (height > flow.wholeHeight())
        throw Failure(
            Text::tr("%1: The text is too long for a page. Shorten it, or make a web page.")
                .arg(slide.label));

    flow.add(height, [=](QPainter &painter, const QRectF &area) {
        const Theme &theme = story->pageTheme();
        painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), 0.6)), theme.border);
        painter.setPen(theme.accent);
        drawFittedText(painter, {area.topLeft(), QSizeF(area.width(), labelHeight)},
                       story->slides[item].label, sizedFont(9, QFont::Bold),
                       Qt::AlignLeft | Qt::AlignVCenter);
        QPointF text = area.topLeft() + QPointF(indent, labelHeight);
        painter.setPen(theme.text);
        Prose(note, sizedFont(handoutNoteSize), width).paint(painter, text);
        text.ry() += noteHeight;
        if (isBeside) {
            story->slides[item].board->paint(
                painter,
                {area.left(), area.top() + labelHeight, indent - 2 * handoutGap, figureSide}, 1);
        } else {
            story->slides[item].paintFigures(painter, {text, QSizeF(width, figureSide)});
            text.ry() += figureSide + handoutGap;
        }
        painter.setPen(theme.mutedText);
        Prose(sentence, sizedFont(sentenceSize), width).paint(painter, text);
    });
    flow.skip(handoutGap);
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
    for (int item = 0; item < story->count(); ++item)
        addSlide(flow, story, item);
    return flow.finish(story->title, story->pageTheme(), true);
}

} // namespace nqueens
