#include "features/follow/followreport.h"

#include "core/numbers.h"
#include "core/text.h"
#include "features/follow/follownarrator.h"
#include "show/transport.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nqueens {
namespace {

constexpr std::size_t mostFindingsInText = 10;
constexpr std::array endingKeys{"open",        "complete", "solution", "mid-search",
                                "mirror-half", "unknown",  "limit",    "off-board"};

} // namespace

QByteArray followedAsText(const follow::Followed &followed, Convention convention)
{
    const FollowNarrator narrator(followed, conventionFor(followed, convention));
    const follow::Reading &reading = followed.trail.reading;
    QStringList lines{
        Counter::inOneLine({{Text::tr("Size"), formatCount(followed.size())},
                            {Narrator::counterName("placed"), formatCount(followed.trail.placed)},
                            {Narrator::counterName("solutions"),
                             formatCount(followed.trail.solutionSteps.size())}}),
        narrator.verdict()};
    const std::span<const follow::Finding> findings = followed.findings();
    for (const follow::Finding &finding :
         findings.first(std::min(findings.size(), mostFindingsInText)))
        lines << "  "
                     + Text::tr("Line %1: %2")
                           .arg(formatCount(followed.lineAt(finding.step)),
                                narrator.describe(finding).joined());
    if (findings.size() > mostFindingsInText)
        lines << "  "
                     + plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "… %# {more|more} …"),
                              findings.size() - mostFindingsInText);
    lines << narrator.cause() << narrator.ending() << narrator.remarks();
    const bool hasNumbers = followed.form != follow::Printout::Form::Grids;
    if (!findings.empty() && hasNumbers && reading.origin.column == 0 && convention.base() == 1)
        lines << Text::tr(
            "The program counts from 0, and this report from 1. --base 0 changes that.");
    lines.removeAll(QString());
    return (lines.join('\n') + '\n').toUtf8();
}

QByteArray followedAsJson(const follow::Followed &followed, Convention convention)
{
    convention = conventionFor(followed, convention);
    QJsonArray findings;
    for (const follow::Finding &finding : followed.findings()) {
        const Square square = convention.orient(finding.square);
        QJsonObject entry{
            {"kind",
             QString::fromUtf8(follow::Finding::keys[static_cast<std::size_t>(finding.kind)])},
            {"line", followed.lineAt(finding.step)},
            {"row", square.row + convention.base()},
            {"column", square.column + convention.base()}};
        if (finding.kind == follow::Finding::Kind::Skipped)
            entry["lost"] = static_cast<qint64>(finding.lost.solutions);
        if (!finding.lost.isExact)
            entry["lostAtLeast"] = true;
        findings << entry;
    }
    const FollowNarrator narrator(followed, convention);
    QStringList remarks = QStringList{narrator.cause(), narrator.ending()} + narrator.remarks();
    if (followed.obstacle != follow::Obstacle::None)
        remarks = {narrator.obstacle().joined()};
    remarks.removeAll(QString());
    return QJsonDocument(
               QJsonObject{
                   {"size", followed.size()},
                   {"sizeGuessed", followed.trail.reading.isSizeGuessed},
                   {"placed", static_cast<qint64>(followed.trail.placed)},
                   {"solutions", static_cast<qint64>(followed.trail.solutionSteps.size())},
                   {"findings", findings},
                   {"ending", endingKeys[static_cast<std::size_t>(followed.judgement.ending)]},
                   {"remarks", QJsonArray::fromStringList(remarks)}})
        .toJson();
}

} // namespace nqueens
