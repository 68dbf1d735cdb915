#pragma once

#include "features/marking/gradebook.h"

#include <QCoreApplication>

namespace nqueens {

// The CSV file that a teacher downloads from Moodle or Canvas, to fill in and upload again.
class SchoolSheet
{
    Q_DECLARE_TR_FUNCTIONS(SchoolSheet)

public:
    // Places in the header, or -1.
    struct Columns
    {
        qsizetype id = -1;
        qsizetype grade = -1;
        qsizetype comment = -1;
    };

    struct Filled
    {
        QByteArray bytes;
        qsizetype grades = 0;
        QStringList notes; // on everyone who got no grade or lost one, by name
    };

    // Throws a Failure, which names the file.
    static SchoolSheet read(const QString &path);
    explicit SchoolSheet(const QByteArray &bytes);

    QStringList header() const;
    // Those that can be told by their names, or by the name that the teacher gives for the grade's.
    Columns columns(const QString &gradeName = {}) const;
    // The points for a correct answer, if the sheet says.
    std::optional<double> fullPoints(const Columns &columns) const;
    // No other cell changes, and no cell is emptied.
    Filled fill(const Gradebook &book, const Columns &columns) const;

private:
    struct Row
    {
        QStringList cells; // as written, with their quotes
        QString end;
    };

    QString maximumIn(const Columns &columns) const;

    QChar m_separator;
    bool m_hasByteOrderMark = false;
    QList<Row> m_rows;
};

} // namespace nqueens
