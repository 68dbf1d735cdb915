#pragma once

#include "base/task.h"
#include "features/marking/handedfile.h"

#include <QList>

#include <filesystem>
#include <memory>

namespace nqueens {

class ZipReader;

// The files in a folder or a zip, which look alike from here on.
class FileTree
{
public:
    static constexpr int mostNesting = 3; // of zips in the tree's files

    struct Entry
    {
        QString name; // within the tree, with slashes; a folder's ends with one
        qint64 size = 0;
        QString failure = {};
        std::filesystem::path path = {};
        qsizetype index = -1; // in the zip

        bool isFolder() const { return name.endsWith('/') && failure.isEmpty(); }
    };

    // What reading some files may cost, the contents of zips included.
    struct Allowance
    {
        int megabytesEach = 0;
        qint64 bytes = 0;
        int files = 0;
    };

    // Throws a Failure if it is neither a folder nor a zip, or is past a limit.
    FileTree(const QString &path, const Task &task, bool hasFormerNames = false);
    FileTree(FileTree &&) noexcept;
    FileTree &operator=(FileTree &&) noexcept;
    ~FileTree();

    static bool canOpen(const QString &path);
    bool isZip() const { return m_zip != nullptr; }
    // Sorted by name, without what systems and tools leave behind.
    const QList<Entry> &entries() const { return m_entries; }

    // Hands over the file or, if it is a zip, the files in it. What fails comes with its cause.
    void read(const Entry &entry, const QString &name, Allowance &left, const FileSink &sink,
              const Task &task) const;

private:
    FileTree(const QByteArray &zip, int nesting);

    void listFolder(const std::filesystem::path &folder, const QString &prefix, const Task &task);
    void listZip(bool hasFormerNames = false);
    QByteArray bytesOf(const Entry &entry, Allowance &left) const;

    std::unique_ptr<ZipReader> m_zip;
    QList<Entry> m_entries;
    int m_nesting = 0;
};

// Whether the file is the input, under any name, or one of those that are read from that folder.
bool isReadFrom(const QString &input, const QString &file);

} // namespace nqueens
