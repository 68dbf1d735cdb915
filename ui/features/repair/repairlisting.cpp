#include "features/repair/repairlisting.h"

#include "notation/stepwriter.h"

#include <QFile>

namespace nqueens {
namespace {

QString programFor(const QString &language, const local::Setup &setup, Convention convention)
{
    QFile file(":/repair/" + language + ".txt");
    const QString text =
        QString::fromUtf8(file.open(QFile::ReadOnly | QFile::Text) ? file.readAll() : "");
    const auto section = [&](std::string_view name) {
        const QString lines =
            text.section("== " + QString::fromUtf8(name) + '\n', 1).section("\n== ", 0, 0);
        // Blank lines at its end part it from the next.
        const QString program = lines.trimmed();
        return CodeLanguage::named(language).localised(program, convention)
               + lines.mid(program.size()) + '\n';
    };
    const std::string_view start =
        setup.ownStart.empty() ? local::startKeys[static_cast<int>(setup.startOrDefault())] : "own";
    QStringList queens;
    for (const int column : setup.ownStart)
        queens << QString::number(column + convention.base());
    return (section("opening") + section(start)
            + section(local::methodKeys[static_cast<int>(setup.method)]))
        .trimmed()
        .replace("$range", convention.base() == 1 ? "1, n + 1" : "n")
        .replace("$n", QString::number(setup.size))
        .replace("$limit", QString::number(setup.limitOrDefault()))
        .replace("$hot", QString::number(setup.firstTemperature))
        .replace("$cold", QString::number(setup.lastTemperature))
        .replace("$sideways", QString::number(setup.sideways))
        .replace("$queens", queens.join(", "));
}

} // namespace

QStringList repairLanguages()
{
    return {"pseudocode", "python"};
}

Listing repairListing(const QString &language, const local::Setup &setup, Convention convention)
{
    Listing listing;
    for (const QString &line : programFor(language, setup, convention).split('\n')) {
        for (const Event event : {Event::Start, Event::Place, Event::Reject, Event::Remove,
                                  Event::Backtrack, Event::Solution}) {
            if (line.contains(" @" + QString::fromUtf8(eventName(event))))
                listing.lineOf[event] = static_cast<int>(listing.lines.size());
        }
        listing.lines << line.section(" @", 0, 0);
    }
    listing.resumeLine = listing.lineOf[Event::Remove];
    return listing;
}

Event markOf(const local::RepairStep &step)
{
    if (step.ending != local::Ending::None)
        return step.ending == local::Ending::Solved ? Event::Solution : Event::Backtrack;
    constexpr std::array marks{Event::Start, Event::Place, Event::Reject, Event::Reject,
                               Event::Remove};
    return marks[static_cast<std::size_t>(step.event)];
}

} // namespace nqueens
