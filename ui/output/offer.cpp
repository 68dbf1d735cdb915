#include "output/offer.h"

#include "core/failure.h"
#include "core/text.h"

namespace nqueens {
namespace {

constexpr Count mostCopied = 100;

} // namespace

ExportRequest clippingOf(ExportRequest request, ClippingUse use)
{
    const bool isPrinted = use == ClippingUse::Printer;
    request.format = Format::forPictures()[static_cast<int>(isPrinted ? PictureFormat::Pdf
                                                                      : PictureFormat::Png)];
    request.layout = Layout::Sheet;
    if (isPrinted)
        request.scene.theme = &Theme::named("print");
    else if (request.count > mostCopied)
        throw Failure(Text::tr("At most %1 solutions can be copied. Export takes any number.")
                          .arg(mostCopied));
    checkLimits(request);
    return request;
}

QList<Layout> layoutsFor(const ExportSource &source, const Format &format)
{
    ExportRequest request = source.request;
    request.format = format;
    QList<Layout> layouts{Layout::Sheet, Layout::Pages};
    if (request.traits().hasPoster && format.hasLayouts())
        layouts << Layout::Poster;
    layouts.removeIf([&](Layout layout) {
        request.layout = layout;
        return !source.isRangeEditable && request.count > request.mostItems();
    });
    return layouts;
}

QList<Format> formatsFor(const ExportSource &source)
{
    if (source.request.first > source.total.value_or(unlimited))
        return {};
    QList<Format> formats = source.request.document->formats(source.request);
    formats.removeIf([&](const Format &format) { return layoutsFor(source, format).isEmpty(); });
    return formats;
}

} // namespace nqueens
