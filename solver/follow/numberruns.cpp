#include "follow/numberruns.h"

#include "follow/move.h"

#include <array>

namespace nqueens::follow {
namespace {

using Kind = Token::Kind;

constexpr int mostRunsInLine = 3;
constexpr std::size_t longestParagraph = 4096;

struct PastLimit : std::exception
{
};

bool standsForNoQueen(Tokens tokens, std::size_t at)
{
    const Token &token = tokens[at];
    if (!token.is(Kind::Word) && !token.is(Kind::Mark))
        return false;
    const bool isAlone =
        !token.isAttached
        || (at > 0 && (tokens[at - 1].is(Kind::Open) || tokens[at - 1].is(Kind::Comma)));
    return isPlaceholder(token) || (isAlone && (token.is('_') || token.is('.')));
}

// The file of "c3" or "Qc3", counted from 1. "x3 = 2" has none.
int fileBefore(Tokens tokens, std::size_t at)
{
    if (at == 0 || !tokens[at].isAttached || (at + 1 < tokens.size() && tokens[at + 1].is('=')))
        return 0;
    const std::string_view word = tokens[at - 1].text;
    const bool isFile = (word.size() == 1 || (word.size() == 2 && word.front() == 'Q'))
                        && word.back() >= 'a' && word.back() <= 'z';
    return isFile ? word.back() - 'a' + 1 : 0;
}

// The index after the bracket that closes the one at `open`.
std::size_t endOfBrackets(Tokens tokens, std::size_t open)
{
    int depth = 0;
    for (std::size_t at = open; at < tokens.size(); ++at) {
        depth += int{tokens[at].is(Kind::Open)} - int{tokens[at].is(Kind::Close)};
        if (depth == 0)
            return at + 1;
    }
    return 0;
}

// "(0, 1), (1, 3)" is one run.
std::size_t endOfRun(Tokens tokens, std::size_t open)
{
    const auto isPair = [&](std::size_t first, std::size_t end) {
        return end > first
               && std::ranges::count(tokens.subspan(first, end - first), Kind::Number, &Token::kind)
                      == 2;
    };
    std::size_t end = endOfBrackets(tokens, open);
    for (bool goesOn = end < tokens.size() && isPair(open, end); goesOn && end < tokens.size();) {
        const std::size_t next = end + (tokens[end].is(Kind::Comma) ? 1 : 0);
        goesOn = next < tokens.size() && tokens[next].text == tokens[open].text
                 && isPair(next, endOfBrackets(tokens, next));
        end = goesOn ? endOfBrackets(tokens, next) : end;
    }
    return end;
}

Signature wordsOf(Tokens tokens, Signature before = 0)
{
    for (const Token &token : tokens)
        before = token.is(Kind::Word) ? signatureOf(token.text, before) : before;
    return before;
}

class RunReader
{
public:
    RunReader(NumberRuns &found, std::string_view text) : m_found(found), m_text(text) {}

    void read(Tokens tokens)
    {
        if (!tokens.empty() && !readMove(tokens) && !readBracketed(tokens))
            readBare(tokens);
    }

    void readDigits(Tokens tokens)
    {
        if (tokens.empty() || !tokens.back().is(Kind::Number) || tokens.back().text.size() > 10
            || tokens.back().text.find_first_not_of("0123456789") != std::string_view::npos)
            return;
        m_numbers.clear();
        for (const char digit : tokens.back().text)
            m_numbers.push_back(static_cast<std::int8_t>(digit - '0'));
        keep({.label = wordsOf(tokens)}, tokens.last(1));
    }

private:
    bool readMove(Tokens tokens)
    {
        const std::optional<Move> move = moveIn(tokens);
        if (!move)
            return false;
        if (m_found.moves.entries.size() == mostBoards)
            throw PastLimit();
        m_found.moves.open(Passage::of(textOf(tokens), m_text), move->isRemoval);
        m_found.moves.add(move->square.row, move->square.column);
        m_found.areMovesSentences = m_found.areMovesSentences || move->isSentence;
        return true;
    }

    bool readBracketed(Tokens tokens)
    {
        Signature label = 0;
        int runs = 0;
        for (std::size_t at = 0; at < tokens.size() && runs < mostRunsInLine;) {
            if (!tokens[at].is(Kind::Open)) {
                label = wordsOf(tokens.subspan(at++, 1), label);
                continue;
            }
            const std::size_t end = endOfRun(tokens, at);
            if (end == 0)
                break;
            label = signatureOf(tokens[at].text, label);
            const bool isIndex = end < tokens.size() && tokens[end].is('=');
            if (!isIndex
                && readRun(tokens.subspan(at, end - at),
                           {.label = label, .bracket = tokens[at].text.front()}))
                ++runs;
            at = end;
        }
        return runs > 0;
    }

