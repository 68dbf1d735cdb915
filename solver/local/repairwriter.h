#pragma once

#include "local/run.h"
#include "notation/solutionwriter.h"
#include "notation/stepwriter.h"

namespace nqueens {

// Writes what local search gives. A board may have millions of queens, so the text goes to the
// sink piece by piece, and flush() sends the last.
class RepairWriter
{
public:
    using Sink = std::function<void(std::string_view text)>;

    // The largest size for output that has something for every square.
    static constexpr int largestGrid = 1000;

    RepairWriter(Convention convention, Sink sink);

    // As a list of one solution would have it.
    void writeBoard(const local::Columns &columns, SolutionFormat format);
    // One line of JSON.
    void writeResult(const local::Setup &setup, const local::Board &board, Count steps,
                     int restarts);
    void writeTraceOpening(TraceFormat format);
    // Only a fresh board is written out.
    void writeStep(Count number, const local::RepairStep &step, const local::Columns &columns,
                   TraceFormat format);
    // On the true board, the pairs after a move to each square. Q is a queen, * a blocked square
    // and . one that a given queen cannot move to.
    void writeTable(const local::Setup &setup, const local::Board &board);
    void flush();

private:
    void writeColumns(const local::Columns &columns, char separator);
    void writePicture(const local::Columns &columns, SolutionFormat format);
    void writeField(std::string_view lead, Count number);
    std::string_view rowWord() const { return m_convention.byRows() ? "row" : "column"; }

    Convention m_convention;
    Sink m_sink;
    std::string m_text;
};

std::string_view eventName(local::RepairEvent event);

} // namespace nqueens
