#include "features/marking/savedmarks.h"

#include "core/outputfile.h"
#include "core/settings.h"
#include "core/textfile.h"

#include "core/text.h"
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace nqueens {
namespace {

constexpr int mostMegabytes = 32;

// In the order of the enumeration.
QStringList demandKeys()
{
    return {"any", "all", "last", "count"};
}

constexpr int lockMilliseconds = 5'000;

QString folderOfMarks()
{
    return folderOfSettings() + "/marks";
}

Ruling rulingOf(const QJsonValue &saved, double fullPoints)
{
    Ruling ruling{.comment = saved["comment"].toString()};
    for (const Verdict verdict :
         {Verdict::Correct, Verdict::Wrong, Verdict::Unreadable, Verdict::Graded}) {
        if (saved["verdict"] == keyOf(verdict))
            ruling.verdict = verdict;
    }
    if (saved["share"].isDouble())
        ruling.share = saved["share"].toDouble();
    // Format 1 has points in place of a share, and they count whatever the verdict is.
    if (saved["points"].isDouble()) {
        ruling.share = saved["points"].toDouble() / fullPoints;
        ruling.verdict = ruling.verdict == Verdict::Unreadable ? Verdict::Graded : ruling.verdict;
    }
    return ruling;
}

template <typename Value>
void takeChange(Value &value, const Value &before, const Value &after)
{
    if (before != after)
        value = after;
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

SavedMarks readMarks(const QString &place)
{
    return SavedMarks::parse(readTextFile(place, mostMegabytes));
}

} // namespace

MarkingRules SavedMarks::rules() const
{
    return {.puzzle = assignment.puzzle || assignment.size == 0 ? assignment.puzzle
                                                                : Puzzle(assignment.size),
            .fill = assignment.fill,
            .demand = assignment.demand.value_or(Demand::AnySolutions),
            .kinds = kinds};
}

SavedMarks SavedMarks::withChanges(const SavedMarks &before, const SavedMarks &after) const
{
    SavedMarks marks = *this;
    const auto take = [&](auto... fields) {
        (takeChange(marks.assignment.*fields, before.assignment.*fields, after.assignment.*fields),
         ...);
    };
    take(&Assignment::size, &Assignment::demand, &Assignment::fullPoints, &Assignment::puzzle,
         &Assignment::fill, &Assignment::grouping);
    for (const QByteArray &student : after.rulings.keys()) {
        const Ruling old = before.rulings[student];
        const Ruling changed = after.rulings[student];
        Ruling &ruling = marks.rulings[student];
        takeChange(ruling.verdict, old.verdict, changed.verdict);
        takeChange(ruling.share, old.share, changed.share);
        takeChange(ruling.comment, old.comment, changed.comment);
    }
    for (const QString &kind : before.kinds.keys() + after.kinds.keys()) {
        if (!after.kinds.contains(kind))
            marks.kinds.remove(kind);
        else if (before.kinds.value(kind, !after.kinds[kind]) != after.kinds[kind])
            marks.kinds[kind] = after.kinds[kind];
    }
    return marks;
}

SavedMarks SavedMarks::parse(const QByteArray &json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    const qsizetype demand = demandKeys().indexOf(document["task"].toString());
    const std::optional<Puzzle> puzzle = puzzleIn(document["puzzle"].toArray());
    if ((document["format"] != 1 && document["format"] != 2)
        || (demand < 0 && !document["task"].isNull()) || (document["puzzle"].isArray() && !puzzle))
        throw Failure(Text::tr("It is damaged, or is from a newer version."));

    SavedMarks marks{
        {std::clamp(document["size"].toInt(), 0, maxSize),
         demand < 0 ? std::nullopt : std::optional(static_cast<Demand>(demand)),
         std::clamp<double>(document["points"].toDouble(1), 0.01, Gradebook::mostPoints), puzzle,
         document["by"] == "columns" ? Fill::Columns : Fill::Rows,
         document["grouping"].toString()}};
    const QJsonObject students = document["students"].toObject();
    for (auto student = students.begin(); student != students.end(); ++student)
        marks.rulings[student.key().toUtf8()] = rulingOf(*student, marks.assignment.fullPoints);
    const QJsonObject kinds = document["kinds"].toObject();
    for (auto kind = kinds.begin(); kind != kinds.end(); ++kind)
        marks.kinds[kind.key()] = kind->toBool();
    return marks;
}

QByteArray SavedMarks::toJson() const
{
    QJsonObject students;
    for (auto ruling = rulings.begin(); ruling != rulings.end(); ++ruling) {
        students[QString::fromUtf8(ruling.key())] =
            QJsonObject{{"verdict", ruling->verdict ? keyOf(*ruling->verdict) : QJsonValue()},
                        {"share", ruling->share ? *ruling->share : QJsonValue()},
                        {"comment", ruling->comment}};
    }
    QJsonObject accepted;
    for (auto kind = kinds.begin(); kind != kinds.end(); ++kind)
        accepted[kind.key()] = *kind;
    return QJsonDocument(
               QJsonObject{
                   {"format", 2},
                   {"size", assignment.size},
                   {"task", assignment.demand ? demandKeys()[static_cast<int>(*assignment.demand)]
                                              : QJsonValue()},
                   {"puzzle", assignment.puzzle ? rowsOf(*assignment.puzzle) : QJsonValue()},
                   {"by", assignment.fill == Fill::Columns ? "columns" : "rows"},
                   {"points", assignment.fullPoints},
                   {"grouping", assignment.grouping},
                   {"kinds", accepted},
                   {"students", students}})
        .toJson();
}

QString placeOfMarks(const QByteArrayList &fingerprints)
{
    return folderOfMarks() + '/'
           + QCryptographicHash::hash(fingerprints.join(), QCryptographicHash::Sha1).toHex()
           + ".json";
}

std::optional<SavedMarks> loadMarks(const QString &place, QStringList &warnings)
{
    try {
        return QFileInfo(place).isFile() ? std::optional(readMarks(place)) : std::nullopt;
    } catch (const Failure &failure) {
        // The next change would be saved over it.
        QString aside = place + ".old";
        while (QFileInfo::exists(aside))
            aside += ".old";
        warnings << Text::tr("A copy of your earlier marks, %1, was not loaded. %2")
                        .arg(QDir::toNativeSeparators(QFile::rename(place, aside) ? aside : place),
                             failure.message());
        return std::nullopt;
    }
}

SavedMarks saveChanges(const QString &place, const SavedMarks &before, const SavedMarks &after)
{
    const auto stored = [&] { return QFileInfo(place).isFile() ? readMarks(place) : before; };
    if (before == after && (QFileInfo(place).isFile() || !after.assignment.demand))
        return stored();
    QDir().mkpath(folderOfMarks());
    QLockFile lock(place + ".lock");
    // If the lock cannot be made, neither can the file, whose message names the cause.
    if (!lock.tryLock(lockMilliseconds) && lock.error() == QLockFile::LockFailedError)
        throw Failure(Text::tr("Another window is saving them."));
    const SavedMarks marks = stored().withChanges(before, after);
    writeFile(place, marks.toJson());
    return marks;
}

qsizetype SavedMarks::countAmong(const QByteArrayList &fingerprints) const
{
    return std::ranges::count_if(fingerprints,
                                 [this](const QByteArray &each) { return rulings.contains(each); });
}

std::optional<EarlierMarks> findEarlierMarks(const QByteArrayList &fingerprints, const Task &task)
{
    EarlierMarks best;
    for (const QFileInfo &file :
         QDir(folderOfMarks()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        task.throwIfCancelled();
        try {
            const SavedMarks marks = readMarks(file.filePath());
            const qsizetype unchanged = marks.countAmong(fingerprints);
            if (unchanged > best.unchanged && marks.assignment.demand)
                best = {marks, unchanged, file.lastModified()};
        } catch (const Failure &) {
            continue; // It is reported when its own class is opened.
        }
    }
    return best.unchanged > 0 ? std::optional(best) : std::nullopt;
}

} // namespace nqueens
