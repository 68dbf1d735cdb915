#pragma once

#include "board/convention.h"
#include "output/pages.h"
#include "worksheet/exercises.h"

namespace nqueens {

// What the teacher adds at the top of the sheets.
struct WorksheetHeading
{
    static constexpr int longestTitle = 100;
    static constexpr int longestDate = 40;
    static constexpr int longestInstructions = 1000;
    static constexpr int mostInstructionLines = 12;
    static constexpr int mostPoints = 1000;

    QString title;
    QString date;
    QString instructions;
    int points = 0; // for each exercise; none are printed for 0
};

struct WorksheetRequest
{
    static constexpr int mostCopies = 500;

    std::vector<ExerciseKind> kinds{ExerciseKind::Trace}; // Each variant has one of each.
    int size = 6;
    int copies = 1;
    Count seed = 1;
    Convention convention;
    ExerciseOptions options;
    bool repeatsVariants = false; // where the size has fewer than `copies`
    WorksheetHeading heading;
};

struct Variants
{
    std::vector<std::vector<Exercise>> exercises; // by variant, in the order of the kinds
    int fewest = 0;                               // of any one kind, before it is repeated
    QString code;                                 // on every page of the sheets and of their key
};

// Up to as many as there are copies. Throws a Failure for a request that is past a limit.
Variants findVariants(const WorksheetRequest &request, const Task &task);
// Says so if the request demands more variants than there are.
std::optional<QString> shortageOf(const WorksheetRequest &request, const Variants &variants);
// The same as findVariants(), but a shortage is a Failure too.
Variants exercisesFor(const WorksheetRequest &request, const Task &task);

// The sheets have an exercise a page. The key has each variant once, and many on a page.
Pages layOutWorksheets(const WorksheetRequest &request, const Variants &variants, bool isKey);

// Writes both files or neither. Without a path for it, there is no key.
void writeWorksheets(const WorksheetRequest &request, const Variants &variants, const QString &path,
                     const QString &keyPath, const Task &task);

} // namespace nqueens
