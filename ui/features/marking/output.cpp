#include "features/marking/output.h"

#include "answers/tokens.h"

namespace nqueens {
namespace {

constexpr qsizetype mostLinesRemembered = 10'000;
constexpr qsizetype mostKinds = 50'000;

} // namespace

Output::Output(const QByteArray &utf8, std::optional<int> size, Fill fill, const Task &task)
    : m_plain(plainText({utf8.begin(), utf8.end()})),
      m_text(m_plain ? std::string_view(*m_plain) : std::string_view(utf8.begin(), utf8.end()))
{
    boards = readBoards(m_text, size, task);
    const char *read = m_text.data();
    int line = 1;
    const auto leaveUpTo = [&](const char *end) {
        while (read < end) {
            task.throwIfCancelled();
            const char *stop = std::find(read, end, '\n');
            addLeftover({read, stop}, line);
            line += stop < end ? 1 : 0;
            read = stop < end ? stop + 1 : end;
        }
    };
    // Boards may share their lines, so these are counted apart from what has been read.
    const char *start = read;
    int firstLine = 1;
    for (WrittenBoard &board : boards) {
        leaveUpTo(board.written.data());
        firstLine += static_cast<int>(std::count(start, board.written.data(), '\n'));
        start = board.written.data();
        if (const char *end = start + board.written.size(); end > read) {
            line += static_cast<int>(std::count(read, end, '\n'));
            read = end;
        }
        linesOfBoards.push_back({firstLine, line});
        if (fill == Fill::Columns && isList(board.form)) {
            std::erase_if(board.queens, [](Square queen) { return queen.column < 0; });
            std::ranges::transform(board.queens, board.queens.begin(), &Square::transposed);
        }
    }
    leaveUpTo(m_text.data() + m_text.size());
}

void Output::addLeftover(std::string_view text, int line)
{
    if (text.find_first_not_of(" \t[](){},") == std::string_view::npos)
        return;
    const QByteArray bytes = QByteArray::fromRawData(text.data(), std::ssize(text));
    Leftover leftover = m_known.value(bytes);
    if (leftover.line == 0) {
        const QString words = QString::fromUtf8(bytes).trimmed();
        const QString kind = kindOfLine(words);
        if (!m_kindPlaces.contains(kind)) {
            m_kindPlaces[kind] = static_cast<int>(kinds.size());
            kinds << Kind{kind};
        }
        leftover = {.line = line, .kind = m_kindPlaces[kind], .phrase = phraseOf(words)};
        if (m_known.size() < mostLinesRemembered)
            m_known[bytes] = leftover;
    }
    const auto isLetter = [](QChar each) { return each.isLetter(); };
    if (leftover.phrase.sense == Phrase::Sense::Harmless && leftover.phrase.size == 0
        && std::ranges::none_of(kinds[leftover.kind].name, isLetter))
        return;
    if (leftovers.size() == 2 * Findings::mostBoards || kinds.size() > mostKinds)
        throw TooManyBoards();
    ++kinds[leftover.kind].lines;
    leftovers.push_back({text, line, leftover.kind, linesOfBoards.size(), leftover.phrase});
}

QString Output::lineAround(std::string_view part) const
{
    constexpr std::size_t reach = 200;
    const std::size_t at = part.data() - m_text.data();
    const std::size_t from = at - std::min(at, reach);
    const std::string_view around = m_text.substr(from, 2 * reach);
    const std::size_t start = around.substr(0, at - from).rfind('\n') + 1;
    const std::string_view line = around.substr(start, around.find('\n', start) - start);
    return QString::fromUtf8(line.data(), std::ssize(line)).trimmed();
}

} // namespace nqueens
