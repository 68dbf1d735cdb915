#include "features/marking/marking.h"

#include "features/marking/diagnosis.h"

#include "core/text.h"

namespace nqueens {

QStringList Marking::findings(bool namesOptions) const
{
    QStringList all = problems;
    if (diagnosis)
        all.prepend(adviceFor(*diagnosis));
    if (suggestsLast)
        all << (namesOptions ? Text::tr("Only the last board is a solution, as in a local search. "
                                        "If that was the task, mark only the last board (--last).")
                             : Text::tr("Only the last board is a solution, as in a local search. "
                                        "If that was the task, mark only the last board."));
    return all;
}

void Marking::addSample(const Board &board)
{
    const auto alike = std::ranges::equal_range(samples, board.kind, {}, &Board::kind);
    if (alike.size() < mostSamplesOfAKind)
        samples.insert(alike.end() - samples.begin(), board);
}

QString keyOf(Verdict verdict)
{
    return QStringList{"correct", "wrong", "unreadable", "graded"}[static_cast<int>(verdict)];
}

QString nameOf(Verdict verdict)
{
    return QStringList{Text::tr("Correct"), Text::tr("Wrong"), Text::tr("Needs a look"),
                       //: The teacher has given points, without saying correct or wrong.
                       Text::tr("Graded")}[static_cast<int>(verdict)];
}

QString symbolOf(Verdict verdict)
{
    return QStringList{"✓", "✗", "?", "•"}[static_cast<int>(verdict)];
}

} // namespace nqueens
