#include "follow/transcript.h"

#include "answers/tokens.h"

#include <algorithm>

namespace nqueens::follow {
namespace {

constexpr std::size_t lineStride = 1024;

void useLineFeeds(std::string &text)
{
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at) {
        const bool endsLater = text[at + 1] == '\n' || text[at + 1] == '\r';
        if (text[at] != '\r' || !endsLater)
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
}

} // namespace

Transcript::Transcript(std::string printed) : m_text(std::move(printed)), m_lines{1}
{
    useLineFeeds(m_text);
    if (std::optional<std::string> plain = plainText(m_text))
        m_text = std::move(*plain);
    for (std::size_t at = 0; at < m_text.size(); at += lineStride)
        m_lines.push_back(
            m_lines.back()
            + static_cast<int>(std::ranges::count(text().substr(at, lineStride), '\n')));
}

int Transcript::lineAt(std::size_t offset) const
{
    const std::size_t rest = offset % lineStride;
    return m_lines[offset / lineStride]
           + static_cast<int>(std::ranges::count(text().substr(offset - rest, rest), '\n'));
}

std::size_t Transcript::startOf(int number) const
{
    if (number <= 1)
        return 0;
    if (number > m_lines.back())
        return m_text.size();
    const auto before = std::ranges::lower_bound(m_lines, number) - 1;
    std::size_t start = (before - m_lines.begin()) * lineStride;
    for (int line = *before; line < number; ++line)
        start = m_text.find('\n', start) + 1;
    return start;
}

std::string_view Transcript::line(int number) const
{
    const std::size_t start = startOf(number);
    const std::string_view whole = text().substr(start, startOf(number + 1) - start);
    return whole.substr(0, whole.size() - (whole.ends_with('\n') ? 1 : 0));
}

} // namespace nqueens::follow
