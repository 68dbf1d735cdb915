#include "cli/arguments.h"
#include "cli/display.h"
#include "cli/exporting.h"
#include "cli/wholenumber.h"

#include "backtracking/code/listing.h"
#include "backtracking/panesettings.h"
#include "backtracking/stepsdocument.h"
#include "backtracking/tree/treedocument.h"
#include "core/failure.h"
#include "core/text.h"
#include "features/lessons/lessondocument.h"
#include "window/features.h"
#include <QFileInfo>

namespace nqueens {
namespace {

constexpr int largestUnfolded = 5;

QString chosenSubject(const Arguments &arguments)
{
    QStringList chosen{"step", "steps", "solution", "solutions", "notes"};
    chosen.removeIf([&](const QString &option) { return !arguments.has(option); });
    if (arguments.has("tree")) {
        chosen.removeOne("step");
        chosen.prepend("tree");
    }
    if (chosen.size() != 1)
        throw Failure(Text::tr(
            "Give exactly one of --step, --steps, --solution, --solutions, --tree and --notes."));
    return chosen.first();
}

ExportRequest readTree(const Arguments &arguments)
{
    const std::optional<Count> untilStep = arguments.number("step", 0);
    ExportRequest request = arguments.exportRequest(std::make_shared<TreeDocument>(untilStep));
    request.first = untilStep.value_or(unlimited); // for the estimate of its time
    TreeOptions &tree = request.tree;
    if (const auto numbers = arguments.choice("numbers", {"visit", "place"}))
        tree.numbers = numbers == 0 ? TreeNumbers::Visit : TreeNumbers::Place;
    if (arguments.choice("nodes", {"circles", "boards"}) == 1)
        tree.nodes = TreeNodes::Boards;
    if (const std::optional<Count> depth = arguments.number("depth", 1, maxSize))
        tree.depth = static_cast<int>(*depth);
    if (arguments.has("rejected") || arguments.has("no-rejected"))
        tree.hasRejected = arguments.has("rejected");
    return request;
}

ExportRequest readNotes(const Arguments &arguments)
{
    if (!arguments.has("puzzle"))
        throw Failure(Text::tr("--notes needs --puzzle and a lesson."));
    for (const QString option : {"queen", "block", "by", "method", "prune", "pick", "order"}) {
        if (arguments.has(option))
            throw Failure(Text::tr("--%1 does not go with --notes, which were written for the "
                                   "lesson's own search.")
                              .arg(option));
    }
    const Lesson &lesson = arguments.lesson();
    ExportRequest request =
        arguments.exportRequest(std::make_shared<LessonDocument>(lesson, features()));
    request.count = lesson.notes.size();
    request.keepsTheme = !arguments.has("theme");
    request.keepsNumbering = !arguments.has("base") && !arguments.has("chess");
    return request;
}

// Only what the options name, so that the rest of a lesson's views stays.
View readView(const Arguments &arguments)
{
    View view;
    const QStringList panes{"tree", "code", "none"};
    if (arguments.choice("pane", panes))
        view.set(setting::panes, arguments.value("pane") == "none"
                                     ? QStringList()
                                     : QStringList(arguments.value("pane")));
    QStringList languages;
    for (const CodeLanguage &language : CodeLanguage::all())
        languages << language.id();
    if (arguments.choice("listing", languages))
        view.set(setting::listing, arguments.value("listing"));
    if (const auto form = arguments.choice("form", {"recursive", "iterative"}))
        view.set(setting::form, static_cast<Form>(*form));
    if (const auto display = arguments.choice("display", {"graphics", "text"}))
        view.set(setting::c64Display, static_cast<C64Display>(*display));
    if (arguments.has("crt"))
        view.set(setting::crt, true);
    if (arguments.has("rejected") || arguments.has("no-rejected"))
        view.set(setting::treeRejected, arguments.has("rejected"));
    return view;
}

void refuseStrayOptions(const Arguments &arguments, const QString &subject)
{
    const auto demand = [&](bool isMet, const QStringList &options, const QString &message) {
        for (const QString &option : options) {
            if (arguments.has(option) && !isMet)
                throw Failure(message.arg(option));
        }
    };
    const bool isLesson = subject == "notes";
    const QString pane = arguments.value("pane");
    demand(subject.startsWith("solution"), {"fundamental"},
           Text::tr("--%1 goes with --solution or --solutions."));
    demand(arguments.value("layout") == "poster", {"paper"},
           Text::tr("--%1 goes with --layout poster."));
    demand(!isLesson && subject != "tree", {"plain"},
           Text::tr("--%1 goes with steps or solutions."));
    if (QFileInfo(arguments.output()).suffix().toLower() == "tex"
        && (isLesson || subject == "tree" || arguments.has("pane")))
        throw Failure(Text::tr("LaTeX takes only boards, of up to size %1.").arg(maxSize));
    demand(subject == "tree", {"numbers", "nodes", "depth"}, Text::tr("--%1 goes with --tree."));
    demand(isLesson || subject.startsWith("step"), {"pane"},
           Text::tr("--%1 goes with --step, --steps or --notes."));
    demand(isLesson || pane == "code", {"listing", "form"},
           Text::tr("--%1 goes with --pane code or --notes."));
    demand(isLesson || pane == "tree" || subject == "tree", {"rejected", "no-rejected"},
           Text::tr("--%1 goes with --tree, --pane tree or --notes."));
    demand(!arguments.has("no-rejected"), {"rejected"},
           Text::tr("Give --%1 or --no-rejected, not both."));
}

ExportRequest readRequest(const Arguments &arguments, const QString &option)
{
    if (option == "tree")
        return readTree(arguments);
    if (option == "notes")
        return readNotes(arguments);
    const bool isSteps = option.startsWith("step");
    const Count least = isSteps ? 0 : 1;
    const QString text = arguments.value(option);
    const QStringList ends = option.endsWith('s') ? text.split('-') : QStringList{text, text};
    if (ends.size() != 2)
        throw Failure(Text::tr("--%1 must be a range such as 1-20, not '%2'.").arg(option, text));
    const Count first = readOptionNumber(option, ends[0], least, unlimited - 1);
    const Count last = readWholeNumber(
        ends[1], first, unlimited - 1,
        Text::tr("The end of --%1 must be a whole number from %2 to %3, not '%4'.").arg(option),
        Text::tr("The end of --%1 must be a whole number from %2 up, not '%3'.").arg(option));
    ExportRequest request = arguments.exportRequest(isSteps ? std::make_shared<StepsDocument>()
                                                            : arguments.solutionsDocument(false));
    request.first = first;
    request.count = last - first + 1;
    return request;
}

Format pictureFormat(const Arguments &arguments)
{
    const QString suffix = QFileInfo(arguments.output()).suffix().toLower();
    for (const Format &format : Format::forPictures() + QList{Format::latex()}) {
        if (format.suffix == suffix)
            return format;
    }
    throw Failure(
        Text::tr("Give -o and a file that ends in .png, .svg, .pdf, .gif, .html or .tex."));
}

int runRender(const Arguments &arguments)
{
    const QString subject = chosenSubject(arguments);
    refuseStrayOptions(arguments, subject);
    ExportRequest request = readRequest(arguments, subject);
    const bool isSolutions = subject.startsWith("solution");
    request.view = readView(arguments);
    if (subject != "notes" && request.scene.puzzle.size() <= largestUnfolded)
        request.view.set(setting::tree, TreeView::Unfolded);
    request.format = pictureFormat(arguments);
    request.layout = static_cast<Layout>(
        arguments.choice("layout", {"sheet", "pages", "poster"}).value_or(isSolutions ? 0 : 1));
    if (const auto paper = arguments.choice("paper", {"a4", "a3", "letter"}))
        request.paper = posterPapers[*paper];
    if (request.layout == Layout::Poster && !request.isPoster())
        throw Failure(Text::tr("A poster shows solutions, as PDF, SVG or PNG."));
    if (const std::optional<Count> width = arguments.number("width", 0))
        request.width = static_cast<int>(std::min<Count>(*width, std::numeric_limits<int>::max()));
    request.speed = arguments.speed().value_or(Speed());

    Scene &scene = request.scene;
    if (const Theme *theme = arguments.theme(true))
        scene.theme = theme;
    scene.showsCoordinates = !arguments.has("no-coordinates");
    scene.showsSentence = !arguments.has("no-sentence");
    scene.showsAttacked = !arguments.has("no-attacked");
    if (arguments.has("chess"))
        scene.convention.numbering = Numbering::Chess;
    if (arguments.has("plain"))
        scene.makePlain();
    scene.c64Display = request.view[setting::c64Display];
    scene.hasCrtLook = request.view[setting::crt];

    checkLimits(request);
    withoutDisplay([&] { exportInTerminal(arguments, request); });
    return Done;
}

} // namespace

Command renderCommand()
{
    return {
        "render", "N",
        Text::tr(
            "Draw steps, solutions, the tree or a lesson as PNG, SVG, PDF, GIF, HTML or LaTeX."),
        QList<QCommandLineOption>{
            {"step", Text::tr("One step; 0 is the start."), "K"},
            {"steps", Text::tr("A range of steps."), "A-B"},
            {"solution", Text::tr("One solution."), "K"},
            {"solutions", Text::tr("A range of solutions."), "A-B"},
            {"notes", Text::tr("The notes of the lesson that --puzzle names.")},
            {"pane", Text::tr("What stands beside the board of a step or a note."),
             "tree|code|none"},
            {"listing", Text::tr("The code's language. Default: python."), "L"},
            {"form", Text::tr("The code's form."), "recursive|iterative"},
            {"tree",
             Text::tr("The search tree, to its end or up to --step. Past size 8, its top.")},
            {"numbers",
             Text::tr("Number the tree's nodes by their visit, or by their place among all "
                      "permutations."),
             "visit|place"},
            {"nodes", Text::tr("How to draw the tree's nodes."), "circles|boards"},
            {"depth", Text::tr("How many levels of the tree to draw."), "D"},
            {"rejected", Text::tr("Draw the tree's rejected squares, however many there are.")},
            {"no-rejected", Text::tr("Leave out the tree's rejected squares.")},
            {"fundamental", Text::tr("Count only the first solution of each symmetry class.")},
            {"theme", Text::tr("light (default), dark, contrast, c64 or print."), "T"},
            {"display", Text::tr("Which C64 display to draw."), "graphics|text"},
            {"crt", Text::tr("Give the C64 screen scan lines and a glow.")},
            {"width", Text::tr("The width of a PNG, SVG or GIF."), Text::tr("PIXELS")},
            {"layout", Text::tr("Several on a page, one a page or file, or all on one poster."),
             "sheet|pages|poster"},
            {"paper", Text::tr("The size of the poster."), "a4|a3|letter"},
            {"plain", Text::tr("Draw just the board and the queens.")},
            {"speed", Text::tr("Steps a second in a GIF or a web page, guided or c64. Default: 4."),
             "S"},
            {"chess", Text::tr("Name squares as in chess.")},
            {"no-coordinates", Text::tr("Leave out the numbers around the board.")},
            {"no-sentence", Text::tr("Leave out the sentence.")},
            {"no-attacked", Text::tr("Leave out the dots on attacked squares.")},
            outputOption(),
            threadsOption()}
            + methodOptions() + puzzleOptions(),
        runRender};
}

} // namespace nqueens
