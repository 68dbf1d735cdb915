#include "output/pages.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "output/svgcanvas.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPdfWriter>
#include <QRegularExpression>

#include "core/text.h"
#include <cmath>

namespace nqueens {
namespace {

// Qt paints no further, and PDF readers take no larger page.
constexpr int tallestPicture = 32'000;
constexpr double longestPaper = 14'400;

QSize sizeAtWidth(const Pages &pages, int width)
{
    return {width, std::max(1, qRound(width * pages.size.height() / pages.size.width()))};
}

} // namespace

void paintPage(QPainter &painter, const QSizeF &target, const Pages &pages, int page)
{
    const double scale =
        std::min(target.width() / pages.size.width(), target.height() / pages.size.height());
    painter.save();
    painter.fillRect(QRectF({}, target), pages.background);
    painter.translate(std::floor((target.width() - scale * pages.size.width()) / 2), 0);
    painter.scale(scale, scale);
    painter.setRenderHint(QPainter::Antialiasing);
    pages.paint(painter, page);
    painter.restore();
}

QImage renderPage(const Pages &pages, int page, int width)
{
    if (sizeAtWidth(pages, width).height() > tallestPicture)
        throw Failure(
            Text::tr("A picture can be at most %1 pixels high. Choose a smaller width, or a PDF.")
                .arg(formatCount(tallestPicture)));
    // With an alpha channel, text is smoothed in grey and not for one screen's coloured subpixels.
    QImage image(sizeAtWidth(pages, width), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    QPainter painter(&image);
    paintPage(painter, image.size(), pages, page);
    painter.end();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

void writePng(const Pages &pages, int page, int width, QIODevice &output)
{
    // libpng prints a failed write on standard error, so it gets a device that cannot fail.
    QBuffer encoded;
    QImageWriter writer(&encoded, "png");
    writer.setText("Title", pages.title);
    if (!writer.write(renderPage(pages, page, width)))
        throw Failure(writer.errorString(), Failure::Kind::CannotWrite);
    output.write(encoded.data());
}

void writeSvg(const Pages &pages, int page, int width, QIODevice &output)
{
    SvgCanvas canvas;
    const QByteArrayList elements = canvas.draw(
        pages.size, [&](QPainter &painter) { paintPage(painter, pages.size, pages, page); });
    const QSize size = sizeAtWidth(pages, width);
    static const QRegularExpression notXml(R"([\x{0}-\x{1f}\x{fffe}\x{ffff}])");
    output.write(QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"
     width="%1" height="%2" viewBox="0 0 %3 %4">
<title>%5</title>
)")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(pages.size.width())
                     .arg(pages.size.height())
                     .arg(pages.title.toHtmlEscaped().replace(notXml, " "))
                     .toUtf8());
    output.write(canvas.definitions() + elements.join('\n') + "\n</svg>\n");
}

void writePdf(const Pages &pages, QIODevice &output, const Task &task)
{
    QPdfWriter pdf(&output);
    pdf.setTitle(pages.title);
    pdf.setCreator("nqueens");
    const QSizeF paper =
        pages.size
        * std::min(1.0, longestPaper / std::max(pages.size.width(), pages.size.height()));
    pdf.setPageLayout(QPageLayout(QPageSize(paper, QPageSize::Point), QPageLayout::Portrait, {}));
    paintDocument(pages, pdf, task);
}

void paintDocument(const Pages &pages, QPagedPaintDevice &device, const Task &task)
{
    QPainter painter;
    if (!painter.begin(&device))
        throw Failure(Text::tr("The document could not be started."), Failure::Kind::CannotWrite);
    for (int page = 0; page < pages.count; ++page) {
        task.report(static_cast<double>(page) / pages.count);
        if (page > 0)
            device.newPage();
        paintPage(painter, QSizeF(device.width(), device.height()), pages, page);
    }
}

} // namespace nqueens
