#include "cli/marking.h"
#include "cli/terminal.h"
#include "core/outputfile.h"
#include "features/marking/marker.h"
#include "features/marking/markingreport.h"

#include "core/text.h"
#include "features/marking/filetree.h"
#include <QDir>
#include <QFileInfo>

namespace nqueens {
namespace {

constexpr int mostMegabytes = 256;

// A folder or a zip stands for the files in it. An empty folder is a line of its own.
void readTree(const QString &path, const FileSink &sink, const Task &task)
{
    const FileTree tree(path, task);
    const QList<FileTree::Entry> &entries = tree.entries();
    if (entries.isEmpty())
        sink({path, {}, Text::tr("There is no file in it.")});
    const auto fullAllowance = [] {
        return FileTree::Allowance{mostMegabytes, qint64{Download::mostMegabytesOfClass} << 20,
                                   Download::mostStudents};
    };
    const QString folder = QDir::fromNativeSeparators(path).endsWith('/') ? path : path + '/';
    for (qsizetype at = 0; at < entries.size(); ++at) {
        task.report(static_cast<double>(at) / static_cast<double>(entries.size()));
        const FileTree::Entry &entry = entries[at];
        const QString name = folder + entry.name;
        const auto isInside = [&](qsizetype other) {
            return other >= 0 && other < entries.size()
                   && entries[other].name.startsWith(entry.name);
        };
        if (entry.isFolder() && entry.name.count('/') == 1 && !isInside(at + 1)
            && !isInside(at - 1))
            sink({name.chopped(1), {}, Text::tr("There is no file in it.")});
        FileTree::Allowance left = fullAllowance();
        tree.read(entry, name, left, sink, task);
    }
}

QList<Marking> markAll(const QStringList &paths, const MarkingRules &rules, const Task &task)
{
    Marker marker(rules);
    QList<Marking> markings;
    QSet<QString> seen;
    for (const QString &path : paths) {
        QSet<QString> added;
        const FileSink mark = [&](const HandedFile &file) {
            const QString whole = QFileInfo(file.name).absoluteFilePath();
            if (!seen.contains(whole))
                markings << marker.markFile(file, task);
            added << whole;
        };
        try {
            if (FileTree::canOpen(path))
                readTree(path, mark, task);
            else
                mark(readHandedFile(path, path, mostMegabytes));
        } catch (const Failure &failure) {
            mark({path, {}, failure.message()});
        }
        seen.unite(added);
    }
    return markings;
}

int runCheck(const Arguments &arguments)
{
    if (arguments.operands().isEmpty())
        throw Failure(Text::tr("Give at least one file or folder, or - for standard input."));
    const ReportFormat format = reportFormat(arguments);
    const MarkingRules rules = markingRules(arguments, false);

    QList<Marking> markings;
    runInTerminal(arguments, [&](const Task &task) {
        markings = markAll(arguments.operands(), rules, task);
        writeFile(arguments.output(), format == ReportFormat::Text   ? markingsAsText(markings)
                                      : format == ReportFormat::Json ? markingsAsJson(markings)
                                                                     : markingsAsCsv(markings));
    });
    return statusFor(markings.isEmpty()
                         ? Verdict::Unreadable
                         : std::ranges::max(markings, {}, &Marking::verdict).verdict);
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .operands = Text::tr("FILE..."),
            .summary = Text::tr(
                "Mark answers file by file: files, folders, zips, or - for standard input."),
            .options =
                QList<QCommandLineOption>{
                    {"size", Text::tr("The size that was set. Default: each file's own."), "N"}}
                + markingOptions(),
            .run = runCheck,
            .readsOperands = true};
}

} // namespace nqueens
