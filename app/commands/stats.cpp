#include "board/solvability.h"
#include "cli/arguments.h"
#include "cli/estimates.h"
#include "cli/terminal.h"
#include "core/outputfile.h"
#include "core/text.h"
#include "index/index.h"
#include "index/wholetree.h"

namespace nqueens {
namespace {

QStringList statsFormats()
{
    return {"text", "json"};
}

// Qt's JSON writer sorts the keys and holds no unsigned 64-bit numbers.
QString report(const Step &step, int size, bool hasDepths, bool isJson)
{
    QStringList fields;
    const auto add = [&](const QString &name, const QString &value) {
        fields << (isJson ? QString(R"("%1":%2)").arg(name, value)
                          : name.leftJustified(16) + value);
    };
    add("size", QString::number(size));
    add("steps", QString::number(step.number()));
    for (const auto &[name, counter] : namedCounters)
        add(QString::fromUtf8(name), QString::number(step.counters.*counter));
    if (hasDepths) {
        QStringList nodes("1");
        for (int row = 0; row < size; ++row)
            nodes << QString::number(step.placedInRow[row]);
        add("nodes_by_depth", isJson ? '[' + nodes.join(',') + ']' : nodes.join(' '));
    }
    return (isJson ? '{' + fields.join(',') + '}' : fields.join('\n')) + '\n';
}

int runStats(const Arguments &arguments)
{
    const Puzzle puzzle = arguments.convention().orient(arguments.puzzle());
    const Method method = arguments.method();
    const bool isJson = arguments.format(statsFormats()) == 1;
    const bool stopsAtFirst = arguments.has("first");
    const bool runsToTheEnd = !stopsAtFirst || hasEmptyLine(puzzle);
    const double work = runsToTheEnd ? Plan(puzzle, method).work / (puzzle.isEmpty() ? 2 : 1) : 0;
    const auto search = [&](const Task &task) {
        OutputFile output(arguments.output());
        const Step step = stopsAtFirst ? Index(puzzle, method).seek({.solution = 1}, task)
                                       : lastStep(puzzle, task, method);
        output.write(report(step, puzzle.size(), !stopsAtFirst, isJson).toUtf8());
        output.commit();
    };
    runInTerminal(arguments, search, estimateTally(work, arguments.threads()));
    return Done;
}

} // namespace

Command statsCommand()
{
    return {"stats", "N", Text::tr("Show the counters of the whole search."),
            QList<QCommandLineOption>{{"first", Text::tr("Stop at the first solution.")},
                                      formatOption(statsFormats()),
                                      outputOption(),
                                      threadsOption()}
                + methodOptions() + puzzleOptions(),
            runStats};
}

} // namespace nqueens
