#pragma once

#include "base/task.h"
#include "features/marking/grouping.h"
#include "features/marking/handedfile.h"

namespace nqueens {

// Where a class's work is: zips, folders and single files, and texts that were pasted.
struct ClassSources
{
    QStringList paths;
    QStringList texts = {};

    bool isEmpty() const { return paths.isEmpty() && texts.isEmpty(); }
    bool operator==(const ClassSources &) const = default;
};

struct GroupingChoice
{
    QString key;
    QString description; // with the number of students
};

// A class's work, sorted by student.
class Download
{
public:
    static constexpr int mostMegabytesInFile = 32;
    static constexpr int mostMegabytesOfStudent = 64;
    static constexpr int mostMegabytesOfClass = 4096;
    static constexpr int mostFilesOfStudent = 1000;
    static constexpr int mostStudents = 10'000;

    struct Student : Grouping::Student
    {
        FileSource source;
    };

    // Throws a Failure for what cannot be opened, is empty or is past a limit.
    // Without a grouping that fits, it takes the likeliest.
    Download(const ClassSources &sources, const QString &grouping, const Task &task);

    const QList<Student> &students() const { return m_students; }
    // Of the first zip or folder, with the one that was taken first.
    const QList<GroupingChoice> &groupings() const { return m_groupings; }

private:
    void addTree(const QString &path, const QString &wanted, const Task &task);
    void addFile(const QString &path);

    QList<GroupingChoice> m_groupings;
    QList<Student> m_students;
};

} // namespace nqueens
