#include "core/outputfile.h"

#include "core/cause.h"
#include "core/console.h"
#include "core/outputtarget.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>
#include <cstdio>

namespace nqueens {

// After a short write, only the next attempt names the cause.
bool writeAll(QFileDevice &file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        errno = 0;
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

OutputFile::OutputFile(const QString &path, const QString &shownPath)
    : m_name(QDir::toNativeSeparators(shownPath.isEmpty() ? path : shownPath))
{
    constexpr OpenMode mode = WriteOnly | Unbuffered;
    const QFileInfo target(path);
    bool isOpen = false;
    const bool isStandard = path.isEmpty() || path == "-";
    if (isStandard)
        m_name = tr("standard output");
    // A stream that is redirected to a file must go on from where it is, and not replace that file.
    if (const std::optional<int> stream = isStandard ? fileno(stdout) : descriptorNamed(path)) {
        auto file = std::make_unique<StreamFile>();
        isOpen = file->open(*stream, mode);
        m_file = std::move(file);
    } else if (target.isDir()) {
        // Windows would only say that access is denied.
        throw Failure(tr("Cannot write %1: It is a folder.").arg(m_name),
                      Failure::Kind::CannotWrite);
    } else {
        // QSaveFile would replace a pipe or a device with a regular file.
        if (target.exists() && !target.isFile())
            m_file = std::make_unique<QFile>(path);
        else
            m_file = std::make_unique<QSaveFile>(path);
        isOpen = m_file->open(mode);
    }
    if (!isOpen)
        fail();
    throwIfFailed();
    QIODevice::open(mode);
}

OutputFile::~OutputFile() = default;

qint64 OutputFile::writeData(const char *data, qint64 size)
{
    if (!m_failure && !writeAll(*m_file, {data, size}))
        fail();
    return m_failure ? -1 : size;
}

void OutputFile::fail()
{
    const auto kind = errno == EPIPE ? Failure::Kind::ClosedPipe : Failure::Kind::CannotWrite;
    m_failure.emplace(tr("Cannot write %1: %2.").arg(m_name, asCause(m_file->errorString())), kind);
    setErrorString(m_failure->message());
}

void OutputFile::throwIfFailed() const
{
    if (m_failure)
        throw Failure(*m_failure);
}

void OutputFile::commit()
{
    throwIfFailed();
    auto *replacement = qobject_cast<QSaveFile *>(m_file.get());
    if (!m_file->flush() || m_file->error() != QFileDevice::NoError
        || (replacement != nullptr && !replacement->commit()))
        fail();
    throwIfFailed();
}

void writeFile(const QString &path, const QByteArray &content)
{
    OutputFile file(path);
    file.write(content);
    file.commit();
}

} // namespace nqueens
