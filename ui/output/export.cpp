#include "output/export.h"

#include "core/outputfile.h"
#include "core/outputset.h"
#include "output/animation.h"
#include "output/pages.h"
#include "output/webpage.h"

#include <QBuffer>
#include <QFileInfo>

#include "output/latex.h"
#include <cmath>

namespace nqueens {
namespace {

constexpr Count sampleLines = 200;
// One line can hold ten million queens.
constexpr qsizetype longestLine = 4000;
constexpr qsizetype longestText = 1 << 18;
constexpr Count sampleBoards = 24;
constexpr int widestSample = 2400;
// A PNG of boards grows with its width to a power of 1.2 to 1.7, from there up to the limit.
constexpr double pngGrowth = 1.4;
constexpr int previewWidth = 1200;

void writePicture(const ExportRequest &request, const Pages &pages, int page, QIODevice &output)
{
    if (request.format.is(PictureFormat::Png))
        writePng(pages, page, request.pixelWidth(), output);
    else
        writeSvg(pages, page, request.pixelWidth(), output);
}

void writeOne(const ExportRequest &request, QIODevice &output, const Task &task)
{
    if (!request.format.isPicture())
        request.document->writeRecords(request, output, task);
    else if (request.format.is(PictureFormat::Latex))
        output.write(latexOf(request, task).toUtf8());
    else if (request.format.is(PictureFormat::Gif))
        writeAnimation(request, output, task);
    else if (request.format.is(PictureFormat::Html))
        writeWebPage(request, output, task);
    else if (request.format.is(PictureFormat::Pdf))
        writePdf(request.document->layOut(request, task), output, task);
    else
        writePicture(request, request.document->layOut(request, task), 0, output);
}

void writeWhole(const QString &path, const Task &task,
                const std::function<void(QIODevice &)> &write)
{
    OutputFile file(path);
    try {
        write(file);
    } catch (const Failure &) {
        file.throwIfFailed();
        throw;
    }
    task.throwIfCancelled();
    file.commit();
}

QByteArray writeSample(ExportRequest request, Count limit, const Task &task)
{
    request.count = limit;
    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    writeOne(request, buffer, task);
    return buffer.data();
}

} // namespace

QStringList pathsOf(const ExportRequest &request, const QString &path, const Task &task)
{
    if (!request.isSeries())
        return {path};
    const std::vector<Count> numbers = request.document->numbers(request, task);
    const qsizetype digits = QString::number(std::ranges::max(numbers)).size();
    const qsizetype suffix = QFileInfo(path).suffix().size();
    QStringList paths;
    for (const Count number : numbers) {
        // A solution without a number must not seem to have one.
        const QString tag = number > 0 || request.first == 0
                                ? QString::number(number).rightJustified(digits, '0')
                                : 'x' + QString::number(paths.size() + 1);
        paths << QString(path).insert(path.size() - (suffix > 0 ? suffix + 1 : 0), '-' + tag);
    }
    return paths;
}

void runExport(const ExportRequest &request, const QString &path, const Task &task)
{
    checkLimits(request);
    if (!request.isSeries()) {
        writeWhole(path, task, [&](QIODevice &output) { writeOne(request, output, task); });
        return;
    }
    const Pages pages = request.document->layOut(request, task);
    const QStringList paths = pathsOf(request, path, task.quiet());
    OutputSet files;
    for (int page = 0; page < pages.count; ++page) {
        task.report(static_cast<double>(page) / pages.count);
        files.add(paths[page],
                  [&](QIODevice &output) { writePicture(request, pages, page, output); });
    }
    task.throwIfCancelled();
    files.commit();
}

ExportPreview previewExport(const ExportRequest &request, const Task &task)
{
    checkLimits(request);
    const Count count = request.count;
    const bool isPicture = request.format.isPicture() && !request.format.is(PictureFormat::Latex);
    const bool isOnePicture =
        request.isPoster() || (request.isSheet() && !request.format.is(PictureFormat::Pdf));
    const Count sampled = request.isSeries() ? 1
                          : isOnePicture && isPicture
                              ? count
                              : std::min(count, isPicture ? sampleBoards : sampleLines);
    // A huge picture would take seconds that cannot be cancelled.
    ExportRequest modest = request;
    double enlargement = 1;
    if (request.format.is(PictureFormat::Png) && request.pixelWidth() > widestSample) {
        modest.width = widestSample;
        enlargement = std::pow(static_cast<double>(request.pixelWidth()) / widestSample, pngGrowth);
    }
    const QByteArray sample = writeSample(modest, sampled, task);

    ExportPreview preview{.bytes = static_cast<double>(sample.size())};
    if (sampled < count) {
        // Fonts and headers come once, so the growth is measured between two samples.
        const Count fewer = sampled / 2;
        const qsizetype growth =
            sample.size() - (fewer > 0 ? writeSample(modest, fewer, task).size() : 0);
        preview.bytes += static_cast<double>(growth) / static_cast<double>(sampled - fewer)
                         * static_cast<double>(count - sampled);
    }
    preview.bytes *= enlargement;
    if (isPicture)
        preview.picture = renderPage(request.document->layOut(request, task), 0,
                                     std::min(request.pixelWidth(), previewWidth));
    else
        preview.text = QString::fromUtf8(
            sample.left(sample.indexOf('\n') > longestLine ? longestLine : longestText));
    return preview;
}

} // namespace nqueens
