#include "features/c64/c64prompt.h"

#include <cmath>

namespace nqueens {
namespace {

constexpr qsizetype longestInput = 13; // what is left of the prompt's line
constexpr std::size_t mostLines = 24;

} // namespace

C64Prompt::C64Prompt() : m_printed{"", std::string(c64::title)} {}

c64::Lines C64Prompt::lines() const
{
    c64::Lines lines = m_printed;
    lines.push_back(std::string(c64::sizePrompt) + m_typed.toStdString());
    return lines;
}

void C64Prompt::type(const QString &text)
{
    for (const QChar character : text.toUpper()) {
        if (character >= ' ' && character <= 'Z' && m_typed.size() < longestInput)
            m_typed += character;
    }
}

void C64Prompt::erase()
{
    m_typed.chop(1);
}

std::optional<int> C64Prompt::enter()
{
    bool isNumber = false;
    const double size = m_typed.toDouble(&isNumber);
    if (isNumber && size >= 1 && size <= maxSize && size == std::floor(size))
        return static_cast<int>(size);

    m_printed = lines();
    m_printed.emplace_back(isNumber && std::isfinite(size) ? c64::outOfRange : c64::notANumber);
    while (m_printed.size() > mostLines)
        m_printed.erase(m_printed.begin());
    m_typed.clear();
    return std::nullopt;
}

} // namespace nqueens
