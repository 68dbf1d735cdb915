#pragma once

#include "board/convention.h"
#include "board/queens.h"

#include "features/marking/verdict.h"
#include <QMap>
#include <QStringList>

namespace nqueens {

// What the students were asked to print.
enum class Demand : std::uint8_t { AnySolutions, AllSolutions, LastBoard, Number };

struct MarkingRules
{
    // With its size, given queens and blocked squares. Without it, each file's size is its own.
    std::optional<Puzzle> puzzle;
    Fill fill = Fill::Rows; // what a list of numbers goes through
    Demand demand = Demand::AnySolutions;
    bool namesOptions = false;      // A message then names the command-line option that would help.
    QMap<QString, bool> kinds = {}; // of lines and files: whether the teacher accepts them

    bool needsTotal() const { return demand == Demand::AllSolutions || demand == Demand::Number; }
    bool operator==(const MarkingRules &) const = default;
};

enum class Diagnosis : std::uint8_t {
    NoColumnTest,
    NoDiagonalTest,
    OneDiagonalOnly,
    NeighboursOnly,
    StoppedAtFirst,
    MirrorHalf,
    OtherSize,
    SharedList,
    Crashed,
    CountOnly,
    Empty,
    SourceCode,
};

// What was found in a file, or in all the files of a student.
struct Marking
{
    struct Board
    {
        enum class Kind : std::uint8_t { Invalid, Doubtful, Repeat, Missing, Right };

        Kind kind = Kind::Right;
        int line = 0;
        std::vector<Square> queens;
        std::vector<Conflict> conflicts;
    };

    // A line or a file that is not accounted for, and that the teacher can rule on for the class.
    struct Query
    {
        QString kind;
        QString example;
    };

    static constexpr int mostSamplesOfAKind = 6;

    QString file;
    Verdict verdict = Verdict::Unreadable;
    std::optional<Diagnosis> diagnosis;
    int size = 0;
    QString reading;                          // the form and the convention that were assumed
    Numbering numbering = Numbering::FromOne; // of the problems
    Count boards = 0;
    Count invalid = 0;
    Count duplicates = 0;
    std::optional<Count> missing;
    QStringList problems;
    QStringList remarks;       // on what was set aside; they bear on no verdict
    bool suggestsLast = false; // Only the last board is a solution.
    QList<Board> samples;      // the first few of each kind, the worst first
    QList<Query> queries = {}; // the first of each kind

    // The diagnosis in words, the problems and the suggestion.
    QStringList findings(bool namesOptions = false) const;
    void addSample(const Board &board);
};

QString keyOf(Verdict verdict);
// "Correct", "Wrong", "Needs a look" or "Graded".
QString nameOf(Verdict verdict);
QString symbolOf(Verdict verdict);

} // namespace nqueens
