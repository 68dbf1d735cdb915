#include "marking/download.h"

#include "base/failure.h"
#include "base/numbers.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace nqueens {
namespace {

using Entry = FileTree::Entry;
constexpr qint64 megabyte = qint64{1} << 20;

class Words
{
    Q_DECLARE_TR_FUNCTIONS(Download)
};

// Whose an entry is, as its path tells.
struct Owner
{
    QString name;
    QString id;
    QString prefix; // of the path, up to the student's own name for the file
    QString feedback;
};

Owner ownerOf(const QString &path)
{
    static const QRegularExpression moodle(
        R"(^([^/]+?)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_?/|_|$))");
    static const QRegularExpression canvas(
        R"(^([^/]+?)_(?:LATE_)?(\d+)_(?:\d+_(?=[^/]+$)|(?=text\.html$)))");
    for (const QRegularExpression &platform : {moodle, canvas}) {
        if (const auto match = platform.match(path); match.hasMatch())
            return {match.captured(1), match.captured(2), match.captured(),
                    match.captured() + "feedback.pdf"};
    }
    const QString top = path.section('/', 0, 0);
    return top == path ? Owner{top, {}, {}, top + "_feedback.pdf"}
                       : Owner{top, {}, top + '/', top + "/feedback.pdf"};
}

// A class that was zipped as one folder has that folder around it, which is no student.
QString wrapperOf(const FileTree &tree, const QString &path)
{
    const QList<Entry> &entries = tree.entries();
    const Owner first = ownerOf(entries.first().name);
    if (!first.id.isEmpty() || first.prefix.isEmpty())
        return {};
    QSet<QString> folders;
    bool hasLooseFile = false;
    bool isFromPlatform = false;
    for (const Entry &entry : entries) {
        if (!entry.name.startsWith(first.prefix))
            return {};
        const Owner inner = ownerOf(entry.name.mid(first.prefix.size()));
        isFromPlatform = isFromPlatform || !inner.id.isEmpty();
        hasLooseFile = hasLooseFile || (inner.prefix.isEmpty() && !inner.name.isEmpty());
        if (!inner.prefix.isEmpty())
            folders << inner.prefix;
    }
    const bool isClass =
        first.name == QFileInfo(path).completeBaseName() || (folders.size() > 1 && !hasLooseFile);
    return isFromPlatform || (tree.isZip() && isClass) ? first.prefix : QString();
}

using NamedEntries = QList<std::pair<QString, Entry>>;

FileSource sourceOf(const std::shared_ptr<const FileTree> &tree, const NamedEntries &entries,
                    const Task &task)
{
    return [tree, entries, task = task.quiet()](const FileSink &sink) {
        FileTree::Allowance left{Download::mostMegabytesInFile,
                                 Download::mostMegabytesOfStudent * megabyte,
                                 Download::mostFilesOfStudent};
        for (const auto &[name, entry] : entries)
            tree->read(entry, name, left, sink, task);
    };
}

} // namespace

Download::Download(const ClassSources &sources, const Task &task)
{
    for (const QString &path : sources.paths) {
        try {
            // Alone, a file that is not there is more likely a mistyped class than a student.
            if (FileTree::canOpen(path) || (!QFileInfo(path).isFile() && sources.paths.size() == 1))
                addTree(path, task);
            else
                addFile(path);
        } catch (const Failure &failure) {
            throw Failure(QDir::toNativeSeparators(path) + ": " + failure.message());
        }
    }
    int number = 0;
    for (const QString &text : sources.texts) {
        const QString name = Words::tr("Pasted text %1").arg(++number);
        // The same in every language, since saved marks find their student by it.
        const QString feedback = QString("text-%1_feedback.pdf").arg(number);
        m_students << Student{name, {}, feedback, [name, text](const FileSink &sink) {
                                  sink({name, text.toUtf8()});
                              }};
    }
}

void Download::addTree(const QString &path, const Task &task)
{
    const auto tree = std::make_shared<const FileTree>(path, task);
    if (tree->entries().isEmpty())
        throw Failure(Words::tr("There is nobody's work in it."));
    const qsizetype wrapper = wrapperOf(*tree, path).size();

    struct Work
    {
        Owner owner;
        NamedEntries entries = {};
        qint64 bytes = 0;
    };
    QList<Work> works;
    QHash<QString, qsizetype> places;
    for (const Entry &entry : tree->entries()) {
        const QString inner = entry.name.mid(wrapper);
        if (inner.isEmpty())
            continue;
        const Owner owner = ownerOf(inner);
        const QString key = owner.id.isEmpty() ? owner.name : '/' + owner.id;
        if (!places.contains(key)) {
            places[key] = works.size();
            works << Work{owner};
        }
        Work &work = works[places[key]];
        const QString name = inner.mid(owner.prefix.size());
        work.entries.emplace_back(name.isEmpty() ? inner : name, entry);
        work.bytes += entry.size <= mostMegabytesInFile * megabyte ? entry.size : 0;
    }
    if (m_students.size() + works.size() > mostStudents)
        throw Failure(
            Words::tr("It has more than the limit of %1 students.").arg(formatCount(mostStudents)));
    qint64 bytes = 0;
    for (const Work &work : works) {
        bytes += std::min(work.bytes, mostMegabytesOfStudent * megabyte);
        m_students << Student{work.owner.name, work.owner.id, work.owner.feedback,
                              sourceOf(tree, work.entries, task)};
    }
    if (bytes > mostMegabytesOfClass * megabyte)
        throw Failure(Words::tr("It unpacks to more than the limit of %1 MB.")
                          .arg(formatCount(mostMegabytesOfClass)));
}

void Download::addFile(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    const Owner owner = ownerOf(name);
    m_students << Student{owner.name, owner.id, owner.feedback, [=](const FileSink &sink) {
                              // Reading a pipe could wait for ever.
                              if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
                                  sink({name, {}, Words::tr("It is not a file.")});
                              else
                                  sink(readHandedFile(path, name, mostMegabytesInFile));
                          }};
}

} // namespace nqueens
