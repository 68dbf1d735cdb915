#include "core/outputset.h"

#include "core/cause.h"
#include "core/outputfile.h"
#include "core/outputtarget.h"

#include <QBuffer>
#include <QDir>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace nqueens {
namespace {

QString hiddenNameBeside(const QString &target, const QString &ending)
{
    return QFileInfo(target).path() + "/.nqueens-" + ending;
}

std::filesystem::path systemPath(const QString &path)
{
    return QFileInfo(path).filesystemFilePath();
}

} // namespace

void OutputSet::fail(const QString &path, const QString &cause)
{
    throw Failure(tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), asCause(cause)),
                  Failure::Kind::CannotWrite);
}

void OutputSet::add(const QString &path, const std::function<void(QIODevice &)> &write)
{
    const QFileInfo named(path);
    // Anything but a writable file is opened as it is: a pipe takes its data, and the rest say why
    // not.
    if (path == "-" || descriptorNamed(path)
        || (named.exists() && !(named.isFile() && named.isWritable()))) {
        OutputFile file(path);
        write(file);
        file.commit();
        return;
    }
    const QString target = named.exists()      ? named.canonicalFilePath()
                           : named.isSymLink() ? named.symLinkTarget()
                                               : named.absoluteFilePath();
    if (!m_spool.isOpen()) {
        m_spool.setFileTemplate(hiddenNameBeside(target, "XXXXXX"));
        if (!static_cast<QFile &>(m_spool).open(QFile::ReadWrite | QFile::Unbuffered))
            fail(path, m_spool.errorString());
    }
    QBuffer content;
    content.open(QBuffer::WriteOnly);
    write(content);
    if (!writeAll(m_spool, content.data()))
        fail(path, m_spool.errorString());
    m_waiting.push_back({path, target, content.size()});
}

void OutputSet::commit()
{
    // Not in a QTemporaryDir: on Windows, what comes out of one stays closed to other users.
    const QString tag = QUuid::createUuid().toString(QUuid::Id128);
    QStringList staged;
    const auto clearAway = qScopeGuard([&] {
        for (const QString &path : std::as_const(staged))
            QFile::remove(path);
    });
    const auto move = [](const QString &from, const Waiting &file) {
        std::error_code error;
        std::filesystem::rename(systemPath(from), systemPath(file.target), error);
        if (error)
            fail(file.path, QString::fromLocal8Bit(error.message()));
    };
    if (m_spool.isOpen())
        m_spool.seek(0);
    for (const Waiting &file : m_waiting) {
        staged << hiddenNameBeside(file.target, tag + QString::number(staged.size()));
        OutputFile copy(staged.last(), file.path);
        if (copy.write(m_spool.read(file.bytes)) != file.bytes) {
            copy.throwIfFailed();
            fail(file.path, m_spool.errorString());
        }
        copy.commit();

        // A file that another program holds must stop the set before any of it is replaced. On
        // Windows even a reader does, which shows when the file is moved onto itself.
        if (QFile old(file.target); old.exists()) {
            if (!old.open(QFile::Append))
                fail(file.path, old.errorString());
            QFile::setPermissions(staged.last(), old.permissions());
            old.close();
            move(file.target, file);
        }
    }
    for (const Waiting &file : m_waiting) {
        move(staged.first(), file);
        staged.removeFirst();
    }
}

} // namespace nqueens