    void readBare(Tokens tokens)
    {
        // In "depth 2: 0 2" and "7. 0 2", the label has a number of its own.
        const auto isColon = [](const Token &token) { return token.is(':'); };
        const auto colon = std::ranges::find_if(tokens, isColon);
        const bool hasLabel =
            std::ranges::count_if(tokens, isColon) == 1
            && (colon + 1 == tokens.end() || (!colon[1].isAttached && !colon[1].is(Kind::Word)));
        const bool isNumbered =
            tokens.size() > 2 && tokens[0].is(Kind::Number) && tokens[1].isAttached
            && (tokens[1].is(')') || (tokens[1].is('.') && !tokens.back().is('.')));
        const std::size_t start = hasLabel ? colon + 1 - tokens.begin() : isNumbered ? 2 : 0;
        const std::size_t first =
            std::ranges::find(tokens.subspan(start), Kind::Number, &Token::kind) - tokens.begin();
        if (first == tokens.size())
            return;
        const std::size_t labelEnd = first - (fileBefore(tokens, first) > 0 ? 1 : 0);
        readRun(tokens.subspan(start), {.label = wordsOf(tokens.first(labelEnd))});
    }

    // What stands between the numbers is all alike in a list, and alternates between pairs.
    bool readRun(Tokens tokens, NumberRuns::Run run)
    {
        m_numbers.clear();
        std::array<Signature, 2> joints{};
        Signature joint = 0;
        const char *previous = nullptr;
        bool hasWords = false;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const Token &token = tokens[at];
            if (!token.is(Kind::Number) && !standsForNoQueen(tokens, at)) {
                joint = signatureOf(token.text, joint);
                hasWords = hasWords || token.is(Kind::Word) || token.is(Kind::Noise);
                continue;
            }
            const std::size_t count = m_numbers.size();
            if (token.value > maxSize || token.value < noQueen || count >= std::size_t{2} * maxSize)
                return false;
            if (const int file = fileBefore(tokens, at); file > 0 && (run.isChess || count == 0)) {
                run.isChess = run.isPaired = true;
                m_numbers.insert(m_numbers.end(), {static_cast<std::int8_t>(token.value),
                                                   static_cast<std::int8_t>(file)});
                continue;
            }
            if (joint == 0 && count > 0
                && std::find(previous, token.text.data(), '\n') != token.text.data())
                joint = signatureOf("\n");
            if (run.isChess || (count > 2 && joint != joints[count % 2]))
                return false;
            joints[count % 2] = joint;
            joint = 0;
            previous = token.text.data();
            m_numbers.push_back(token.is(Kind::Number) ? static_cast<std::int8_t>(token.value)
                                                       : noQueen);
        }
        const std::size_t count = m_numbers.size();
        run.isPaired = run.isPaired || (count > 2 && joints[0] != joints[1]);
        const bool isProse =
            run.bracket != 0 && count < 2 && (hasWords || (count == 0 && tokens.size() > 2));
        if (isProse || (run.isPaired && count % 2 != 0))
            return false;
        keep(run, tokens);
        return true;
    }

    void keep(NumberRuns::Run run, Tokens tokens)
    {
        if (m_found.runs.size() == mostBoards)
            throw PastLimit();
        run.passage = Passage::of(textOf(tokens), m_text);
        run.firstNumber = static_cast<std::uint32_t>(m_found.numbers.size());
        run.count = static_cast<std::uint8_t>(m_numbers.size());
        m_found.runs.push_back(run);
        m_found.numbers.insert(m_found.numbers.end(), m_numbers.begin(), m_numbers.end());
    }

    NumberRuns &m_found;
    std::string_view m_text;
    std::vector<std::int8_t> m_numbers;
};

} // namespace

NumberRuns::NumberRuns(std::string_view text, Unit unit, const Task &task)
{
    RunReader reader(*this, text);
    try {
        if (unit != Unit::Paragraph) {
            forEachLine(text, [&](const Line &line) {
                task.throwIfCancelled();
                unit == Unit::Line ? reader.read(line.tokens) : reader.readDigits(line.tokens);
            });
            return;
        }
        for (std::size_t start = 0, end = 0; start < text.size(); start = end + 2) {
            task.throwIfCancelled();
            end = std::min(text.find("\n\n", start), text.size());
            if (end - start <= longestParagraph)
                reader.read(tokensOf(text.substr(start, end - start)));
        }
    } catch (const PastLimit &) {
        isPastLimit = moves.isPastLimit = true;
    }
}

} // namespace nqueens::follow
