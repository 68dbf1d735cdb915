#include "answers/spacingfinder.h"

#include <numeric>

namespace nqueens {
namespace {

using Kind = Token::Kind;
constexpr int mostLinesBetweenRows = 3;
constexpr std::size_t mostMarks = 4;

struct Tally
{
    const Token *token = nullptr;
    int count = 0;
};

// In a line of many different marks, only a queen could be the queen.
std::vector<Tally> tallyMarks(Tokens tokens)
{
    std::vector<Tally> marks;
    bool isText = false;
    for (const Token &token : tokens) {
        if (!token.is(Kind::Mark) && !token.is(Kind::Word))
            continue;
        const auto known = std::ranges::find(marks, token.text,
                                             [](const Tally &mark) { return mark.token->text; });
        if (known != marks.end())
            ++known->count;
        else if (isQueenMark(token.text)
                 || (marks.size() < mostMarks && lengthInCharacters(token.text) == 1))
            marks.push_back({&token, 1});
        else
            isText = true;
    }
    if (isText || std::ranges::count(tokens, Kind::Number, &Token::kind) > 2)
        std::erase_if(marks, [](const Tally &mark) { return !isQueenMark(mark.token->text); });
    return marks;
}

} // namespace

void SpacingFinder::read(const Line &line)
{
    const std::vector<Tally> marks = tallyMarks(line.tokens);
    for (const auto &[token, count] : marks) {
        if (count > 1)
            continue;
        auto trail = std::ranges::find(m_trails, token->text, &Trail::mark);
        if (trail == m_trails.end())
            trail = m_trails.insert(trail, {std::string(token->text)});
        // A program that ends without a line feed leaves the shell's prompt stuck to the last row.
        const auto end = std::find_if(line.tokens.begin() + (token - line.tokens.data()),
                                      line.tokens.end(), isWord);
        trail->places.push_back({line.number, token->column, textOf({line.tokens.begin(), end})});
        if (trail->places.size() > Findings::mostQueens / 4)
            throw TooManyBoards();
    }
    const bool isText = std::ranges::any_of(line.tokens, isWord);
    std::erase_if(m_trails, [&](const Trail &trail) {
        const int linesSince = line.number - trail.places.back().line;
        const bool hasEnded = linesSince > (isText ? 0 : mostLinesBetweenRows);
        if (hasEnded)
            end(trail);
        return hasEnded;
    });
}

void SpacingFinder::finish()
{
    for (const Trail &trail : m_trails)
        end(trail);
}

// A board ends where its rows are further apart than usual.
void SpacingFinder::end(const Trail &trail)
{
    const std::span<const Place> places = trail.places;
    int usual = mostLinesBetweenRows + 1;
    for (std::size_t at = 1; at < places.size(); ++at)
        usual = std::min(usual, places[at].line - places[at - 1].line);
    std::size_t start = 0;
    for (std::size_t at = 1; at <= places.size(); ++at) {
        if (at == places.size() || places[at].line - places[at - 1].line > usual) {
            addBoards(trail, places.subspan(start, at - start));
            start = at;
        }
    }
}

void SpacingFinder::addBoards(const Trail &trail, std::span<const Place> places)
{
    const auto [left, right] = std::ranges::minmax(places, {}, &Place::column);
    int pitch = 0;
    for (const Place place : places)
        pitch = std::gcd(pitch, place.column - left.column);
    if (places.size() < 4 || pitch == 0)
        return;
    const std::size_t columns = (right.column - left.column) / pitch + 1;
    const std::size_t size = columns >= 4 && places.size() % columns == 0 ? columns : places.size();
    for (; !places.empty(); places = places.subspan(size)) {
        WrittenBoard board{.form = AnswerForm::Spacing,
                           .size = static_cast<int>(size),
                           .style = signatureOf(trail.mark),
                           .written = spanning(places.front().row, places[size - 1].row)};
        for (const Place place : places.first(size))
            board.queens.push_back(
                {static_cast<int>(board.queens.size()), (place.column - left.column) / pitch});
        // Unless the queens span the board, nothing says where its edges are.
        if (areSolution(board.queens) || (columns == size && isQueenMark(trail.mark)))
            m_findings.add(std::move(board));
        else
            m_findings.addIfLikeOthers(std::move(board));
    }
}

} // namespace nqueens
