#include "board/solvability.h"
#include "cli/arguments.h"
#include "cli/checkpoint.h"
#include "cli/estimates.h"
#include "cli/terminal.h"
#include "cli/wholenumber.h"
#include "core/language.h"
#include "core/outputfile.h"
#include "core/outputtarget.h"
#include "index/plan.h"

#include "core/text.h"
#include <QElapsedTimer>
#include <QFileInfo>

namespace nqueens {
namespace {

constexpr int saveEveryMs = 1000;
constexpr int mostUnsavedMs = 60'000;
constexpr qint64 mostCheckpointBytes = 4096;
// Roughly how much quicker the colour split is than the tally, at the sizes that take hours.
constexpr double colourSplitGain = 100;

Part partOf(const Arguments &arguments)
{
    if (!arguments.has("part"))
        return {};
    const QStringList numbers = arguments.value("part").split('/');
    if (numbers.size() != 2)
        throw Failure(
            Text::tr("--part must look like 2/8, not '%1'.").arg(arguments.value("part")));
    const Count count = readWholeNumber(
        numbers[1], 1, unlimited,
        Text::tr("The number of parts must be a whole number from %1 to %2, not '%3'."),
        Text::tr("The number of parts must be a whole number from %1 up, not '%2'."));
    const Count index = readWholeNumber(
        numbers[0], 1, count,
        Text::tr("The I of --part I/K must be a whole number from %1 to %2, not '%3'."));
    return {index, count};
}

CountState resume(Checkpoint &checkpoint, const QString &path)
{
    QFile file(path);
    if (!file.exists())
        return {};
    try {
        if (!QFileInfo(path).isFile() || !file.open(QFile::ReadOnly))
            throw Failure(Text::tr("It is not a file that can be read."));
        return checkpoint.read(file.read(mostCheckpointBytes));
    } catch (const Failure &failure) {
        //: A file's name, and what is wrong with it.
        throw Failure(Text::tr("%1: %2").arg(path, failure.message()));
    }
}

Count countWithCheckpoint(const Puzzle &puzzle, Part part, const QString &path, const Task &task)
{
    Checkpoint checkpoint(puzzle, part);
    CountState latest = resume(checkpoint, path);
    QElapsedTimer sinceSaved;
    const auto save = [&] {
        writeFile(path, checkpoint.write(latest));
        sinceSaved.start();
    };
    // On Windows any reader of the file, such as a virus scanner, is in the way for a moment.
    QElapsedTimer sinceFailure;
    const auto saveIfDue = [&] {
        if (!(sinceFailure.isValid() ? sinceFailure : sinceSaved).hasExpired(saveEveryMs))
            return;
        try {
            save();
            sinceFailure.invalidate();
        } catch (const Failure &failure) {
            if (sinceSaved.hasExpired(mostUnsavedMs))
                throw;
            if (!sinceFailure.isValid())
                printMessage(
                    inTurn({failure.message(),
                            Text::tr("The count goes on, and tries again for a minute.")}));
            sinceFailure.start();
        }
    };
    // At once, so that a file which cannot be written shows before hours of work.
    save();
    try {
        countSolutions(puzzle, task, part, latest, [&](const CountState &state) {
            latest = state;
            saveIfDue();
        });
    } catch (const Cancelled &) {
        save();
        throw;
    }
    writeFile(path, checkpoint.writeFinished(latest));
    return latest.solutions;
}

int runCount(const Arguments &arguments)
{
    const Puzzle puzzle = arguments.convention().orient(arguments.puzzle());
    const Part part = partOf(arguments);
    const QString checkpoint = arguments.value("checkpoint");
    if (puzzle.isEmpty() && puzzle.size() > mostCountedSize) {
        throw Failure(Text::tr("Counting goes up to size %1. Each size takes about seven times as "
                               "long as the last, and the counter's bit fields end there.")
                          .arg(mostCountedSize));
    }
    if (arguments.has("fundamental") && arguments.has("part"))
        throw Failure(
            Text::tr("--fundamental needs the whole count, so it cannot go with --part."));
    if (arguments.has("fundamental") && !puzzle.isEmpty())
        throw Failure(
            Text::tr("Symmetry classes need a board without given queens or blocked squares."));
    if (arguments.has("checkpoint")
        && (checkpoint.isEmpty() || checkpoint == "-" || descriptorNamed(checkpoint)))
        throw Failure(Text::tr("--checkpoint needs a file of its own."));

    // What is left of a count that resumes shows in its progress.
    const bool isQuickOrBegun = hasEmptyLine(puzzle) || QFileInfo::exists(checkpoint);
    const double nodes = isQuickOrBegun
                             ? 0
                             : Plan(puzzle).nodes / (puzzle.isEmpty() ? colourSplitGain : 1)
                                   / static_cast<double>(part.count);
    const auto write = [&](const Task &task) {
        OutputFile output(arguments.output());
        Count count = checkpoint.isEmpty() ? countSolutions(puzzle, task, part)
                                           : countWithCheckpoint(puzzle, part, checkpoint, task);
        if (arguments.has("fundamental"))
            count = countFundamental(puzzle.size(), count, task);
        output.write(QByteArray::number(static_cast<qulonglong>(count)) + '\n');
        output.commit();
    };
    runInTerminal(arguments, write, estimateTally(nodes, arguments.threads()));
    return Done;
}

} // namespace

Command countCommand()
{
    return {
        "count", "N", Text::tr("Count the solutions, up to size 24."),
        QList<QCommandLineOption>{
            {"fundamental", Text::tr("Count the symmetry classes.")},
            {"part", Text::tr("Count only the I-th of K shares."), "I/K"},
            {"checkpoint", Text::tr("Save progress here, and resume from it."), Text::tr("FILE")},
            outputOption(),
            threadsOption()}
            + puzzleOptions(),
        runCount};
}

} // namespace nqueens
