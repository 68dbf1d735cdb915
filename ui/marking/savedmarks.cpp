#include "marking/savedmarks.h"

#include "base/outputfile.h"
#include "base/settings.h"
#include "base/textfile.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(SavedMarks)
};

constexpr int mostMegabytes = 32;

// In the order of the enumeration.
QStringList demandKeys()
{
    return {"any", "all", "last", "count"};
}

QString placeFor(const QByteArray &identity)
{
    const QByteArray name = QCryptographicHash::hash(identity, QCryptographicHash::Sha1).toHex();
    return folderOfSettings() + "/marks/" + name + ".json";
}

Ruling rulingOf(const QJsonValue &saved)
{
    Ruling ruling{.comment = saved["comment"].toString()};
    for (const Verdict verdict : {Verdict::Correct, Verdict::Wrong, Verdict::Unreadable}) {
        if (saved["verdict"] == keyOf(verdict))
            ruling.verdict = verdict;
    }
    if (saved["points"].isDouble())
        ruling.points = saved["points"].toDouble();
    return ruling;
}

// A string for each row, with Q for a given queen and X for a blocked square. B is both.
QJsonArray rowsOf(const Puzzle &puzzle)
{
    QJsonArray rows;
    for (int row = 0; row < puzzle.size(); ++row) {
        QString marks;
        for (int column = 0; column < puzzle.size(); ++column) {
            const bool isBlocked = puzzle.isBlocked({row, column});
            marks +=
                puzzle.isGiven({row, column}) ? (isBlocked ? 'B' : 'Q') : (isBlocked ? 'X' : '.');
        }
        rows << marks;
    }
    return rows;
}

std::optional<Puzzle> puzzleIn(const QJsonArray &rows)
{
    if (rows.isEmpty() || rows.size() > maxSize)
        return std::nullopt;
    Puzzle puzzle(static_cast<int>(rows.size()));
    for (int row = 0; row < puzzle.size(); ++row) {
        const QString marks = rows[row].toString();
        if (marks.size() != puzzle.size())
            return std::nullopt;
        for (int column = 0; column < puzzle.size(); ++column) {
            puzzle.setGiven({row, column}, marks[column] == 'Q' || marks[column] == 'B');
            puzzle.setBlocked({row, column}, marks[column] == 'X' || marks[column] == 'B');
        }
    }
    return puzzle;
}

std::optional<SavedMarks> read(const QString &place, QStringList &warnings)
{
    try {
        return SavedMarks::parse(readTextFile(place, mostMegabytes));
    } catch (const Failure &failure) {
        // The next change would be saved over it.
        QString aside = place + ".old";
        while (QFileInfo::exists(aside))
            aside += ".old";
        warnings << Words::tr("A copy of your earlier marks, %1, was not loaded. %2")
                        .arg(QDir::toNativeSeparators(QFile::rename(place, aside) ? aside : place),
                             failure.message());
        return std::nullopt;
    }
}

} // namespace

SavedMarks SavedMarks::parse(const QByteArray &json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    const qsizetype demand = demandKeys().indexOf(document["task"].toString());
    const std::optional<Puzzle> puzzle = puzzleIn(document["puzzle"].toArray());
    if (document["format"] != 1 || demand < 0 || (document["puzzle"].isArray() && !puzzle))
        throw Failure(Words::tr("It is damaged, or is from a newer version."));
    SavedMarks marks{{std::clamp(document["size"].toInt(), 0, maxSize), static_cast<Demand>(demand),
                      puzzle.has_value(), document["points"].toDouble(1), puzzle,
                      document["by"] == "columns" ? Fill::Columns : Fill::Rows}};
    const QJsonObject students = document["students"].toObject();
    for (auto student = students.begin(); student != students.end(); ++student)
        marks.rulings[student.key().toUtf8()] = rulingOf(*student);
    return marks;
}

QByteArray SavedMarks::toJson() const
{
    QJsonObject students;
    for (auto ruling = rulings.begin(); ruling != rulings.end(); ++ruling) {
        students[QString::fromUtf8(ruling.key())] =
            QJsonObject{{"verdict", ruling->verdict ? keyOf(*ruling->verdict) : QJsonValue()},
                        {"points", ruling->points ? *ruling->points : QJsonValue()},
                        {"comment", ruling->comment}};
    }
    return QJsonDocument(
               QJsonObject{
                   {"format", 1},
                   {"size", assignment.size},
                   {"task", demandKeys()[static_cast<int>(assignment.demand.value_or(Demand()))]},
                   {"puzzle", assignment.puzzle ? rowsOf(*assignment.puzzle) : QJsonValue()},
                   {"by", assignment.fill == Fill::Columns ? "columns" : "rows"},
                   {"points", assignment.fullPoints},
                   {"students", students}})
        .toJson();
}

QStringList SavedMarks::placesFor(const ClassSources &sources, const QList<Grade> &grades)
{
    QByteArray content;
    for (const Grade &grade : grades)
        content += grade.fingerprint;
    QStringList places{placeFor(content)};
    if (!sources.paths.isEmpty())
        places << placeFor(QFileInfo(sources.paths.first()).canonicalFilePath().toUtf8());
    return places;
}

std::optional<SavedMarks> SavedMarks::load(QStringList places, const QList<Grade> &grades,
                                           QStringList &warnings)
{
    places.removeIf([](const QString &place) { return !QFileInfo::exists(place); });
    std::ranges::sort(places, {},
                      [](const QString &place) { return QFileInfo(place).lastModified(); });
    std::optional<SavedMarks> all;
    for (const QString &place : std::as_const(places)) {
        std::optional<SavedMarks> newer = read(place, warnings);
        // Another class may have been saved under the same name.
        if (!newer || std::ranges::none_of(grades, [&](const Grade &grade) {
                return newer->rulings.contains(grade.fingerprint);
            }))
            continue;
        QHash<QByteArray, Ruling> rulings = all.value_or(SavedMarks()).rulings;
        rulings.insert(newer->rulings);
        all = std::move(newer);
        all->rulings = rulings;
    }
    if (all && !warnings.isEmpty())
        warnings << Words::tr("The other copy was loaded.");
    return all;
}

void SavedMarks::save(const QStringList &places) const
{
    const QByteArray json = toJson();
    for (const QString &place : places) {
        QDir().mkpath(QFileInfo(place).path());
        writeFile(place, json);
    }
}

} // namespace nqueens
