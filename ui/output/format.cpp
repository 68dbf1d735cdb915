#include "output/format.h"

#include <QCoreApplication>

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(Format)
};

} // namespace

QList<Format> Format::forSteps()
{
    return {{"text", "txt", Words::tr("Trace as text"), TraceFormat::Text},
            {"jsonl", "jsonl", Words::tr("Trace as JSON Lines"), TraceFormat::JsonLines},
            {"csv", "csv", Words::tr("Trace as CSV, for spreadsheets"), TraceFormat::Csv}};
}

QList<Format> Format::forSolutions()
{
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

QList<Format> Format::forStills()
{
    QList<Format> formats = forPictures();
    formats.removeIf([](const Format &format) { return format.plays(); });
    return formats;
}

} // namespace nqueens
