#include "features/marking/filetree.h"

#include "core/cause.h"
#include "core/failure.h"
#include "core/filenames.h"
#include "core/numbers.h"
#include "core/outputtarget.h"
#include "core/textfile.h"
#include "features/marking/codepage.h"
#include "features/marking/zipfile.h"

#include <QFile>
#include <QFileInfo>

#include "core/text.h"
#include <fstream>

namespace nqueens {
namespace {

namespace fs = std::filesystem;

bool isLitter(const QString &part)
{
    static const QStringList litter{"__MACOSX",    "Thumbs.db",    "desktop.ini",
                                    "__pycache__", "node_modules", "site-packages"};
    return part.startsWith('.') || litter.contains(part);
}

// Old archives unpack to names that are not UTF-8, which QDir would pass over.
QByteArray nameOf(const fs::path &path)
{
    const std::u8string name = path.filename().u8string();
    return {reinterpret_cast<const char *>(name.data()), std::ssize(name)};
}

QString cannotRead(const std::error_code &error)
{
    return Text::tr("It cannot be read: %1.").arg(QString::fromLocal8Bit(error.message()));
}

QByteArray readFile(const fs::path &path, qint64 size)
{
    std::ifstream file(path, std::ios::binary);
    QByteArray bytes(size, Qt::Uninitialized);
    if (!file.is_open() || file.read(bytes.data(), size).bad())
        throw Failure(cannotRead({errno, std::generic_category()}));
    bytes.truncate(file.gcount());
    return bytes;
}

void sortByName(QList<FileTree::Entry> &entries)
{
    std::ranges::sort(entries, [](const FileTree::Entry &one, const FileTree::Entry &other) {
        const int order = one.name.compare(other.name, Qt::CaseInsensitive);
        return order != 0 ? order < 0 : one.name < other.name;
    });
}

} // namespace

FileTree::FileTree(const QString &path, const Task &task, bool hasFormerNames)
{
    if (QFileInfo(path).isDir()) {
        listFolder(fs::path(path.toStdU16String()), {}, task);
        if (m_entries.size() == 1 && m_entries.first().name.isEmpty())
            throw Failure(m_entries.first().failure);
        sortByName(m_entries);
        return;
    }
    auto file = std::make_unique<QFile>(path);
    if (QFileInfo::exists(path) && !canOpen(path) && QFileInfo(path).isReadable())
        throw Failure(Text::tr("It is neither a zip nor a folder."));
    if (!file->open(QFile::ReadOnly))
        throw Failure(Text::tr("It cannot be read: %1.").arg(asCause(file->errorString())));
    m_zip = std::make_unique<ZipReader>(std::move(file));
    listZip(hasFormerNames);
}

FileTree::FileTree(const QByteArray &zip, int nesting)
    : m_zip(std::make_unique<ZipReader>(zip)), m_nesting(nesting)
{
    listZip();
}

FileTree::FileTree(FileTree &&) noexcept = default;
FileTree &FileTree::operator=(FileTree &&) noexcept = default;
FileTree::~FileTree() = default;

bool FileTree::canOpen(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isDir()
           || (QFileInfo(path).isFile() && file.open(QFile::ReadOnly)
               && isArchive({path, file.read(4)}));
}

void FileTree::listFolder(const fs::path &folder, const QString &prefix, const Task &task)
{
    std::error_code error;
    std::vector<fs::directory_entry> found;
    QByteArrayList names;
    for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator();
         each.increment(error)) {
        task.throwIfCancelled();
        if (m_entries.size() + names.size() >= ZipReader::mostEntries)
            throw Failure(Text::tr("The folder has more than the limit of %1 entries.")
                              .arg(formatCount(ZipReader::mostEntries)));
        found.push_back(*each);
        names << nameOf(each->path());
    }
    QStringList decoded = decodeNames(names);
    for (const fs::directory_entry &each : found) {
        const QString name = decoded.takeFirst();
        if (isLitter(name))
            continue;
        Entry entry{.name = prefix + name, .path = each.path()};
        std::error_code ownError;
        const fs::file_status status = each.status(ownError);
        // A student's folder may be a link. One further down could lead in a circle.
        const bool isFollowed =
            fs::is_directory(status) && (prefix.isEmpty() || !isLink(each.path()));
        if (isFollowed)
            entry.name += '/';
        else if (fs::is_regular_file(status))
            entry.size = static_cast<qint64>(each.file_size(ownError));
        else if (fs::is_directory(status))
            entry.failure = Text::tr("It is a link to a folder, which is not followed.");
        else
            entry.failure = Text::tr("It is not a file.");
        if (ownError)
            entry.failure = cannotRead(ownError);
        m_entries << entry;
        if (isFollowed)
            listFolder(entry.path, entry.name, task);
    }
    if (error)
        m_entries << Entry{.name = prefix, .failure = cannotRead(error)};
}

void FileTree::listZip(bool hasFormerNames)
{
    for (qsizetype index = 0; index < m_zip->count(); ++index) {
        const auto [name, size] = m_zip->entry(index, hasFormerNames);
        QStringList parts = name.split('/', Qt::SkipEmptyParts);
        parts.removeAll(".");
        parts.removeAll("..");
        const qsizetype kept = std::ranges::find_if(parts, isLitter) - parts.begin();
        const bool isFolder = name.endsWith('/') || kept < parts.size();
        if (kept > 0)
            m_entries << Entry{.name = parts.first(kept).join('/') + (isFolder ? "/" : ""),
                               .size = isFolder ? 0 : size,
                               .index = index};
    }
    sortByName(m_entries);
}

QByteArray FileTree::bytesOf(const Entry &entry, Allowance &left) const
{
    if (!entry.failure.isEmpty())
        throw Failure(entry.failure);
    checkTextSize(entry.size, left.megabytesEach);
    if (entry.size > left.bytes)
        throw Failure(Text::tr("With it, the files would unpack to more than their limit."));
    left.bytes -= entry.size;
    return isZip() ? m_zip->read(entry.index) : readFile(entry.path, entry.size);
}

void FileTree::read(const Entry &entry, const QString &name, Allowance &left, const FileSink &sink,
                    const Task &task) const
{
    task.throwIfCancelled();
    if (entry.isFolder() || left.files < 0)
        return;
    HandedFile file{name};
    std::optional<FileTree> inner;
    try {
        if (--left.files < 0)
            throw Failure(Text::tr("There are too many files, so reading stopped at this one."));
        file.bytes = bytesOf(entry, left);
        if (isArchive(file) && m_nesting == mostNesting)
            throw Failure(Text::tr("Zips within zips are opened only %1 deep.").arg(mostNesting));
        if (isArchive(file))
            inner = FileTree(file.bytes, m_nesting + 1);
    } catch (const Failure &failure) {
        file = {name, {}, failure.message()};
    }
    if (!inner) {
        sink(file);
        return;
    }
    if (std::ranges::all_of(inner->entries(), &Entry::isFolder))
        sink({name});
    for (const Entry &each : inner->entries())
        inner->read(each, name + '/' + each.name, left, sink, task);
}

bool isReadFrom(const QString &input, const QString &file)
{
    if (!QFileInfo(file).isFile())
        return false;
    if (!QFileInfo(input).isDir())
        return isSameFile(file, input);
    try {
        const FileTree tree(input, {});
        return std::ranges::any_of(tree.entries(), [&](const FileTree::Entry &entry) {
            std::error_code error;
            return fs::equivalent(entry.path, QFileInfo(file).filesystemFilePath(), error);
        });
    } catch (const Failure &) {
        return false; // Whoever reads the folder will say why that fails.
    }
}

} // namespace nqueens
