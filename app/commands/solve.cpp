#include "cli/arguments.h"
#include "cli/exporting.h"
#include "core/failure.h"
#include "core/text.h"

namespace nqueens {

Command solveCommand()
{
    return {
        "solve", "N", Text::tr("List the solutions, in search order."),
        rangeOptions()
            + QList<
                QCommandLineOption>{{"fundamental",
                                     Text::tr("Keep the first solution of each symmetry class.")},
                                    {"symmetric",
                                     Text::tr(
                                         "Keep the solutions that a half turn leaves unchanged.")},
                                    formatOption(keysOf(Format::forSolutions())),
                                    outputOption(),
                                    threadsOption()}
            + methodOptions() + puzzleOptions(),
        [](const Arguments &arguments) -> int {
            if (arguments.value("format") == "c64" && !arguments.method().isPlain())
                throw Failure(Text::tr("The C64 program knows only the plain method."));
            exportInTerminal(
                arguments, arguments.dataRequest(arguments.solutionsDocument(arguments.has("from")),
                                                 Format::forSolutions()));
            return Done;
        }};
}

} // namespace nqueens
