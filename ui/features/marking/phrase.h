#pragma once

#include "board/square.h"

#include <QList>
#include <QString>

#include <optional>

namespace nqueens {

// What a piece of a line outside the boards says, by the patterns in resources/marking/phrases.txt.
struct Phrase
{
    enum class Sense : std::uint8_t {
        Harmless,
        Unknown,
        Number, // and nothing else
        Total,
        Denial,
        Doubt,
        Row,
        Ellipsis,
        Crash,
        Code,
    };

    Sense sense = Sense::Unknown;
    int size = 0;              // that it names
    int symbols = 0;           // numbers and marks, of which a board could be made
    QList<Count> numbers = {}; // without times, dates, measures of effort and the size
};

Phrase phraseOf(const QString &text);
// Lines that differ only in their numbers are one kind.
QString kindOfLine(const QString &text);

} // namespace nqueens
