#include "features/marking/codepage.h"

#include "core/failure.h"
#include "core/textfile.h"

#include <QScopeGuard>

#include "core/text.h"
#include <iconv.h>
#include <uchardet.h>

namespace nqueens {
namespace {

QByteArray codePageOf(const QByteArray &bytes)
{
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

} // namespace

QByteArray toUtf8(const QByteArray &bytes)
{
    // Given UTF-8 with few accents, such as "Zoë", uchardet names a Baltic code page.
    if (const std::optional<QString> text = fromUnicode(bytes))
        return text->toUtf8();

    const QString unknown =
        Text::tr("It is binary, or text in an encoding that is not recognised.");
    const QByteArray codePage = codePageOf(bytes);
    // To iconv, no name is the system's own code page.
    iconv_t converter = iconv_open("UTF-8", codePage.isEmpty() ? "unknown" : codePage.constData());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw Failure(unknown);
    const auto close = qScopeGuard([&] { iconv_close(converter); });

    QByteArray text(3 * bytes.size(), Qt::Uninitialized);
    char *from = const_cast<char *>(bytes.constData());
    char *to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    text.chop(static_cast<qsizetype>(room));
    // uchardet and iconv take numbers beyond Unicode for UTF-8.
    if (unread > 0 || !text.isValidUtf8())
        throw Failure(unknown);
    return text;
}

QStringList decodeNames(const QByteArrayList &names)
{
    QByteArrayList foreign = names;
    foreign.removeIf([](const QByteArray &name) { return name.isValidUtf8(); });
    QByteArrayList converted;
    try {
        converted = toUtf8(foreign.join('\0')).split('\0');
    } catch (const Failure &) {
        throw Failure(Text::tr("The names of its files are in an encoding that is not recognised. "
                               "Unpack it, and open the folder."));
    }
    QStringList decoded;
    for (const QByteArray &name : names)
        decoded << QString::fromUtf8(
            name.isValidUtf8() || converted.isEmpty() ? name : converted.takeFirst());
    return decoded;
}

} // namespace nqueens
