#include "features/repair/rundocument.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/repair/repairnarrator.h"
#include "features/repair/runreel.h"
#include "local/moment.h"
#include "local/repairwriter.h"
#include <QBuffer>

namespace nqueens {
namespace {

RepairWriter writerTo(QIODevice &output, const ExportRequest &request, const Task &task)
{
    return {request.scene.convention, [&](std::string_view text) {
                task.throwIfCancelled();
                if (output.write(text.data(), std::ssize(text)) < 0)
                    throw Failure(output.errorString(), Failure::Kind::CannotWrite);
            }};
}

} // namespace

Document::Traits RunDocument::traits() const
{
    return {.firstItem = 0, .takesPanes = true, .ownPane = Text::tr("The chart of pairs")};
}

QList<Format> RunDocument::formats(const ExportRequest &) const
{
    QList<Format> all =
        Format::forPictures() + (m_isRange ? Format::forSteps() : Format::forSolutions());
    all.removeIf([&](const Format &format) {
        const bool isGrid = format.key == "grid" || format.key == "leetcode";
        return std::holds_alternative<C64Printout>(format.kind)
               || (isGrid && m_run->setup().size > RepairWriter::largestGrid);
    });
    return all;
}

void RunDocument::check(const ExportRequest &request) const
{
    if (std::holds_alternative<C64Printout>(request.format.kind)
        || (request.format.isPicture() && request.scene.theme->isC64()))
        throw Failure(Text::tr("The C64 program knows no local search."));
    if (!request.format.isAmong(formats(request)))
        throw Failure(
            Text::tr("A grid goes up to size %1.").arg(formatCount(RepairWriter::largestGrid)));
}

QString RunDocument::fileName(const ExportRequest &, bool isRange) const
{
    return (isRange ? Text::tr("%1-queens-steps") : Text::tr("%1-queens-board"))
        .arg(m_run->setup().size);
}

Count RunDocument::lastOf(const ExportRequest &request) const
{
    if (request.first > m_run->lastNumber())
        throw Failure(pastTheEnd(request.first, m_run->lastNumber()));
    return request.first + std::min(request.count - 1, m_run->lastNumber() - request.first);
}

Storyboard RunDocument::shoot(const ExportRequest &request, const Task &task) const
{
    const local::Setup &setup = m_run->setup();
    return {.title = RepairNarrator::title(setup),
            .slides = RunReel(m_run).slides(request.first, lastOf(request) - request.first + 1,
                                            request.look(), task),
            .key = RepairNarrator::methodRule(setup.method, setup.size <= maxSize)};
}

void RunDocument::writeRecords(const ExportRequest &request, QIODevice &output,
                               const Task &task) const
{
    RepairWriter writer = writerTo(output, request, task);
    if (const auto *format = std::get_if<TraceFormat>(&request.format.kind)) {
        writer.writeTraceOpening(*format);
        for (Count step = request.first, last = lastOf(request); step <= last; ++step)
            writer.writeStep(step, m_run->steps()[step], m_run->snapshotFor(step).columns, *format);
    } else {
        local::Replay replay(m_run);
        replay.seek(request.first);
        writer.writeBoard(replay.board().columns(), std::get<SolutionFormat>(request.format.kind));
    }
    writer.flush();
}

QString RunDocument::text(const ExportRequest &request, const Task &task) const
{
    ExportRequest listed = request;
    listed.format = Format::forSolutions().first();
    QBuffer list;
    list.open(QBuffer::WriteOnly);
    writeRecords(listed, list, task);
    return QString::fromUtf8(list.data());
}

} // namespace nqueens
