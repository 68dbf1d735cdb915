#pragma once

#include "features/marking/download.h"
#include "features/marking/marking.h"

namespace nqueens {

// What the teacher adds to a marking.
struct Ruling
{
    std::optional<Verdict> verdict;
    std::optional<double> share; // of the full points, so that it follows them
    QString comment;

    bool operator==(const Ruling &) const = default;
};

struct Grade
{
    QString student;
    QString id;
    QString feedbackName;
    QStringList files;
    QByteArray fingerprint; // of the student's name and work
    Marking marking;
    Ruling ruling;
    int attempts = 1;

    Verdict verdict() const;
    bool isTeachers() const { return ruling.verdict || ruling.share; }
    // Then the program's findings would only mislead. They still explain a part of the points.
    bool isOverruled() const;
    // What the program found, unless it is overruled.
    QStringList findings() const;
    // Nothing while it needs a look.
    std::optional<double> points(double full) const;
    // Unless the teacher has found it correct.
    std::optional<Diagnosis> diagnosis() const;
};

struct Gradebook
{
    static constexpr int mostPoints = 1000;

    MarkingRules rules;
    double fullPoints = 1;
    QList<Grade> grades;
    QList<GroupingChoice> groupings = {}; // The first was taken.

    // Canvas would show a page of feedback under the name of the student's own file.
    bool isFromCanvas() const { return groupings.value(0).key == "canvas"; }
    qsizetype count(Verdict verdict) const;
    // How many students made each mistake, the commonest first, as "No diagonal test: 4".
    QStringList mistakes() const;
};

// Hands each file to the sink, and returns the fingerprint.
QByteArray readWork(const Download::Student &student, const FileSink &sink);
QList<Grade> markClass(const Download &download, const MarkingRules &rules, const Task &task);

} // namespace nqueens
