#include "cli/wholenumber.h"

#include "core/failure.h"
#include "core/numbers.h"

#include "core/text.h"

namespace nqueens {

Count readWholeNumber(const QString &text, Count least, Count most, const QString &refusal,
                      const QString &ifOpenEnded)
{
    const std::optional<Count> number = parseCount(text);
    if (number && *number >= least && *number <= most)
        return *number;
    if (!ifOpenEnded.isEmpty() && most >= unlimited - 1 && (number || text.size() < 20))
        throw Failure(ifOpenEnded.arg(QString::number(least), text));
    throw Failure(refusal.arg(QString::number(least), QString::number(most), text));
}

Count readOptionNumber(const QString &option, const QString &text, Count least, Count most)
{
    return readWholeNumber(
        text, least, most,
        Text::tr("--%1 must be a whole number from %2 to %3, not '%4'.").arg(option),
        Text::tr("--%1 must be a whole number from %2 up, not '%3'.").arg(option));
}

int readSize(const QString &text, int largest)
{
    return static_cast<int>(readWholeNumber(
        text, 1, largest, Text::tr("The size must be a whole number from %1 to %2, not '%3'.")));
}

} // namespace nqueens
