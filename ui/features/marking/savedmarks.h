#pragma once

#include "base/task.h"
#include "features/marking/gradebook.h"

#include <QDateTime>
#include <QHash>

namespace nqueens {

// What the teacher says that she set.
struct Assignment
{
    int size = 0;                 // 0 for each student's own
    std::optional<Demand> demand; // It has no default, so that it cannot be overlooked.
    double fullPoints = 1;
    std::optional<Puzzle> puzzle = {}; // in place of the size
    Fill fill = Fill::Rows;
    QString grouping = {};

    bool operator==(const Assignment &) const = default;
};

// The teacher's own work on a class. It is kept beside the settings, in a place that follows from
// the content of the class, whatever its name is.
struct SavedMarks
{
    Assignment assignment;
    QHash<QByteArray, Ruling> rulings = {}; // by fingerprint, for every student
    QMap<QString, bool> kinds = {};

    MarkingRules rules() const;
    // These marks, with whatever was changed between two others.
    SavedMarks withChanges(const SavedMarks &before, const SavedMarks &after) const;
    bool operator==(const SavedMarks &) const = default;

    // Throws a Failure.
    static SavedMarks parse(const QByteArray &json);
    QByteArray toJson() const;
    // How many of these students it has.
    qsizetype countAmong(const QByteArrayList &fingerprints) const;
};

// The marks of another download, in which some students handed in the same.
struct EarlierMarks
{
    SavedMarks marks;
    qsizetype unchanged = 0;
    QDateTime saved = {};
};

QString placeOfMarks(const QByteArrayList &fingerprints);
// Nothing if there are none. A damaged file is moved aside, with a warning.
std::optional<SavedMarks> loadMarks(const QString &place, QStringList &warnings);
// Saves only what was changed, since another window may have saved too, and returns what the file
// then holds. Throws a Failure.
SavedMarks saveChanges(const QString &place, const SavedMarks &before, const SavedMarks &after);
// Those that share the most students, and of them the latest.
std::optional<EarlierMarks> findEarlierMarks(const QByteArrayList &fingerprints, const Task &task);

} // namespace nqueens
