#include "export/request.h"

#include "base/failure.h"
#include "base/numbers.h"
#include "export/depiction.h"
#include "export/repairdata.h"
#include "run/repair.h"

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(ExportRequest)
};

constexpr int widthOfOverview = 1920;
constexpr Depiction::Widths widthsOfSlide{.least = 480, .picture = 1920, .animation = 960};
constexpr int widestPicture = 8192;
constexpr int widestAnimation = 1920;
constexpr Count mostRowsInPicture = 30;
constexpr Count mostBoardsInPicture = 1000;
constexpr Count mostBoardsInDocument = 20'000;
constexpr double fastestAnimation = 50; // Viewers slow down any frame under a fiftieth of a second.

Depiction::Widths widthsOf(const ExportRequest &request)
{
    return request.hasNotesOrPanes() ? widthsOfSlide : request.depiction().widths();
}

void checkPicture(const ExportRequest &request)
{
    const bool isAnimation = request.format.is(PictureFormat::Gif);
    const int least = widthsOf(request).least;
    const int most = isAnimation ? widestAnimation : widestPicture;
    if (request.pixelWidth() < least || request.pixelWidth() > most)
        throw Failure(Words::tr("The width must be from %1 to %2 pixels.").arg(least).arg(most));

    const auto limit = [&](Count allowed, const QString &message) {
        if (request.count() > allowed)
            throw Failure(message.arg(formatCount(allowed)));
    };
    if (isAnimation)
        limit(mostPages, Words::tr("An animation can show at most %1 steps or solutions."));
    else if (request.format.is(PictureFormat::Html))
        limit(mostPages, Words::tr("A web page can hold at most %1 steps, solutions or notes."));
    else if (!request.isSheet())
        limit(mostPages, Words::tr("One export can make at most %1 pages or files."));
    else if (request.hasNotesOrPanes() && request.format.is(PictureFormat::Pdf))
        limit(mostPages, Words::tr("A handout can hold at most %1 steps or notes."));
    else if (request.hasNotesOrPanes())
        limit(mostRowsInPicture,
              Words::tr(
                  "One picture can hold at most %1 notes or steps with panes; a PDF takes more."));
    else if (request.format.is(PictureFormat::Pdf))
        limit(mostBoardsInDocument, Words::tr("Contact sheets can hold at most %1 boards."));
    else
        limit(mostBoardsInPicture,
              Words::tr("One picture can hold at most %1 boards; a PDF takes more."));

    if (isAnimation && request.speed.stepsPerSecond() > fastestAnimation)
        throw Failure(
            Words::tr("An animation can show at most %1 steps a second.").arg(fastestAnimation));
}

void checkSolutions(const ExportRequest &request, const SolutionsSubject &solutions)
{
    const bool isEmptyBoard = request.solutions().puzzle().isEmpty();
    if (solutions.range.fundamental && !request.scene.puzzle.isEmpty())
        throw Failure(
            Words::tr("Symmetry classes need a board without given queens or blocked squares."));
    if (std::holds_alternative<C64Printout>(request.format.kind)
        && (!isEmptyBoard || solutions.range.fundamental))
        throw Failure(
            Words::tr("The C64 program knows only the empty board and all its solutions."));
}

void checkLesson(const ExportRequest &request, const Lesson &lesson)
{
    if (lesson.notes.isEmpty())
        throw Failure(Words::tr("The lesson has no notes."));
    if (request.format.is(PictureFormat::Gif))
        throw Failure(Words::tr("A lesson can be written as PDF, HTML, PNG or SVG."));
}

void checkTree(const ExportRequest &request, const TreeSubject &tree)
{
    if (!request.search->hasTree())
        throw Failure(Words::tr("This search has no tree."));
    if (request.format.plays())
        throw Failure(Words::tr("A tree can be written as PNG, SVG or PDF."));
    if (tree.numbers == TreeNumbers::Place && request.scene.puzzle.size() > largestSizeWithPlaces)
        throw Failure(Words::tr("Nodes can be numbered by their place only up to size %1.")
                          .arg(largestSizeWithPlaces));
    if (!tree.untilStep && !request.search->extent().isWithinReach)
        throw Failure(Words::tr(
            "The whole tree is within reach only up to size 18: choose a step to stop at."));
}

} // namespace

