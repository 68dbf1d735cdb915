#pragma once

#include "features/marking/answerkey.h"
#include "features/marking/marking.h"
#include "features/marking/output.h"

namespace nqueens {

enum class LineMark : std::uint8_t { None, SetAside, Right, Doubtful, Wrong };

// What a student's files show, before that is held against the task.
struct Examination
{
    // Something that is not accounted for.
    struct Finding
    {
        QString file;
        QString problem;
        Marking::Query query = {};
        bool isFault = false; // a board that is wrong or repeated
    };

    static constexpr qsizetype mostFindings = 60; // among the boards or the lines of one text

    Marking marking; // with its size, its reading, the counts of boards and the samples
    Evidence evidence;
    QList<Finding> findings; // the first few
    bool hasSolution = false;
    bool endsWithSolution = false;
    std::vector<Queens> solutions;
    // Solutions that may be no more than the one before, with rows for columns.
    std::vector<Queens> turned;
    std::vector<std::vector<Square>> wrongBoards;
    QList<Count> counts; // that it claims for the size; "no solution" is 0
    Count otherSizes = 0;
    Count symbols = 0;              // numbers and marks that are left over
    bool hasTotal = false;          // The true total stands somewhere.
    bool isUniform = true;          // Nothing sets some boards apart from the others.
    bool hasTallWrongBoard = false; // with a line for each queen, which a stray line can shift
    bool hasUnknownWords = false;
    bool hasCrashed = false;
    bool hasCode = false;

    void add(const Finding &finding);
};

// Accounts for each board and each line of one text, and returns a mark for each line.
std::vector<LineMark> examine(const QString &file, Output &output, const MarkingRules &rules,
                              AnswerKeys &keys, Examination &found, const Task &task);

} // namespace nqueens
