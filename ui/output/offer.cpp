#include "output/offer.h"

#include "core/failure.h"

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(Clipping)
};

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
        throw Failure(Words::tr("At most %1 solutions can be copied. Export takes any number.")
                          .arg(mostCopied));
    checkLimits(request);
    return request;
}

} // namespace nqueens
