#include "answers/tablefinder.h"

#include "answers/gridrows.h"
#include <map>
#include <utility>

namespace nqueens {
namespace {

using Kind = Token::Kind;

std::vector<std::string_view> fieldsOf(const Line &line, char separator)
{
    const std::string_view text = textOf(line.tokens);
    std::vector<std::string_view> fields;
    bool isQuoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (text[at] == separator && !isQuoted)) {
            fields.push_back(text.substr(start, at - start));
            start = at + 1;
        } else if (text[at] == '"') {
            isQuoted = !isQuoted;
        }
    }
    return fields;
}

std::vector<Token> contentOf(std::string_view field)
{
    std::vector<Token> tokens = tokensOf(field);
    std::erase_if(tokens, [](const Token &token) { return token.is(Kind::Quote); });
    return tokens;
}

// The places of the fields "row 1", "row 2" and so on, by their numbers.
std::vector<std::size_t> numberedFields(const std::vector<std::string_view> &fields)
{
    std::map<std::string_view, std::map<int, std::size_t>> series;
    for (std::size_t place = 0; place < fields.size(); ++place) {
        const std::vector<Token> name = contentOf(fields[place]);
        const auto number = std::ranges::find(name, Kind::Number, &Token::kind);
        const auto word = std::ranges::find(name, Kind::Word, &Token::kind);
        if (std::ranges::count(name, Kind::Number, &Token::kind) > 1
            || (number != name.end()
                && (word == name.end()
                    || fields[place].find_first_of("=:(") != std::string_view::npos)))
            return {};
        if (number != name.end())
            series[word->text][number->value] = place;
    }
    std::vector<std::size_t> longest;
    for (const auto &[word, places] : series) {
        const int first = places.begin()->first;
        const bool countsUp = places.rbegin()->first - first + 1 == std::ssize(places);
        if ((first == 0 || first == 1) && countsUp && places.size() > longest.size()) {
            longest.clear();
            for (const auto &[number, place] : places)
                longest.push_back(place);
        }
    }
    // Only the smallest board has so few, and its header has just one other field.
    return longest.size() >= 3 || (fields.size() == 2 && fields[0] == "solution")
               ? longest
               : std::vector<std::size_t>();
}

} // namespace

bool TableFinder::read(const Line &line)
{
    if (line.tokens.empty() || line.goesOn || isBorder(line.tokens))
        return false;
    if (!m_fields.empty() && readRecord(line))
        return true;
    m_header = {};
    // "Q1, Q2, Q3" may as well be a board's own labels, so others read the header too.
    readHeader(line);
    return false;
}

void TableFinder::readHeader(const Line &line)
{
    if (std::ranges::count(line.tokens, Kind::Word, &Token::kind) < 2)
        return;
    for (const char separator : {',', ';', '\t', '|'}) {
        if (textOf(line.tokens).find(separator) == std::string_view::npos)
            continue;
        const std::vector<std::string_view> names = fieldsOf(line, separator);
        if (auto fields = numberedFields(names); !fields.empty()) {
            m_header = textOf(line.tokens);
            m_separator = separator;
            m_width = names.size();
            m_indent = line.tokens.front().column;
            m_fields = std::move(fields);
            return;
        }
    }
}

bool TableFinder::readRecord(const Line &line)
{
    std::vector<std::string_view> fields = fieldsOf(line, m_separator);
    // A header that starts with a tab has an empty corner above the records' own names.
    if (m_separator == '\t' && fields.size() == m_width + 1
        && line.tokens.front().column < m_indent)
        fields.erase(fields.begin());
    if (fields.size() <= std::ranges::max(m_fields))
        return false;
    // A field without a name may be the first as well as the last.
    const bool hasSpareField = fields.size() > m_width && !fields[m_width].empty();
    WrittenBoard board{.form = AnswerForm::NumberedLists,
                       .isUnclear = hasSpareField,
                       .size = static_cast<int>(m_fields.size()),
                       .style = signatureOf("table"),
                       .written = textOf(line.tokens)};
    int numbers = 0;
    for (const std::size_t place : m_fields) {
        const std::vector<Token> entry = contentOf(fields[place]);
        const bool isNumber = entry.size() == 1 && entry[0].is(Kind::Number);
        board.queens.push_back(
            {static_cast<int>(board.queens.size()), isNumber ? entry[0].value : -1});
        // Such as "2,0": a number in a spelling that is not understood.
        board.isUnclear |= !isNumber && !entry.empty();
        numbers += isNumber ? 1 : 0;
    }
    // An empty record, a rule or a total is no board, and the table may go on below it.
    if (2 * numbers <= board.size)
        return false;
    if (!m_header.empty())
        board.written = spanning(std::exchange(m_header, {}), board.written);
    m_findings.add(std::move(board));
    return true;
}

} // namespace nqueens
