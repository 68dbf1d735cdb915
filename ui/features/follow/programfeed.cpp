#include "features/follow/programfeed.h"

#include "base/thread.h"
#include "core/cause.h"
#include "core/console.h"
#include "core/failure.h"
#include "core/mishaps.h"
#include "core/text.h"
#include <QDir>
#include <QStringDecoder>
#include <atomic>
#include <cerrno>
#include <mutex>
#include <utility>

namespace nqueens {
namespace {

constexpr std::size_t mostOutputBytes = std::size_t{follow::Transcript::mostMegabytes} << 20;

[[noreturn]] void failToRead(const QString &path, const QString &why)
{
    throw Failure(Text::tr("%1: %2").arg(QDir::toNativeSeparators(path), why));
}

void openOutput(QFile &file, const QString &path)
{
    if (path != "-" && QFileInfo(path).isDir())
        failToRead(path, Text::tr("It is a folder, not a file."));
    file.setFileName(path);
    constexpr QFile::OpenMode mode = QFile::ReadOnly | QFile::Unbuffered;
    if (!(path == "-" ? file.open(fileno(stdin), mode) : file.open(mode)))
        failToRead(path, Text::tr("It cannot be read: %1.").arg(asCause(file.errorString())));
}

// Hands over each piece as it comes, while `take` wants more.
follow::Portion readPieces(const QString &path, const std::function<bool(std::string_view)> &take)
{
    QFile file;
    openOutput(file, path);
    std::vector<char> piece(1 << 16);
    for (std::size_t total = 0;;) {
        const bool isPipe = file.isSequential();
        const qint64 got = isPipe ? readWhatHasCome(file.handle(), piece)
                                  : file.read(piece.data(), std::ssize(piece));
        if (got < 0) {
            const QString why = isPipe ? qt_error_string(errno) : file.errorString();
            failToRead(path, Text::tr("It cannot be read: %1.").arg(asCause(why)));
        }
        if (got == 0)
            return follow::Portion::Whole;
        const std::size_t kept = std::min<std::size_t>(got, mostOutputBytes - total);
        total += kept;
        if (!take({piece.data(), kept}) || std::cmp_less(kept, got))
            return follow::Portion::UpToLimit;
    }
}

} // namespace

void checkOutputFile(const QString &path)
{
    // To open a named pipe would wait for its writer, and to close it would end that.
    if (const QFileInfo info(path); info.isFile() || info.isDir() || !info.exists()) {
        QFile file;
        openOutput(file, path);
    }
}

Printed readOutput(const QString &path)
{
    Printed printed;
    printed.portion = readPieces(path, [&](std::string_view piece) {
        printed.bytes += piece;
        return true;
    });
    return printed;
}

follow::Followed followPrinted(Printed printed, std::optional<int> size, const Task &task)
{
    // PowerShell saves an output as UTF-16.
    const QByteArrayView bytes(printed.bytes);
    if (const auto encoding = QStringConverter::encodingForData(bytes);
        encoding && encoding != QStringConverter::Utf8)
        printed.bytes = QString(QStringDecoder(*encoding).decode(bytes)).toStdString();
    return follow::followOutput(std::move(printed.bytes), size, printed.portion, task);
}

struct ProgramFeed::Shared
{
    std::atomic<Count> news = 0;
    std::atomic<bool> isWanted = true;
    std::mutex mutex;
    Printed printed{.portion = follow::Portion::SoFar};
    std::string failure;

    void read(const QString &path)
    {
        follow::Portion portion = follow::Portion::Whole;
        std::string why;
        const bool isSaved = path != "-" && QFileInfo(path).isFile();
        try {
            portion = readPieces(path, [this, isSaved](std::string_view piece) {
                const std::scoped_lock lock(mutex);
                printed.bytes += piece;
                news += isSaved ? 0 : 1;
                return isWanted.load();
            });
        } catch (const std::exception &error) {
            why = Mishaps::describe(error).toStdString();
        }
        const std::scoped_lock lock(mutex);
        printed.portion = portion;
        failure = why;
        ++news;
    }
};

ProgramFeed::ProgramFeed(const QString &path) : m_shared(std::make_shared<Shared>())
{
    startThread([shared = m_shared, name = path.toStdU16String()](const std::stop_token &) {
        shared->read(QString::fromStdU16String(name));
    }).detach();
}

ProgramFeed::~ProgramFeed()
{
    m_shared->isWanted = false;
}

Count ProgramFeed::news() const
{
    return m_shared->news;
}

Printed ProgramFeed::soFar() const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (!m_shared->failure.empty())
        throw Failure(QString::fromStdString(m_shared->failure));
    return m_shared->printed;
}

} // namespace nqueens
