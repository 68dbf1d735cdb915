#include "notation/stepwriter.h"

#include "notation/text.h"

namespace nqueens {
namespace {

void appendField(std::string &text, std::string_view lead, std::optional<int> number)
{
    if (number) {
        text += lead;
        appendNumber(text, *number);
    }
}

void padTo(std::string &text, std::size_t length)
{
    text.resize(std::max(text.size() + 1, length), ' ');
}

} // namespace

std::string_view eventName(Event event)
{
    constexpr std::array names{"start", "reject", "place", "solution", "backtrack", "remove"};
    return names[static_cast<std::size_t>(event)];
}

StepWriter::StepWriter(TraceFormat format, const Puzzle &puzzle, Convention convention,
                       Method method)
    : m_format(format), m_puzzle(puzzle), m_convention(convention)
{
    if (!method.isPlain())
        m_branch.emplace(puzzle, method);
}

std::string StepWriter::opening() const
{
    if (m_format != TraceFormat::Csv)
        return {};
    std::string header = "step,event,row,column,by_row,by_column,queens";
    for (const auto &[name, value] : namedCounters)
        header.append(",").append(name);
    return header + '\n';
}

void StepWriter::append(std::string &text, const Step &step)
{
    if (m_branch)
        m_branch->follow(step.path);
    const Places places = placesOf(step);
    switch (m_format) {
    case TraceFormat::Text:
        appendText(text, step, places);
        break;
    case TraceFormat::JsonLines:
        appendJson(text, step, places);
        break;
    case TraceFormat::Csv:
        appendCsv(text, step, places);
        break;
    }
    text += '\n';
}

StepWriter::Places StepWriter::placesOf(const Step &step) const
{
    const int base = m_convention.base();
    const auto numbered = [&](Square square) {
        return m_convention.orient({square.row + base, square.column + base});
    };
    const Square square =
        m_branch ? m_branch->nodeAt(step.depth()).squareOf(step.column) : squareOf(step);
    Places places;
    if (step.hasSquare()) {
        places.row = numbered(square).row;
        places.column = numbered(square).column;
    } else if (step.event == Event::Backtrack) {
        (m_convention.byRows() ? places.row : places.column) = square.row + base;
    }
    if (step.event == Event::Reject) {
        const std::optional<Square> attacker =
            m_branch ? firstAttacker(m_puzzle, m_branch->queens(), square)
                     : firstAttacker(m_puzzle, step.path, square);
        if (attacker)
            places.attacker = numbered(*attacker);
    }
    return places;
}

template <char separator>
void StepWriter::appendQueens(std::string &text, const Step &step, std::string_view openRow) const
{
    if (!m_branch) {
        appendColumns<separator>(text, step.path, m_convention.base());
        return;
    }
    std::array<std::optional<int>, maxSize> columns;
    for (const Square queen : m_branch->queens())
        columns[queen.row] = queen.column + m_convention.base();
    const bool picksRows = m_branch->rules().method().picksRows();
    for (int row = 0; row < (picksRows ? m_puzzle.size() : step.path.count()); ++row) {
        if (row > 0)
            text += separator;
        if (const std::optional<int> column = columns[row])
            appendNumber(text, *column);
        else
            text += openRow;
    }
}

void StepWriter::appendText(std::string &text, const Step &step, const Places &places) const
{
    const std::size_t line = text.size();
    appendNumber(text, step.number());
    padTo(text, line + 7);
    const std::size_t event = text.size();
    text += eventName(step.event);
    padTo(text, event + 11);
    appendField(text, "row ", places.row);
    appendField(text, places.row ? ", column " : "column ", places.column);
    if (places.attacker) {
        appendField(text, " by ", places.attacker->row);
        appendField(text, ",", places.attacker->column);
    }
    padTo(text, event + 39);
    text += '[';
    appendQueens<' '>(text, step, "_");
    text += ']';
}

void StepWriter::appendJson(std::string &text, const Step &step, const Places &places) const
{
    text += "{\"step\":";
    appendNumber(text, step.number());
    text.append(R"(,"event":")").append(eventName(step.event)).append("\"");
    appendField(text, ",\"row\":", places.row);
    appendField(text, ",\"column\":", places.column);
    if (places.attacker) {
        appendField(text, ",\"by\":[", places.attacker->row);
        appendField(text, ",", places.attacker->column);
        text += ']';
    }
    text += ",\"queens\":[";
    appendQueens<','>(text, step, "null");
    text += ']';
    for (const auto &[name, counter] : namedCounters) {
        text.append(",\"").append(name).append("\":");
        appendNumber(text, step.counters.*counter);
    }
    text += '}';
}

void StepWriter::appendCsv(std::string &text, const Step &step, const Places &places) const
{
    appendNumber(text, step.number());
    text.append(",").append(eventName(step.event)).append(",");
    appendField(text, "", places.row);
    text += ',';
    appendField(text, "", places.column);
    if (places.attacker) {
        appendField(text, ",", places.attacker->row);
        appendField(text, ",", places.attacker->column);
    } else {
        text += ",,";
    }
    text += ',';
    appendQueens<' '>(text, step, "_");
    for (const auto &[name, counter] : namedCounters) {
        text += ',';
        appendNumber(text, step.counters.*counter);
    }
}

} // namespace nqueens
