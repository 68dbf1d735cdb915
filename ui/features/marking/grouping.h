#pragma once

#include <QStringList>

namespace nqueens {

// One way to tell whose each file of a download is.
struct Grouping
{
    struct File
    {
        qsizetype entry = 0;
        QString name; // the student's own
        bool isReceipt = false;
    };

    struct Student
    {
        QString name;
        QString id;           // the school system's
        QString feedbackName; // under which that takes a file back
        int attempts = 1;
        QList<File> files = {}; // of the latest attempt
    };

    QString key; // for --group and the saved marks
    QString description;
    QList<Student> students = {};
};

// The likeliest first. The paths are sorted, and a folder's ends with a slash.
QList<Grouping> groupingsOf(const QStringList &paths);

// Marks that release 1.1.0 saved belong to its rows, which one of these gives.
QStringList formerGroupingKeys();
Grouping formerGrouping(const QString &key, const QStringList &paths);

} // namespace nqueens
