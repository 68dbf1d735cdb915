#include "features/c64/c64prompt.h"

#include "core/text.h"
#include "features/c64/c64painter.h"
#include "features/c64/programs.h"
#include <cmath>
#include <utility>

namespace nqueens {
namespace {

constexpr std::size_t mostLines = C64Screen::rows - 1;

c64::Lines listing()
{
    const auto english = inC64Language();
    const QString remark =
        Text::tr("This is our own program. The counters and the time of this mode "
                 "are those of Michael Doornbos's.");
    c64::Lines lines{""};
    for (const QString &line : c64Wrapped(remark.toUpper(), C64Screen::columns) + QStringList("")
                                   + basicListing().split('\n', Qt::SkipEmptyParts))
        lines.push_back(line.toStdString());
    lines.emplace_back(c64::ready);
    return lines;
}

} // namespace

C64Prompt C64Prompt::forSize()
{
    C64Prompt prompt;
    prompt.takeCommand("RUN");
    return prompt;
}

C64Prompt C64Prompt::ready(const QStringList &printed, bool canContinue)
{
    C64Prompt prompt;
    for (const QString &line : printed)
        prompt.print({line.toStdString()});
    prompt.m_canContinue = canContinue;
    return prompt;
}

c64::Lines C64Prompt::lines() const
{
    c64::Lines lines = m_printed;
    lines.push_back(!m_waiting.empty() ? "(PRESS A KEY FOR MORE)"
                                       : std::string(m_asksForSize ? c64::sizePrompt : "")
                                             + m_typed.toStdString());
    return lines;
}

void C64Prompt::print(const c64::Lines &lines)
{
    m_printed.insert(m_printed.end(), lines.begin(), lines.end());
    while (m_printed.size() > mostLines)
        m_printed.erase(m_printed.begin());
}

void C64Prompt::printWaiting()
{
    const auto end =
        m_waiting.begin() + std::min<std::ptrdiff_t>(std::ssize(m_waiting), mostLines - 1);
    print({m_waiting.begin(), end});
    m_waiting.erase(m_waiting.begin(), end);
}

void C64Prompt::type(const QString &text)
{
    if (!m_waiting.empty()) {
        printWaiting();
        return;
    }
    for (const QChar character : text.toUpper()) {
        if (character >= ' ' && character <= 'Z' && lines().back().size() + 1 < C64Screen::columns)
            m_typed += character;
    }
}

void C64Prompt::erase()
{
    m_typed.chop(1);
}

C64Prompt::Order C64Prompt::enter()
{
    if (!m_waiting.empty()) {
        printWaiting();
        return {};
    }
    print({lines().back()});
    const QString typed = std::exchange(m_typed, {});
    if (!m_asksForSize)
        return takeCommand(typed.trimmed());
    bool isNumber = false;
    const double size = typed.toDouble(&isNumber);
    if (isNumber && size >= 1 && size <= maxSize && size == std::floor(size))
        return {Order::Kind::Run, static_cast<int>(size)};
    print({std::string(isNumber && std::isfinite(size) ? c64::outOfRange : c64::notANumber)});
    return {};
}

C64Prompt::Order C64Prompt::takeCommand(const QString &command)
{
    const std::string ready(c64::ready);
    if (command == "RUN") {
        m_printed = {"", std::string(c64::title)};
        m_asksForSize = true;
    } else if (command == "LIST") {
        m_waiting = listing();
        printWaiting();
    } else if (command == "CONT" && m_canContinue) {
        return {Order::Kind::Continue};
    } else if (command == "NEW") {
        m_printed = {"", ready};
        m_canContinue = false;
        return {Order::Kind::Forget};
    } else if (!command.isEmpty()) {
        print({"", command == "CONT" ? "?CAN'T CONTINUE  ERROR" : "?SYNTAX  ERROR", ready});
    }
    return {};
}

c64::Lines c64BootLines(qint64 milliseconds)
{
    constexpr qint64 keyMs = 55;
    c64::Lines lines{"", "    **** N-QUEENS HOME COMPUTER ****",
                     "", " 64 SQUARES  8 QUEENS  ALL OF THEM FREE",
                     "", std::string(c64::ready),
                     ""};
    const auto typeAt = [&](qint64 start, std::string_view command) {
        if (milliseconds >= start)
            lines.back() =
                command.substr(0, static_cast<std::size_t>((milliseconds - start) / keyMs));
    };
    const auto printAt = [&](qint64 start, const c64::Lines &more) {
        if (milliseconds >= start)
            lines.insert(lines.end(), more.begin(), more.end());
    };
    typeAt(500, "LOAD\"QUEENS\",8");
    printAt(1400, {"", "SEARCHING FOR QUEENS"});
    printAt(1650, {"LOADING"});
    printAt(1950, {std::string(c64::ready), ""});
    typeAt(2100, "RUN");
    return lines;
}

} // namespace nqueens
