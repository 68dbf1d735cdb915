#include "features/marking/handedfile.h"

#include "core/failure.h"
#include "core/textfile.h"
#include "features/marking/codepage.h"
#include "features/marking/markup.h"

#include "core/text.h"
#include <QRegularExpression>

namespace nqueens {
namespace {

using namespace std::string_view_literals;

QString suffixOf(const QString &name)
{
    const QString last = name.section('/', -1);
    return last.contains('.') ? last.section('.', -1).toLower() : QString();
}

bool hasAt(const QByteArray &bytes, qsizetype place, std::string_view magic)
{
    return bytes.size() >= place && QByteArrayView(bytes).sliced(place).startsWith(magic);
}

bool isZip(const QByteArray &bytes)
{
    return hasAt(bytes, 0, "PK\3\4") || hasAt(bytes, 0, "PK\5\6");
}

bool isSourceFile(const QString &name)
{
    static const QStringList suffixes =
        QString(
            "adb asm bas bat c cc class clj cmake cpp cs csproj cxx dart dll erl ex exe exs f90 "
            "fs go gradle h hpp hs iml jar java jl js kt lisp lua m ml mzn o obj pas php pl "
            "ps1 py pyc r rb rkt rs scala scm sh sln so swift ts vb vcxproj")
            .split(' ');
    const QString last = name.section('/', -1).toLower();
    return suffixes.contains(suffixOf(name)) || last == "makefile" || last == "cmakelists.txt";
}

bool isProgram(const QByteArray &bytes)
{
    return hasAt(bytes, 0, "\177ELF") || hasAt(bytes, 0, "\xCF\xFA\xED\xFE");
}

std::optional<Content> documentOf(const HandedFile &file)
{
    const QByteArray &bytes = file.bytes;
    const auto document = [](const QString &problem, const QString &suffix) {
        return Content{Content::Kind::Document, {}, problem, suffix};
    };
    const QString word = Text::tr("It is a Word file, not plain text.");
    const QString office = Text::tr("It is an office document, not plain text.");
    if (hasAt(bytes, 0, "%PDF-"))
        return document(Text::tr("It is a PDF file, not plain text."), "pdf");
    if (hasAt(bytes, 0, "{\\rtf"))
        return document(Text::tr("It is an RTF file, not plain text."), "rtf");
    if (hasAt(bytes, 0, "\xD0\xCF\x11\xE0"))
        return suffixOf(file.name) == "xls" ? document(office, "xls") : document(word, "doc");
    if (isZip(bytes)) {
        const QString suffix = suffixOf(file.name);
        if (QStringList{"xlsx", "pptx", "odt", "ods", "odp", "pages", "numbers"}.contains(suffix))
            return document(office, suffix);
        if (suffix == "docx" || (suffix != "zip" && bytes.contains("word/document.xml")))
            return document(word, "docx");
    }
    struct Magic
    {
        qsizetype place;
        std::string_view bytes;
        const char *suffix;
    };
    for (const Magic &picture :
         {Magic{0, "\x89PNG", "png"}, Magic{0, "\xFF\xD8\xFF", "jpg"}, Magic{0, "GIF8", "gif"},
          Magic{8, "WEBPVP", "webp"}, Magic{4, "ftyphei", "heic"}, Magic{0, "II*\0"sv, "tif"}}) {
        if (hasAt(bytes, picture.place, picture.bytes))
            return document(Text::tr("It is a picture, not plain text."), picture.suffix);
    }
    if (hasAt(bytes, 0, "BM") && hasAt(bytes, 6, "\0\0\0\0"sv))
        return document(Text::tr("It is a picture, not plain text."), "bmp");
    for (const Magic &archive : {Magic{0, "7z\xBC\xAF", "7z"}, Magic{0, "Rar!\x1A", "rar"},
                                 Magic{0, "\x1F\x8B", "gz"}, Magic{257, "ustar", "tar"}}) {
        if (hasAt(bytes, archive.place, archive.bytes))
            return document(Text::tr("It is an archive, but no zip."), archive.suffix);
    }
    return std::nullopt;
}

} // namespace

HandedFile readHandedFile(const QString &path, const QString &name, int mostMegabytes)
{
    try {
        return {name, readBytes(path, mostMegabytes)};
    } catch (const Failure &failure) {
        return {name, {}, failure.message()};
    }
}

Content contentOf(const HandedFile &file)
{
    static const QRegularExpression readme(R"((^|[\W_])read_?me[^/]*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    // What is set aside is still shown.
    if (isSourceFile(file.name) || isProgram(file.bytes))
        return {Content::Kind::Source,
                file.bytes.contains('\0') ? QByteArray() : withLineFeeds(file.bytes)};
    if (!file.failure.isEmpty())
        return {Content::Kind::Failed, {}, file.failure};
    if (std::optional<Content> document = documentOf(file))
        return *document;
    try {
        const QByteArray text = withLineFeeds(toUtf8(file.bytes));
        if (text.contains('\0'))
            throw Failure(Text::tr("It is a binary file, not plain text."));
        if (file.isReceipt || file.name.contains(readme))
            return {Content::Kind::Notes, text};
        return isNotebook(text)  ? outputsOfNotebook(text)
               : isWebPage(text) ? textOfWebPage(text)
                                 : Content{Content::Kind::Text, text};
    } catch (const Failure &failure) {
        return {Content::Kind::Failed, {}, failure.message()};
    }
}

bool isArchive(const HandedFile &file)
{
    return isZip(file.bytes) && !isSourceFile(file.name) && !documentOf(file);
}

} // namespace nqueens
