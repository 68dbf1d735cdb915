#include "cli/arguments.h"
#include "core/outputfile.h"
#include "core/text.h"
#include "features/c64/programs.h"

namespace nqueens {
namespace {

int runPrg(const Arguments &arguments)
{
    if (!arguments.operands().isEmpty())
        throw Failure(Text::tr("prg does not take '%1'. Name the file with -o; the program itself "
                               "asks for the size.")
                          .arg(arguments.operands().first()));
    if (!arguments.output().endsWith(".prg", Qt::CaseInsensitive))
        throw Failure(Text::tr("-o needs a file that ends in .prg."));
    writeFile(arguments.output(), arguments.has("basic") ? basicProgram() : machineCodeProgram());
    return Done;
}

} // namespace

Command prgCommand()
{
    return {
        .name = "prg",
        .summary = Text::tr("Write a program for a Commodore 64 or its emulator."),
        .options = {{"basic", Text::tr("Write the BASIC program in place of the machine code.")},
                    outputOption()},
        .run = runPrg};
}

} // namespace nqueens
