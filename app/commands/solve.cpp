#include "arguments.h"
#include "terminal.h"

namespace nqueens {

Command solveCommand()
{
    return {
        "solve", "N", Arguments::tr("List the solutions, in search order."),
        Arguments::rangeOptions()
            + QList<QCommandLineOption>{{"fundamental",
                                         Arguments::tr(
                                             "Keep the first solution of each symmetry class.")},
                                        Arguments::formatOption(
                                            Arguments::keysOf(Format::forData(Subject::Solutions))),
                                        Arguments::outputOption(),
                                        Arguments::threadsOption()}
            + Arguments::puzzleOptions(),
        [](const Arguments &arguments) -> int {
            exportInTerminal(arguments, arguments.dataRequest(Subject::Solutions));
            return Done;
        }};
}

} // namespace nqueens
