#include "features/marking/excerpt.h"

#include "features/marking/marker.h"

#include <QRegularExpression>

#include <map>

namespace nqueens {
namespace {

constexpr std::ptrdiff_t mostLines = 2'000;
constexpr qsizetype longestQuoted = 2'000;
constexpr std::size_t mostFiles = 50;

} // namespace

QList<Excerpt> excerptsOf(const FileSource &files, const MarkingRules &rules, const Task &task)
{
    static const QRegularExpression colourCode(R"(\x1b\[[0-?]*[@-~])");
    std::multimap<int, Excerpt, std::greater<>> sorted;
    Marker(rules).mark(
        files, task,
        [&](const HandedFile &file, const Content &content, std::vector<LineMark> marks) {
            const auto worst = std::ranges::max_element(marks);
            const std::ptrdiff_t skipped =
                std::max<std::ptrdiff_t>(0, worst - marks.begin() - mostLines / 2);
            Excerpt excerpt{
                .name = file.name,
                .marks = {marks.begin() + skipped,
                          marks.begin() + std::min(std::ssize(marks), skipped + mostLines)},
                .firstLine = static_cast<int>(skipped + 1),
                .problem = content.problem,
                .suffix = content.suffix};
            qsizetype start = 0;
            for (std::ptrdiff_t line = 0; start < content.text.size() && line < skipped + mostLines;
                 ++line) {
                const qsizetype length =
                    std::find(content.text.begin() + start, content.text.end(), '\n')
                    - content.text.begin() - start;
                if (line >= skipped)
                    excerpt.lines << QString::fromUtf8(
                                         content.text.mid(start, std::min(length, longestQuoted)))
                                             .remove(colourCode)
                                         + (length > longestQuoted ? "…" : "");
                start += length + 1;
            }
            excerpt.isCut = start < content.text.size();
            if (content.kind == Content::Kind::Document)
                excerpt.document = file.bytes;
            const bool isAside = content.kind >= Content::Kind::Source;
            sorted.emplace(isAside                ? -1
                           : worst == marks.end() ? 0
                                                  : static_cast<int>(*worst),
                           std::move(excerpt));
            if (sorted.size() > mostFiles)
                sorted.erase(std::prev(sorted.end()));
        });
    QList<Excerpt> excerpts;
    for (auto &[weight, excerpt] : sorted)
        excerpts << std::move(excerpt);
    return excerpts;
}

} // namespace nqueens
