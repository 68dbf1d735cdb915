#include "arguments.h"
#include "terminal.h"

namespace nqueens {

Command traceCommand()
{
    return {"trace", "N", Arguments::tr("List the steps of the search."),
            Arguments::rangeOptions()
                + QList{Arguments::formatOption(Arguments::keysOf(Format::forData(Subject::Steps))),
                        Arguments::outputOption(), Arguments::threadsOption()}
                + Arguments::puzzleOptions(),
            [](const Arguments &arguments) -> int {
                exportInTerminal(arguments, arguments.dataRequest(Subject::Steps));
                return Done;
            }};
}

} // namespace nqueens
