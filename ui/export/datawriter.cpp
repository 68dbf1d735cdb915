#include "export/datawriter.h"

#include "base/failure.h"
#include "c64/printout.h"
#include "export/repairdata.h"
#include "index/solutionnumbers.h"
#include "run/repair.h"

namespace nqueens {
namespace {

constexpr std::size_t chunkBytes = 1 << 16;
constexpr Count stepsPerReport = 1 << 16;
// How much longer it takes to write a step than to leap over it, roughly.
constexpr double writingCost = 1000;

// Collects text into large writes.
class Chunks
{
public:
    Chunks(QIODevice &output, std::string opening) : m_output(output), m_text(std::move(opening)) {}

    std::string &text()
    {
        if (m_text.size() >= chunkBytes)
            flush();
        return m_text;
    }

    void flush()
    {
        if (m_output.write(m_text.data(), static_cast<qint64>(m_text.size())) < 0)
            throw Failure(m_output.errorString(), Failure::Kind::CannotWrite);
        m_text.clear();
    }

private:
    QIODevice &m_output;
    std::string m_text;
};

void writeAs(SolutionFormat format, const ExportRequest &request, QIODevice &output,
             const Task &task)
{
    const auto &subject = std::get<SolutionsSubject>(request.subject);
    SolutionWriter writer(format, request.search->puzzle().size(), request.scene.convention);
    Chunks chunks(output, writer.opening());
    SolutionNumbers numbers(*request.search->solutions());
    const auto append = [&](Count first, std::span<const Queens> solutions) {
        if (subject.filter && writer.writesNumbers()) {
            for (const Queens &solution : solutions)
                writer.append(chunks.text(), numbers.of(solution, task), solution);
        } else {
            writer.append(chunks.text(), first, solutions);
        }
        // On a large board the next ones may be minutes away.
        chunks.flush();
    };
    const Count met = listSolutions(request.solutions(), subject.range, append, task);
    if (subject.startsPast(met))
        failPastTheEnd(subject, met);
    chunks.text() += writer.closing();
    chunks.flush();
}

void writeAs(TraceFormat format, const ExportRequest &request, QIODevice &output, const Task &task)
{
    StepWriter writer(format, request.search->puzzle(), request.scene.convention,
                      request.search->method());
    Chunks chunks(output, writer.opening());
    forEachStep(
        *request.search, std::get<StepsSubject>(request.subject),
        [&](const Step &step) { writer.append(chunks.text(), step); }, task);
    chunks.flush();
}

// LOOPS needs every step, so this walks the search as the machine did.
void writeAs(C64Printout, const ExportRequest &request, QIODevice &output, const Task &task)
{
    const int size = request.search->puzzle().size();
    const auto &subject = std::get<SolutionsSubject>(request.subject);
    const SolutionRange &range = subject.range;
    Chunks chunks(output, {});
    const auto print = [&](const c64::Lines &lines) {
        for (const std::string &line : lines)
            chunks.text().append(line).append("\n");
    };

    print(c64::titleScreen(size));
    Stepper stepper(request.search->puzzle());
    const Step &step = stepper.step();
    const Goal end{.solution = range.from + std::min(range.limit, unlimited - range.from)};
    Count loops = 0;
    while (stepper.forward()) {
        loops += c64LoopsOf(step, size);
        const Count number = step.counters.solutions;
        if (step.event == Event::Solution && number >= range.from) {
            // The run is broken off here, so there are no closing counters.
            if (number - range.from >= range.limit)
                break;
            print(c64::boardScreen(number, step.path.squares(), size, request.scene.convention));
        }
        if (step.number() % stepsPerReport == 0)
            task.report(request.solutions().progress(step, end));
    }
    if (subject.startsPast(step.counters.solutions))
        failPastTheEnd(subject, step.counters.solutions);
    if (step.isLast())
        print(c64::summary(step.counters.solutions, c64Reading(step, size, loops)));
    chunks.flush();
}

void writeAs(PictureFormat, const ExportRequest &, QIODevice &, const Task &)
{
    Q_UNREACHABLE();
}

} // namespace

void writeData(const ExportRequest &request, QIODevice &output, const Task &task)
{
    if (!recordingOf(*request.search))
        std::visit([&](auto format) { writeAs(format, request, output, task); },
                   request.format.kind);
    else if (const auto *trace = std::get_if<TraceFormat>(&request.format.kind))
        writeRepairTrace(request, *trace, output, task);
    else
        writeRepairBoard(request, std::get<SolutionFormat>(request.format.kind), output, task);
}

void forEachStep(Search &search, const StepsSubject &steps,
                 const std::function<void(const Step &)> &visit, const Task &task)
{
    const auto first = static_cast<double>(steps.first);
    const double expected =
        std::min(static_cast<double>(steps.count), std::max(1.0, search.extent().steps - first));
    const Goal start{.step = steps.first};
    double seekShare = 0; // of the whole work
    const Task seeking{task.stop, task.threads,
                       [&](double share) { task.report(seekShare * share); }};
    if (!search.covers(start) && !search.seekNearby(start, {})) {
        seekShare = first / (first + writingCost * expected);
        search.build(seeking, start);
    }
    const std::unique_ptr<Cursor> cursor = search.cursor(search.seek(start, seeking));
    if (cursor->step().number() < steps.first)
        failPastTheEnd(steps, cursor->step().number());

    for (Count done = 0; done < steps.count; ++done) {
        if (done % stepsPerReport == 0)
            task.report(seekShare + (1 - seekShare) * static_cast<double>(done) / expected);
        visit(cursor->step());
        if (!cursor->forward())
            break;
    }
    search.note(cursor->step());
}

} // namespace nqueens
