#include "features/marking/download.h"

#include "core/failure.h"
#include "core/numbers.h"

#include "core/text.h"
#include "features/marking/filetree.h"
#include <QDir>
#include <QRegularExpression>

namespace nqueens {
namespace {

using Entry = FileTree::Entry;
constexpr qint64 megabyte = qint64{1} << 20;

FileSource sourceOf(const std::shared_ptr<const FileTree> &tree, const QList<Grouping::File> &files,
                    const Task &task)
{
    return [tree, files, task = task.quiet()](const FileSink &sink) {
        FileTree::Allowance left{Download::mostMegabytesInFile,
                                 Download::mostMegabytesOfStudent * megabyte,
                                 Download::mostFilesOfStudent};
        for (const Grouping::File &file : files) {
            tree->read(
                tree->entries()[file.entry], file.name, left,
                [&](HandedFile handed) {
                    handed.isReceipt = file.isReceipt;
                    sink(handed);
                },
                task);
        }
    };
}

// Blackboard has the student's name only there.
void readReceipt(const std::shared_ptr<const FileTree> &tree, Download::Student &student,
                 const Task &task)
{
    static const QRegularExpression heading(R"(\A\W?Name: (.+) \((.+)\))");
    QList<Grouping::File> receipts = student.files;
    receipts.removeIf([&](const Grouping::File &file) {
        return !file.isReceipt || tree->entries()[file.entry].size > megabyte / 16;
    });
    sourceOf(tree, receipts, task)([&](const HandedFile &file) {
        if (const auto match = heading.match(QString::fromUtf8(contentOf(file).text));
            match.hasMatch()) {
            student.name = match.captured(1);
            student.id = match.captured(2);
        }
    });
}

} // namespace

Download::Download(const ClassSources &sources, const QString &grouping, const Task &task)
{
    for (const QString &path : sources.paths) {
        try {
            // Alone, a file that is not there is more likely a mistyped class than a student.
            if (FileTree::canOpen(path) || (!QFileInfo(path).isFile() && sources.paths.size() == 1))
                addTree(path, grouping, task);
            else
                addFile(path);
        } catch (const Failure &failure) {
            throw Failure(QDir::toNativeSeparators(path) + ": " + failure.message());
        }
    }
    int number = 0;
    for (const QString &text : sources.texts) {
        const QString name = Text::tr("Pasted text %1").arg(++number);
        // The same in every language, since saved marks find their student by it.
        const QString feedback = QString("text-%1_feedback.pdf").arg(number);
        m_students << Student{{name, {}, feedback},
                              [name, text](const FileSink &sink) { sink({name, text.toUtf8()}); }};
    }
}

void Download::addTree(const QString &path, const QString &wanted, const Task &task)
{
    const bool isFormer = formerGroupingKeys().contains(wanted);
    const auto tree = std::make_shared<const FileTree>(path, task, isFormer);
    QStringList paths;
    for (const Entry &entry : tree->entries())
        paths << entry.name;
    if (paths.isEmpty())
        throw Failure(Text::tr("There is nobody's work in it."));
    QList<Grouping> groupings = groupingsOf(paths);
    if (isFormer)
        groupings.prepend(formerGrouping(wanted, paths));
    if (const auto chosen = std::ranges::find(groupings, wanted, &Grouping::key);
        chosen != groupings.end())
        groupings.move(chosen - groupings.begin(), 0);
    if (m_groupings.isEmpty()) {
        for (const Grouping &each : std::as_const(groupings))
            m_groupings << GroupingChoice{
                each.key, plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "%1: %# {student|students}"),
                                 each.students.size())
                              .arg(each.description)};
    }

    const QList<Grouping::Student> &students = groupings.first().students;
    if (m_students.size() + students.size() > mostStudents)
        throw Failure(
            Text::tr("It has more than the limit of %1 students.").arg(formatCount(mostStudents)));
    qint64 bytes = 0;
    for (const Grouping::Student &student : students) {
        qint64 own = 0;
        for (const Grouping::File &file : student.files) {
            const qint64 size = tree->entries()[file.entry].size;
            own += size <= mostMegabytesInFile * megabyte ? size : 0;
        }
        bytes += std::min(own, mostMegabytesOfStudent * megabyte);
        m_students << Student{student, sourceOf(tree, student.files, task)};
        readReceipt(tree, m_students.last(), task);
    }
    if (bytes > mostMegabytesOfClass * megabyte)
        throw Failure(Text::tr("It unpacks to more than the limit of %1 MB.")
                          .arg(formatCount(mostMegabytesOfClass)));
}

void Download::addFile(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    m_students << Student{groupingsOf({name}).first().students.first(), [=](const FileSink &sink) {
                              // Reading a pipe could wait for ever.
                              if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
                                  sink({name, {}, Text::tr("It is not a file.")});
                              else
                                  sink(readHandedFile(path, name, mostMegabytesInFile));
                          }};
}

} // namespace nqueens
