#include "core/textfile.h"

#include "core/cause.h"
#include "core/failure.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include "core/text.h"
#include <cstdio>

namespace nqueens {
namespace {

constexpr qint64 megabyte = qint64{1} << 20;

} // namespace

void checkTextSize(qint64 bytes, int mostMegabytes)
{
    if (bytes > mostMegabytes * megabyte)
        throw Failure(Text::tr("It is larger than the limit of %1 MB.").arg(mostMegabytes));
}

std::optional<QString> fromUnicode(const QByteArray &bytes)
{
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

QByteArray withLineFeeds(QByteArray text)
{
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
}

QByteArray decodeUnicode(const QByteArray &bytes)
{
    const std::optional<QString> text = fromUnicode(bytes);
    if (!text || text->contains(QChar::Null))
        throw Failure(
            Text::tr("It is not Unicode text: it is binary, damaged, or in an older encoding. If "
                     "a text editor shows it rightly, save it from there as UTF-8."));
    return withLineFeeds(text->toUtf8());
}

QByteArray readBytes(const QString &path, int mostMegabytes)
{
    const bool isStandard = path == "-";
    if (!isStandard && QFileInfo(path).isDir())
        throw Failure(Text::tr("It is a folder, not a file."));
    QFile file(path);
    constexpr QFile::OpenMode mode = QFile::ReadOnly | QFile::Unbuffered;
    if (!(isStandard ? file.open(stdin, mode) : file.open(mode)))
        throw Failure(Text::tr("It cannot be read: %1.").arg(asCause(file.errorString())));
    checkTextSize(file.size(), mostMegabytes);

    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray more; !(more = file.read(megabyte)).isEmpty();) {
        bytes += more;
        checkTextSize(bytes.size(), mostMegabytes);
        // On Windows, Qt takes another read at the end of a pipe for an error.
        if (isStandard && std::feof(stdin) != 0)
            break;
    }
    if (file.error() != QFile::NoError)
        throw Failure(Text::tr("It cannot be read: %1.").arg(asCause(file.errorString())));
    return bytes;
}

QByteArray readTextFile(const QString &path, int mostMegabytes)
{
    return decodeUnicode(readBytes(path, mostMegabytes));
}

} // namespace nqueens
