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

} // namespace nqueens
