#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

// Our own programs for the machine itself. Their sources are in resources/c64.
namespace nqueens {

// Each is the content of a .prg file.
QByteArray machineCodeProgram();
QByteArray basicProgram();

// As LIST shows it, with a line feed after each line.
QString basicListing();

// The search flat out on an NTSC machine, for the sizes that the program takes: 4 to 12.
std::optional<double> machineCodeSeconds(int size);

} // namespace nqueens
