#include "features/c64/programs.h"

#include "c64/tokeniser.h"
#include "core/textfile.h"

#include <array>

namespace nqueens {

QByteArray machineCodeProgram()
{
    return readBytes(":/c64/queens.prg", 1);
}

QByteArray basicProgram()
{
    return QByteArray::fromStdString(c64::tokenise(basicListing().toStdString()).value());
}

QString basicListing()
{
    return QString::fromUtf8(readTextFile(":/c64/queens.bas", 1));
}

std::optional<double> machineCodeSeconds(int size)
{
    constexpr int smallest = 4;
    constexpr double ntscCyclesPerSecond = 1'022'727;
    // Counted by sim65. A test counts them again, and names the new figure if one has changed.
    constexpr std::array cycles{963,     2'041,     4'132,     11'997,    42'504,
                                317'664, 1'349'283, 6'379'106, 32'877'333};
    if (size < smallest || size - smallest >= std::ssize(cycles))
        return std::nullopt;
    return cycles[size - smallest] / ntscCyclesPerSecond;
}

} // namespace nqueens
