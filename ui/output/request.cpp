#include "output/request.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "core/text.h"
#include "output/skin.h"
#include <numeric>

namespace nqueens {
namespace {

constexpr int widthOfOverview = 1920;
constexpr PictureWidths widthsOfSlide{.least = 480, .picture = 1920, .animation = 960};
constexpr PictureWidths widthsOfBoard{.least = 64, .picture = 1200, .animation = 480};
constexpr int widestPicture = 8192;
constexpr int widestAnimation = 1920;
constexpr Count mostRowsInPicture = 30;
constexpr Count mostBoardsInPicture = 1000;
constexpr Count mostBoardsInDocument = 20'000;
constexpr double fastestAnimation = 50; // Viewers slow down any frame under a fiftieth of a second.

PictureWidths widthsOf(const ExportRequest &request)
{
    const Skin *skin = request.skinInUse();
    return request.hasNotesOrPanes() ? widthsOfSlide
           : skin != nullptr         ? skin->widths()
                                     : widthsOfBoard;
}

// The most items, and a sentence for when there are more.
std::pair<Count, QString> limitOf(const ExportRequest &request)
{
    const bool isDocument = request.format.is(PictureFormat::Pdf);
    if (!request.format.isPicture())
        return {unlimited, {}};
    if (request.format.is(PictureFormat::Gif))
        return {mostPages, Text::tr("An animation can show at most %1 steps or solutions.")};
    if (request.format.is(PictureFormat::Html))
        return {mostPages, Text::tr("A web page can hold at most %1 steps, solutions or notes.")};
    if (!request.isSheet())
        return {mostPages, Text::tr("One export can make at most %1 pages or files.")};
    if (request.isPoster())
        return {mostBoardsInPicture, Text::tr("A poster can hold at most %1 boards.")};
    if (request.hasNotesOrPanes() && isDocument)
        return {mostPages, Text::tr("A handout can hold at most %1 steps or notes.")};
    if (request.hasNotesOrPanes())
        return {
            mostRowsInPicture,
            Text::tr(
                "One picture can hold at most %1 notes or steps with panes; a PDF takes more.")};
    if (isDocument)
        return {mostBoardsInDocument, Text::tr("Contact sheets can hold at most %1 boards.")};
    return {mostBoardsInPicture,
            Text::tr("One picture can hold at most %1 boards; a PDF takes more.")};
}

} // namespace

Count Document::expectedCount(const ExportRequest &request) const
{
    return request.count;
}

std::vector<Count> Document::numbers(const ExportRequest &request, const Task &) const
{
    std::vector<Count> all(request.count);
    std::iota(all.begin(), all.end(), request.first);
    return all;
}

const Skin *ExportRequest::skinInUse() const
{
    // Small boards and trees look the same in every theme but for their colours.
    const bool isSmall = (isSheet() && !hasNotesOrPanes()) || traits().isOverview;
    return scene.theme->isC64() && !isSmall ? skin : nullptr;
}

bool ExportRequest::hasNotesOrPanes() const
{
    return traits().hasNotes || (traits().takesPanes && !view[setting::panes].isEmpty());
}

bool ExportRequest::isSheet() const
{
    return isPoster()
           || (layout == Layout::Sheet && (count > 1 || traits().hasNotes) && !format.plays()
               && !format.is(PictureFormat::Latex));
}

bool ExportRequest::isSeries() const
{
    return layout == Layout::Pages && count > 1
           && (format.is(PictureFormat::Png) || format.is(PictureFormat::Svg));
}

Count ExportRequest::mostItems() const
{
    return limitOf(*this).first;
}

int ExportRequest::pixelWidth() const
{
    const PictureWidths usual = widthsOf(*this);
    if (format.is(PictureFormat::Gif))
        return width.value_or(usual.animation);
    return width.value_or(isSheet() || traits().isOverview ? widthOfOverview : usual.picture);
}

void checkLimits(const ExportRequest &request)
{
    request.document->check(request);
    if (!request.format.isPicture())
        return;
    const bool isAnimation = request.format.is(PictureFormat::Gif);
    const int least = widthsOf(request).least;
    const int most = isAnimation ? widestAnimation : widestPicture;
    if (request.pixelWidth() < least || request.pixelWidth() > most)
        throw Failure(Text::tr("The width must be from %1 to %2 pixels.").arg(least).arg(most));
    if (const auto [allowed, message] = limitOf(request); request.count > allowed)
        throw Failure(message.arg(formatCount(allowed)));
    if (isAnimation && request.speed.stepsPerSecond() > fastestAnimation)
        throw Failure(
            Text::tr("An animation can show at most %1 steps a second.").arg(fastestAnimation));
}

} // namespace nqueens
