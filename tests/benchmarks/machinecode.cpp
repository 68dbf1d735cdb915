#include "measure.h"

#include "features/c64/programs.h"
#include "support/program.h"
#include "support/sim65.h"

namespace nqueens::benchmark {

void machineCode()
{
    const test::Sim65 machine(test::testSource(".."), machineCodeProgram());
    for (int size = 4; size <= 12; ++size)
        report(QString("the C64's machine code, flat out at size %1").arg(size),
               static_cast<double>(machine.searchCycles(size)), "cycles");
}

} // namespace nqueens::benchmark
