#include "local/repairwriter.h"

#include "notation/squares.h"
#include "notation/text.h"

namespace nqueens {
namespace {

constexpr std::size_t pieceBytes = 1 << 16;

// In reading order. Filled by columns, an unsolved board can have several in a row, or none.
std::vector<Square> onTrueBoard(const local::Columns &columns, Convention convention)
{
    std::vector<Square> queens;
    queens.reserve(columns.size());
    for (int row = 0; row < std::ssize(columns); ++row)
        queens.push_back(convention.orient({row, columns[row]}));
    if (!convention.byRows())
        std::ranges::sort(queens);
    return queens;
}

} // namespace

std::string_view eventName(local::RepairEvent event)
{
    constexpr std::array names{"start", "move", "stay", "refuse", "restart"};
    return names[static_cast<std::size_t>(event)];
}

RepairWriter::RepairWriter(Convention convention, Sink sink)
    : m_convention(convention), m_sink(std::move(sink))
{}

void RepairWriter::flush()
{
    m_sink(m_text);
    m_text.clear();
}

void RepairWriter::writeField(std::string_view lead, Count number)
{
    if (m_text.size() >= pieceBytes)
        flush();
    m_text += lead;
    appendNumber(m_text, number);
}

void RepairWriter::writeColumns(const local::Columns &columns, char separator)
{
    std::string_view lead;
    for (const int column : columns) {
        writeField(lead, column + m_convention.base());
        lead = {&separator, 1};
    }
}

void RepairWriter::writeBoard(const local::Columns &columns, SolutionFormat format)
{
    if (format == SolutionFormat::List) {
        m_text += '[';
        writeColumns(columns, ' ');
        m_text += ']';
    } else if (format == SolutionFormat::Csv) {
        m_text += "solution";
        const std::string lead = ',' + std::string(rowWord()) + '_';
        for (std::size_t row = 0; row < columns.size(); ++row)
            writeField(lead, row + m_convention.base());
        m_text += "\n1,";
        writeColumns(columns, ',');
    } else if (format == SolutionFormat::Json || format == SolutionFormat::JsonLines) {
        writeField("{\"size\":", columns.size());
        m_text += ",\"queens\":[";
        writeColumns(columns, ',');
        m_text += "]}";
    } else {
        writePicture(columns, format);
    }
    m_text += '\n';
}

// The formats that name squares of the true board.
void RepairWriter::writePicture(const local::Columns &columns, SolutionFormat format)
{
    const auto size = static_cast<int>(columns.size());
    const std::vector<Square> queens = onTrueBoard(columns, m_convention);
    if (format == SolutionFormat::Chess) {
        for (const Square &queen : queens) {
            m_text += &queen == queens.data() ? "" : " ";
            writeField(fileName(queen.column), size - queen.row);
        }
        return;
    }

    const bool isFen = format == SolutionFormat::Fen;
    const bool isQuoted = format == SolutionFormat::LeetCode;
    const auto writeGap = [&](int squares) {
        if (!isFen)
            m_text.append(squares, '.');
        else if (squares > 0)
            writeField("", squares);
    };
    m_text += isQuoted ? "[[\"" : "";
    auto queen = queens.begin();
    for (int row = 0; row < size; ++row) {
        if (row > 0)
            m_text += isFen ? "/" : isQuoted ? "\",\"" : "\n";
        int column = 0;
        for (; queen != queens.end() && queen->row == row; ++queen) {
            writeGap(queen->column - column);
            m_text += 'Q';
            column = queen->column + 1;
        }
        writeGap(size - column);
    }
    m_text += isQuoted ? "\"]]" : "";
}

void RepairWriter::writeResult(const local::Setup &setup, const local::Board &board, Count steps,
                               int restarts)
{
    writeField("{\"size\":", setup.size);
    m_text.append(R"(,"method":")").append(local::methodKeys[static_cast<int>(setup.method)]);
    writeField(R"(","seed":)", setup.seed);
    m_text.append(",\"solved\":").append(board.pairs() == 0 ? "true" : "false");
    writeField(",\"steps\":", steps);
    writeField(",\"restarts\":", restarts);
    writeField(",\"pairs\":", board.pairs());
    m_text += ",\"queens\":[";
    writeColumns(board.columns(), ',');
    m_text += "]}\n";
}

void RepairWriter::writeTraceOpening(TraceFormat format)
{
    if (format == TraceFormat::Csv)
        m_text.append("step,event,pairs,").append(rowWord()).append(",from,to,queens\n");
}

void RepairWriter::writeStep(Count number, const local::RepairStep &step,
                             const local::Columns &columns, TraceFormat format)
{
    const std::string row(rowWord());
    const std::string event(eventName(step.event));
    const auto writeMove = [&](const std::string &rowLead, const char *fromLead,
                               const char *toLead) {
        writeField(rowLead, step.row + m_convention.base());
        writeField(fromLead, step.from + m_convention.base());
        writeField(toLead, step.to + m_convention.base());
    };
    const auto writeQueens = [&](const char *opening, char separator, const char *closing) {
        m_text += opening;
        writeColumns(columns, separator);
        m_text += closing;
    };

    switch (format) {
    case TraceFormat::Text:
        writeField("", number);
        m_text.append(std::max<std::ptrdiff_t>(1, 7 - std::ssize(std::to_string(number))), ' ');
        m_text.append(event).append(9 - event.size(), ' ');
        writeField("pairs ", step.pairs);
        if (step.isFreshBoard())
            writeQueens(", [", ' ', "]");
        else
            writeMove(", " + row + ' ', " from ", " to ");
        break;
    case TraceFormat::JsonLines:
        writeField("{\"step\":", number);
        writeField(R"(,"event":")" + event + R"(","pairs":)", step.pairs);
        if (step.isFreshBoard())
            writeQueens(",\"queens\":[", ',', "]");
        else
            writeMove(",\"" + row + "\":", ",\"from\":", ",\"to\":");
        m_text += '}';
        break;
    case TraceFormat::Csv:
        writeField("", number);
        writeField(',' + event + ',', step.pairs);
        if (step.isFreshBoard()) {
            writeQueens(",,,,", ' ', "");
        } else {
            writeMove(",", ",", ",");
            m_text += ',';
        }
        break;
    }
    m_text += '\n';
}

void RepairWriter::writeTable(const local::Setup &setup, const local::Board &board)
{
    std::vector<std::string> cells;
    std::size_t width = 1;
    for (int row = 0; row < setup.size; ++row) {
        for (int column = 0; column < setup.size; ++column) {
            const Square square = m_convention.orient({row, column});
            cells.push_back(square == board.queen(square.row) ? "Q"
                            : setup.allows(square) ? std::to_string(board.pairsAfter(square))
                            : setup.puzzle->isBlocked(square) ? "*"
                                                              : ".");
            width = std::max(width, cells.back().size());
        }
    }
    for (std::size_t at = 0; at < cells.size(); ++at) {
        m_text.append(width - cells[at].size(), ' ').append(cells[at]);
        m_text += (at + 1) % setup.size == 0 ? '\n' : ' ';
    }
}

} // namespace nqueens
