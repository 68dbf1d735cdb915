#include "backtracking/nosolution.h"
#include "board/solvability.h"
#include "cli/arguments.h"
#include "cli/terminal.h"
#include "cli/wholenumber.h"
#include "core/language.h"
#include "core/numbers.h"
#include "core/outputfile.h"
#include "core/text.h"
#include "features/repair/repairsetup.h"
#include "local/repairwriter.h"
#include "local/trials.h"

namespace nqueens {
namespace {

constexpr int mostTries = 1'000'000'000;
constexpr int largestBoardInText = 1000;

// The formats of `solve` that make sense for one board, and that are not taken by the report.
QList<Format> boardFormats()
{
    QList<Format> formats = Format::forSolutions();
    formats.removeIf([](const Format &format) {
        return format.key.startsWith("json")
               || !std::holds_alternative<SolutionFormat>(format.kind);
    });
    return formats;
}

QStringList reportFormats()
{
    return {"text", "json", "jsonl"};
}

QString chosenFormat(const Arguments &arguments, const QStringList &keys)
{
    return keys[arguments.format(keys)];
}

void readStart(const Arguments &arguments, local::Setup &setup)
{
    const QString text = arguments.value("start");
    if (text == "greedy" || text == "random")
        setup.start = text == "greedy" ? local::Start::Greedy : local::Start::Random;
    else if (text.size() > 1 && std::ranges::all_of(text, [](QChar c) { return c.isLetter(); }))
        throw Failure(
            Text::tr("--start must be greedy, random or a board such as \"2 4 1 3\", not '%1'.")
                .arg(text));
    else if (arguments.has("start"))
        setup.ownStart = parseStart(text, arguments.convention());
}

void readBoard(const Arguments &arguments, local::Setup &setup)
{
    const QStringList sizes = arguments.operands();
    const int largest = local::largestSize(setup.method);
    const bool hasSquares = arguments.has("queen") || arguments.has("block");
    if (arguments.has("puzzle")) {
        setup.puzzle = arguments.convention().orient(arguments.puzzle());
        setup.size = setup.puzzle->size();
        return;
    }
    if (sizes.isEmpty() && setup.ownStart.empty())
        throw Failure(Text::tr("The size is missing: give a number from 1 to %1.").arg(largest));
    if (setup.method != local::RepairMethod::Conflicts && sizes.value(0).toDouble() > largest)
        throw Failure(Text::tr("Hill climbing and annealing take sizes from 1 to %1. "
                               "Min-conflicts, with --method conflicts, goes up to %2.")
                          .arg(largest)
                          .arg(local::largestSize(local::RepairMethod::Conflicts)));
    setup.size = sizes.isEmpty() ? static_cast<int>(setup.ownStart.size())
                                 : readSize(sizes.first(), largest);
    if (hasSquares && setup.size > maxSize)
        throw Failure(Text::tr("--queen and --block go up to size %1.").arg(maxSize));
    if (hasSquares)
        setup.puzzle = arguments.convention().orient(arguments.withSquares(Puzzle(setup.size)));
}

void readTemperatures(const Arguments &arguments, local::Setup &setup)
{
    if (!arguments.has("temperature"))
        return;
    if (setup.method != local::RepairMethod::Anneal)
        throw Failure(Text::tr("--temperature needs --method anneal."));
    const QString text = arguments.value("temperature");
    setup.firstTemperature = text.section(',', 0, 0).toDouble();
    setup.lastTemperature = text.section(',', 1).toDouble();
    if (!setup.cools())
        throw Failure(Text::tr("--temperature must be two numbers from 1000 down to 0.001, such "
                               "as 2,0.05, not '%1'.")
                          .arg(text));
}

local::Setup readSetup(const Arguments &arguments)
{
    QStringList methods;
    for (const std::string_view key : local::methodKeys)
        methods << QString::fromUtf8(key);
    local::Setup setup;
    setup.method =
        static_cast<local::RepairMethod>(arguments.choice("method", methods).value_or(0));
    setup.seed = arguments.number("seed", 0).value_or(setup.seed);
    setup.sideways = static_cast<int>(arguments.number("sideways", 0, mostTries).value_or(0));
    setup.restarts = static_cast<int>(arguments.number("restarts", 0, mostTries).value_or(0));
    setup.limit = arguments.number("limit", 0);
    if (setup.sideways > 0 && setup.method != local::RepairMethod::Hill)
        throw Failure(Text::tr("--sideways needs --method hill."));
    if (arguments.operands().size() > 1)
        throw Failure(Text::tr("Unexpected '%1': give one size, and put a start in quotes.")
                          .arg(arguments.operands()[1]));
    readTemperatures(arguments, setup);
    readStart(arguments, setup);
    readBoard(arguments, setup);
    checkSetup(setup, arguments.convention());
    return setup;
}

void checkGridSize(const local::Setup &setup)
{
    if (setup.size > RepairWriter::largestGrid)
        throw Failure(Text::tr("A grid or a table goes up to size %1.")
                          .arg(formatCount(RepairWriter::largestGrid)));
}

QString verdictOn(const local::Run &run)
{
    if (run.isSolved())
        return plural(Text::tr,
                      QT_TRANSLATE_N_NOOP("Text", "Solved in %# {step|steps}, and verified."),
                      run.number());
    const local::Ending ending = run.step().ending;
    const QString cause = ending == local::Ending::Limit ? Text::tr("Not solved within the limit.")
                          : ending == local::Ending::Plateau
                              ? Text::tr("Not solved: stuck on a plateau.")
                              : Text::tr("Not solved: stuck in a local minimum.");
    if (const std::optional<Puzzle> &puzzle = run.setup().puzzle; puzzle && hasEmptyLine(*puzzle))
        return inTurn({cause, sayNoSolution(*puzzle)});
    return inTurn({cause, Text::tr("This proves nothing about whether there is a solution.")});
}

QByteArray line(const QString &name, const QString &value)
{
    return (name.leftJustified(21) + value + '\n').toUtf8();
}

// What each mode is given. It has checked its options before the work begins.
struct Output
{
    OutputFile &file;
    RepairWriter &writer;
    const Task &task;
};
using Work = std::function<void(const Output &output)>;

void writeReport(const local::Run &run, const Output &output)
{
    const local::Setup &setup = run.setup();
    output.file.write(
        (verdictOn(run) + '\n').toUtf8() + line("size", QString::number(setup.size))
        + line("method", QString::fromUtf8(local::methodKeys[static_cast<int>(setup.method)]))
        + line("seed", QString::number(setup.seed)) + line("steps", QString::number(run.number()))
        + line("restarts", QString::number(run.restarts()))
        + line("pairs", QString::number(run.board().pairs())));
    if (setup.size > largestBoardInText) {
        //: Stands in place of the list of queens.
        output.file.write(line("queens", Text::tr("too many to show; --format list gives them")));
    } else {
        output.file.write(line("queens", {}).chopped(1));
        output.writer.writeBoard(run.board().columns(), SolutionFormat::List);
    }
}

Work oneRun(const Arguments &arguments, const local::Setup &setup)
{
    const QList<Format> boards = boardFormats();
    const QString key = chosenFormat(arguments, reportFormats() + keysOf(boards));
    if (key == "grid" || key == "leetcode")
        checkGridSize(setup);
    return [=](const Output &output) {
        local::Run run(setup, output.task);
        run.finish();
        if (const auto board = std::ranges::find(boards, key, &Format::key);
            board != boards.end()) {
            output.writer.writeBoard(run.board().columns(), std::get<SolutionFormat>(board->kind));
            if (!run.isSolved())
                printMessage(verdictOn(run));
        } else if (key == "text") {
            writeReport(run, output);
        } else {
            output.writer.writeResult(setup, run.board(), run.number(), run.restarts());
        }
    };
}

Work trace(const Arguments &arguments, const local::Setup &setup)
{
    const QString key = chosenFormat(arguments, reportFormats() << "csv");
    const TraceFormat format = key == "text"  ? TraceFormat::Text
                               : key == "csv" ? TraceFormat::Csv
                                              : TraceFormat::JsonLines;
    return [=](const Output &output) {
        local::Run run(setup, output.task);
        output.writer.writeTraceOpening(format);
        do
            output.writer.writeStep(run.number(), run.step(), run.board().columns(), format);
        while (run.forward());
        output.writer.flush();
        if (!run.isSolved())
            printMessage(verdictOn(run));
    };
}

Work table(const Arguments &arguments, const local::Setup &setup)
{
    chosenFormat(arguments, {"text"});
    checkGridSize(setup);
    return [=](const Output &output) {
        output.writer.writeTable(setup, local::Run(setup, output.task).board());
    };
}

Work manyRuns(const Arguments &arguments, const local::Setup &setup)
{
    const bool isText = chosenFormat(arguments, reportFormats()) == "text";
    const Count runs = arguments.number("runs", 1, mostTries).value_or(1);
    return [=](const Output &output) {
        const local::Trials trials = local::runTrials(setup, runs, output.task);
        const auto mean = [&](const local::Histogram &histogram) -> QString {
            const std::optional<double> steps = histogram.meanSteps();
            if (!steps)
                return isText ? "-" : "null";
            return QString::number(*steps, 'f', isText ? 2 : QLocale::FloatingPointShortest);
        };
        const QString all = QString::number(runs);
        const QString solved = QString::number(trials.solved.runs());
        const double percent =
            100 * static_cast<double>(trials.solved.runs()) / static_cast<double>(runs);
        output.file.write(
            isText ? line("runs", all)
                         + line("solved", solved + " (" + QString::number(percent, 'f', 1) + "%)")
                         + line("mean_steps_solved", mean(trials.solved))
                         + line("mean_steps_unsolved", mean(trials.unsolved))
                   : QString(R"({"runs":%1,"solved":%2,"mean_steps_solved":%3,)"
                             R"("mean_steps_unsolved":%4})"
                             "\n")
                         .arg(all, solved, mean(trials.solved), mean(trials.unsolved))
                         .toUtf8());
    };
}

int runRepair(const Arguments &arguments)
{
    if (arguments.has("trace") + arguments.has("table") + arguments.has("runs") > 1)
        throw Failure(Text::tr("Give only one of --trace, --table and --runs."));
    const auto prepare = arguments.has("trace")   ? trace
                         : arguments.has("table") ? table
                         : arguments.has("runs")  ? manyRuns
                                                  : oneRun;
    const Work work = prepare(arguments, readSetup(arguments));
    runInTerminal(arguments, [&](const Task &task) {
        OutputFile file(arguments.output());
        RepairWriter writer(arguments.convention(), [&](std::string_view text) {
            task.throwIfCancelled();
            file.write(text.data(), std::ssize(text));
            file.throwIfFailed();
        });
        work({file, writer, task});
        writer.flush();
        file.commit();
    });
    return Done;
}

} // namespace

Command repairCommand()
{
    return {
        "repair",
        "N",
        Text::tr("Find one solution by local search, for up to ten million queens."),
        QList<QCommandLineOption>{
            {"method", Text::tr("conflicts (default), hill or anneal."), "M"},
            {"start", Text::tr("greedy, random, or a board such as \"2 4 1 3\"."), "S"},
            {"seed", Text::tr("Decides every random choice. Default: 1."), "S"},
            {"sideways", Text::tr("Let hill climbing make this many equal moves in a row."), "K"},
            {"restarts", Text::tr("When it ends unsolved, start again up to this often."), "K"},
            {"limit", Text::tr("The most steps after each start."), Text::tr("STEPS")},
            {"temperature", Text::tr("The first and the last of annealing. Default: 1,0.05."),
             Text::tr("FIRST,LAST")},
            {"trace", Text::tr("List the steps.")},
            {"table", Text::tr("Show the pairs after each move from the start.")},
            {"runs", Text::tr("Run this often, and show how many were solved."), "R"},
            formatOption(reportFormats() + keysOf(boardFormats())),
            outputOption(),
            threadsOption()}
            + puzzleOptions(),
        runRepair,
        local::largestSize(local::RepairMethod::Conflicts)};
}

} // namespace nqueens