QList<Format> Format::forData(const Subject &subject)
{
    if (std::holds_alternative<TreeSubject>(subject)
        || std::holds_alternative<LessonSubject>(subject)
        || std::holds_alternative<ComparisonSubject>(subject))
        return {};
    if (std::holds_alternative<StepsSubject>(subject)) {
        return {{"text", "txt", Words::tr("Trace as text"), TraceFormat::Text},
                {"jsonl", "jsonl", Words::tr("Trace as JSON Lines"), TraceFormat::JsonLines},
                {"csv", "csv", Words::tr("Trace as CSV, for spreadsheets"), TraceFormat::Csv}};
    }
    return {{"list", "txt", Words::tr("Lists of numbers"), SolutionFormat::List},
            {"csv", "csv", Words::tr("CSV, for spreadsheets"), SolutionFormat::Csv},
            {"jsonl", "jsonl", Words::tr("JSON Lines"), SolutionFormat::JsonLines},
            {"json", "json", Words::tr("JSON"), SolutionFormat::Json},
            {"grid", "txt", Words::tr("Text grids"), SolutionFormat::Grid},
            {"leetcode", "json", Words::tr("LeetCode array"), SolutionFormat::LeetCode},
            {"chess", "txt", Words::tr("Chess squares"), SolutionFormat::Chess},
            {"fen", "txt", Words::tr("FEN"), SolutionFormat::Fen},
            {"c64", "txt", Words::tr("C64 printout"), C64Printout{}}};
}

QList<Format> Format::forPictures()
{
    return {{"png", "png", Words::tr("PNG picture"), PictureFormat::Png},
            {"svg", "svg", Words::tr("SVG drawing"), PictureFormat::Svg},
            {"pdf", "pdf", Words::tr("PDF document"), PictureFormat::Pdf},
            {"gif", "gif", Words::tr("GIF animation"), PictureFormat::Gif},
            {"html", "html", Words::tr("Web page"), PictureFormat::Html}};
}

Index &ExportRequest::solutions() const
{
    const auto *listed = subjectAs<SolutionsSubject>();
    if (listed != nullptr && listed->list)
        return *listed->list;
    if (!search->solutions())
        throw Failure(Words::tr("This search does not list the solutions."));
    return *search->solutions();
}

const Depiction &ExportRequest::depiction() const
{
    // Small boards and trees look the same in every theme but for their colours.
    return (isSheet() && !hasNotesOrPanes()) || subjectAs<TreeSubject>()
                   || subjectAs<ComparisonSubject>()
               ? Depiction::boardFigure()
               : Depiction::of(scene);
}

bool ExportRequest::hasNotesOrPanes() const
{
    return subjectAs<LessonSubject>() != nullptr
           || (subjectAs<StepsSubject>() != nullptr && !view[setting::panes].isEmpty());
}

bool ExportRequest::isSheet() const
{
    return layout == Layout::Sheet && (count() > 1 || subjectAs<LessonSubject>() != nullptr)
           && !format.plays();
}

bool ExportRequest::isSeries() const
{
    return layout == Layout::Pages && count() > 1
           && (format.is(PictureFormat::Png) || format.is(PictureFormat::Svg));
}

int ExportRequest::pixelWidth() const
{
    const Depiction::Widths usual = widthsOf(*this);
    if (format.is(PictureFormat::Gif))
        return width.value_or(usual.animation);
    return width.value_or(isSheet() || subjectAs<TreeSubject>() || subjectAs<ComparisonSubject>()
                              ? widthOfOverview
                              : usual.picture);
}

void checkLimits(const ExportRequest &request)
{
    if (const auto *solutions = request.subjectAs<SolutionsSubject>())
        checkSolutions(request, *solutions);
    if (const auto *tree = request.subjectAs<TreeSubject>())
        checkTree(request, *tree);
    if (const auto *notes = request.subjectAs<LessonSubject>())
        checkLesson(request, notes->lesson);
    if (request.subjectAs<ComparisonSubject>() && request.format.plays())
        throw Failure(Words::tr("A comparison can be written as PNG, SVG or PDF."));
    if (request.search && recordingOf(*request.search))
        checkRepair(request);
    if (request.format.isPicture())
        checkPicture(request);
}

} // namespace nqueens
