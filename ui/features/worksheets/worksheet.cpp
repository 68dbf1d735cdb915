#include "features/worksheets/worksheet.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "core/outputset.h"
#include "core/outputtarget.h"
#include "core/text.h"
#include "features/worksheets/worksheetkey.h"
#include "features/worksheets/worksheetpage.h"
#include "worksheet/setcode.h"

namespace nqueens {
namespace {

void checkLimits(const WorksheetRequest &request)
{
    const WorksheetHeading &heading = request.heading;
    if (request.size < leastExerciseSize || request.size > mostExerciseSize)
        throw Failure(Text::tr("A worksheet needs a size from %1 to %2.")
                          .arg(leastExerciseSize)
                          .arg(mostExerciseSize));
    if (request.kinds.empty())
        throw Failure(Text::tr("Choose at least one kind of exercise."));
    if (heading.title.size() > WorksheetHeading::longestTitle)
        throw Failure(Text::tr("The title can have at most %1 characters.")
                          .arg(WorksheetHeading::longestTitle));
    if (heading.date.size() > WorksheetHeading::longestDate)
        throw Failure(Text::tr("The date can have at most %1 characters.")
                          .arg(WorksheetHeading::longestDate));
    if (heading.instructions.size() > WorksheetHeading::longestInstructions
        || heading.instructions.count('\n') >= WorksheetHeading::mostInstructionLines)
        throw Failure(Text::tr("The instructions can have at most %1 characters, in %2 lines.")
                          .arg(formatCount(WorksheetHeading::longestInstructions))
                          .arg(WorksheetHeading::mostInstructionLines));
}

} // namespace

Variants findVariants(const WorksheetRequest &request, const Task &task)
{
    checkLimits(request);
    std::vector<std::vector<Exercise>> byKind;
    for (const ExerciseKind kind : request.kinds) {
        byKind.push_back(
            makeExercises(kind, request.size, request.copies, request.seed, request.options, task));
        if (byKind.back().empty())
            throw Failure(Text::tr("Size %1 has no exercise of this kind. Ask for a larger size.")
                              .arg(request.size));
    }
    const auto [fewest, most] =
        std::ranges::minmax_element(byKind, {}, &std::vector<Exercise>::size);
    Variants variants{std::vector<std::vector<Exercise>>(most->size()),
                      static_cast<int>(fewest->size())};
    for (std::size_t at = 0; at < variants.exercises.size(); ++at) {
        for (const std::vector<Exercise> &ofKind : byKind)
            variants.exercises[at].push_back(ofKind[at % ofKind.size()]);
    }
    variants.code = QString::fromStdString(setCode(variants.exercises, request.convention));
    return variants;
}

std::optional<QString> shortageOf(const WorksheetRequest &request, const Variants &variants)
{
    if (variants.fewest >= request.copies || request.repeatsVariants)
        return std::nullopt;
    return plural(
               Text::tr,
               request.kinds.size() == 1
                   ? QT_TRANSLATE_N_NOOP("Text",
                                         "Size %1 has only %# {variant|variants} of this kind.")
                   : QT_TRANSLATE_N_NOOP(
                         "Text", "Size %1 has only %# {variant|variants} of one of these kinds."),
               static_cast<Count>(variants.fewest))
        .arg(request.size);
}

Variants exercisesFor(const WorksheetRequest &request, const Task &task)
{
    Variants variants = findVariants(request, task);
    if (const std::optional<QString> shortage = shortageOf(request, variants))
        throw Failure(*shortage);
    return variants;
}

Pages layOutWorksheets(const WorksheetRequest &request, const Variants &variants, bool isKey)
{
    return isKey ? layOutKey(request, variants) : layOutSheets(request, variants);
}

void writeWorksheets(const WorksheetRequest &request, const Variants &variants, const QString &path,
                     const QString &keyPath, const Task &task)
{
    if (!keyPath.isEmpty() && (path == keyPath || isSameFile(path, keyPath)))
        throw Failure(Text::tr("The key needs a file of its own."));
    OutputSet files;
    for (const bool isKey : {false, true}) {
        if (!isKey || !keyPath.isEmpty())
            files.add(isKey ? keyPath : path, [&](QIODevice &output) {
                writePdf(layOutWorksheets(request, variants, isKey), output, task);
            });
    }
    task.throwIfCancelled();
    files.commit();
}

} // namespace nqueens
