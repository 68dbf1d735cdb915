#include "output/format.h"

#include "core/text.h"

namespace nqueens {

QList<Format> Format::forSteps()
{
    return {{"text", "txt", Text::tr("Trace as text"), TraceFormat::Text},
            {"jsonl", "jsonl", Text::tr("Trace as JSON Lines"), TraceFormat::JsonLines},
            {"csv", "csv", Text::tr("Trace as CSV, for spreadsheets"), TraceFormat::Csv}};
}

QList<Format> Format::forSolutions()
{
    return {{"list", "txt", Text::tr("Lists of numbers"), SolutionFormat::List},
            {"csv", "csv", Text::tr("CSV, for spreadsheets"), SolutionFormat::Csv},
            {"jsonl", "jsonl", Text::tr("JSON Lines"), SolutionFormat::JsonLines},
            {"json", "json", Text::tr("JSON"), SolutionFormat::Json},
            {"grid", "txt", Text::tr("Text grids"), SolutionFormat::Grid},
            {"leetcode", "json", Text::tr("LeetCode array"), SolutionFormat::LeetCode},
            {"chess", "txt", Text::tr("Chess squares"), SolutionFormat::Chess},
            {"fen", "txt", Text::tr("FEN"), SolutionFormat::Fen},
            {"c64", "txt", Text::tr("C64 printout"), C64Printout{}}};
}

QList<Format> Format::forPictures()
{
    return {{"png", "png", Text::tr("PNG picture"), PictureFormat::Png},
            {"svg", "svg", Text::tr("SVG drawing"), PictureFormat::Svg},
            {"pdf", "pdf", Text::tr("PDF document"), PictureFormat::Pdf},
            {"gif", "gif", Text::tr("GIF animation"), PictureFormat::Gif},
            {"html", "html", Text::tr("Web page"), PictureFormat::Html}};
}

Format Format::latex()
{
    return {"tex", "tex", Text::tr("LaTeX picture (TikZ)"), PictureFormat::Latex};
}

QList<Format> Format::forStills()
{
    QList<Format> formats = forPictures();
    formats.removeIf([](const Format &format) { return format.plays(); });
    return formats;
}

} // namespace nqueens
