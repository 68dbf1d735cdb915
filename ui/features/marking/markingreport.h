#pragma once

#include "features/marking/gradebook.h"

// No cell of a CSV file here can become a formula in a spreadsheet.
namespace nqueens {

// A line for each file.
QByteArray markingsAsText(const QList<Marking> &markings);
QByteArray markingsAsJson(const QList<Marking> &markings);
QByteArray markingsAsCsv(const QList<Marking> &markings);

// Excel splits at semicolons, and wants a decimal comma, wherever numbers are written so.
enum class Separator : std::uint8_t { Comma, Semicolon };
Separator localSeparator();

// A line for each student.
QByteArray gradesAsText(const Gradebook &book);
QByteArray gradesAsJson(const Gradebook &book);
QByteArray gradeSheet(const Gradebook &book, Separator separator);

} // namespace nqueens
