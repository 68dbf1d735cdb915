#include "core/wildcards.h"

#include <QDir>
#include <QRegularExpression>

namespace nqueens {
namespace {

// The paths that begin with `start`, taken as it is, and go on as the pattern does.
QStringList matchesIn(const QString &start, const QString &pattern)
{
    static const QRegularExpression firstWildName(R"([^/\\]*[*?][^/\\]*)");
    const QRegularExpressionMatch wild = firstWildName.match(pattern);
    if (!wild.hasMatch())
        return QFileInfo::exists(start + pattern) ? QStringList(start + pattern) : QStringList();

    const QString parent = start + pattern.first(wild.capturedStart());
    const QString rest = pattern.sliced(wild.capturedEnd());
    // To Qt a bracket opens a set of letters, but to Windows it is a letter.
    const QString filter = wild.captured().replace('[', "[[]");
    QStringList paths;
    for (const QString &name :
         QDir(parent).entryList({filter}, QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name))
        paths << matchesIn(parent + name, rest);
    return paths;
}

} // namespace

QStringList expandWildcards(const QStringList &patterns)
{
    QStringList paths;
    for (const QString &pattern : patterns) {
        const QStringList matches = matchesIn({}, pattern);
        paths << (matches.isEmpty() ? QStringList(pattern) : matches);
    }
    return paths;
}

} // namespace nqueens
