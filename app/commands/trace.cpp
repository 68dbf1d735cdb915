#include "backtracking/stepsdocument.h"
#include "cli/arguments.h"
#include "cli/exporting.h"
#include "core/text.h"

namespace nqueens {

Command traceCommand()
{
    return {"trace", "N", Text::tr("List the steps of the search."),
            rangeOptions()
                + QList{formatOption(keysOf(Format::forSteps())), outputOption(), threadsOption()}
                + methodOptions() + puzzleOptions(),
            [](const Arguments &arguments) -> int {
                exportInTerminal(arguments, arguments.dataRequest(std::make_shared<StepsDocument>(),
                                                                  Format::forSteps()));
                return Done;
            }};
}

} // namespace nqueens
