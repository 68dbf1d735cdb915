#include "base/textfile.h"

#include "base/failure.h"
#include "platform/cause.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <cstdio>

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

constexpr qsizetype sniffBytes = 4096;
constexpr qint64 megabyte = qint64{1} << 20;

// Without a byte order mark, UTF-16 shows in the zero beside nearly every character.
std::optional<QStringConverter::Encoding> wideEncoding(QByteArrayView start)
{
    const auto marked = QStringConverter::encodingForData(start);
    if (marked)
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    std::array<qsizetype, 2> zeros{};
    for (qsizetype at = 0; at < start.size(); ++at)
        zeros[at % 2] += start[at] == '\0' ? 1 : 0;
    if (std::ranges::max(zeros) * 4 <= start.size() || std::ranges::min(zeros) * 20 > start.size())
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

// Qt 6.4 has no such decoder. It is Latin-1 but for these.
QByteArray fromWindows1252(const QByteArray &bytes)
{
    constexpr QStringView from128 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = from128[character.unicode() - 0x80];
    }
    return text.toUtf8();
}

void checkIsText(QByteArrayView text)
{
    const QByteArrayView start = text.first(std::min(text.size(), sniffBytes));
    const auto isControl = [](uchar byte) { return byte < '\b' || (byte > '\r' && byte < 0x1A); };
    if (text.contains('\0') || std::ranges::count_if(start, isControl) * 50 > start.size()
        || start.startsWith("%PDF-"))
        throw Failure(Words::tr("It is a binary file, not plain text."));
}

} // namespace

void checkTextSize(qint64 bytes, int mostMegabytes)
{
    if (bytes > mostMegabytes * megabyte)
        throw Failure(Words::tr("It is larger than the limit of %1 MB.").arg(mostMegabytes));
}

QByteArray decodeText(const QByteArray &bytes)
{
    QByteArray text = bytes;
    if (const auto encoding = wideEncoding(bytes.left(sniffBytes)))
        text = QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
    checkIsText(text);
    while (text.startsWith("\xEF\xBB\xBF"))
        text.remove(0, 3);
    if (!text.isValidUtf8())
        text = fromWindows1252(text);
    if (text.contains('\r'))
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

QByteArray readBytes(const QString &path, int mostMegabytes)
{
    const bool isStandard = path == "-";
    if (!isStandard && QFileInfo(path).isDir())
        throw Failure(Words::tr("It is a folder, not a file."));
    QFile file(path);
    constexpr QFile::OpenMode mode = QFile::ReadOnly | QFile::Unbuffered;
    if (!(isStandard ? file.open(stdin, mode) : file.open(mode)))
        throw Failure(Words::tr("It cannot be read: %1.").arg(asCause(file.errorString())));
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
        throw Failure(Words::tr("It cannot be read: %1.").arg(asCause(file.errorString())));
    return bytes;
}

QByteArray readTextFile(const QString &path, int mostMegabytes)
{
    return decodeText(readBytes(path, mostMegabytes));
}

} // namespace nqueens
