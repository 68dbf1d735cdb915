#include "features/marking/markup.h"

#include "core/failure.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "core/text.h"
#include "core/textfile.h"
#include <libxml/HTMLparser.h>
#include <memory>

namespace nqueens {
namespace {

// Lays out the text that libxml2 finds in a page, much as a browser would. A table's row is one
// line.
class PageText
{
public:
    void meet(const QByteArray &element, bool isStart)
    {
        static const QByteArrayList blocks{"p",  "div", "pre", "li", "tr", "table",
                                           "h1", "h2",  "h3",  "h4", "hr", "blockquote"};
        QByteArray &text = content.text;
        const int depth = isStart ? 1 : -1;
        m_hidden += element == "script" || element == "style" || element == "title" ? depth : 0;
        m_preformatted += element == "pre" ? depth : 0;
        content.hasPicture |= element == "img" || element == "svg";
        if (element == "td" || element == "th") {
            text += isStart ? "| " : " ";
            m_cells += depth;
        } else if (element == "tr" && !isStart) {
            text += "|\n";
        } else if (element == "br" ? isStart
                                   : blocks.contains(element) && m_cells == 0
                                         && !text.endsWith('\n') && !text.isEmpty()) {
            text += '\n';
        }
        text += element == "table" && !isStart ? "\n\n" : "";
    }

    void add(QByteArray words)
    {
        if (m_hidden > 0
            || (m_preformatted == 0 && words.contains('\n') && words.trimmed().isEmpty()))
            return;
        if (m_preformatted == 0 && words.startsWith('\n'))
            words.remove(0, content.text.endsWith('\n') ? 1 : 0);
        content.text += m_preformatted > 0 ? words : words.replace('\n', ' ');
    }

    Content content;

private:
    int m_hidden = 0;
    int m_preformatted = 0;
    int m_cells = 0;
};

// A notebook keeps text as one string, or as a list of lines.
QString joined(const QJsonValue &text)
{
    return text.isArray() ? text.toVariant().toStringList().join(QString()) : text.toString();
}

} // namespace

bool isWebPage(const QByteArray &text)
{
    static const QRegularExpression start(
        R"(\A\s*<(!doctype html|html|head|meta|body|p|pre|div|span|table|code|h\d)[\s>]|<br\s*/?>)",
        QRegularExpression::CaseInsensitiveOption);
    return start.match(QString::fromUtf8(text.left(512))).hasMatch();
}

Content textOfWebPage(const QByteArray &page)
{
    [[maybe_unused]] static const bool isReady = (xmlInitParser(), true);
    // The parser slows down with each element that is left open.
    constexpr qsizetype mostTags = 50'000;
    if (page.count('<') > mostTags)
        throw Failure(Text::tr("The web page is too large to read."));
    htmlSAXHandler handler{};
    handler.startElement = [](void *text, const xmlChar *name, const xmlChar **) {
        static_cast<PageText *>(text)->meet(reinterpret_cast<const char *>(name), true);
    };
    handler.endElement = [](void *text, const xmlChar *name) {
        static_cast<PageText *>(text)->meet(reinterpret_cast<const char *>(name), false);
    };
    handler.characters =
        handler.ignorableWhitespace = [](void *text, const xmlChar *words, int length) {
            static_cast<PageText *>(text)->add({reinterpret_cast<const char *>(words), length});
        };
    PageText text;
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxtPtr)> parser(
        htmlCreatePushParserCtxt(&handler, &text, nullptr, 0, nullptr, XML_CHAR_ENCODING_UTF8),
        htmlFreeParserCtxt);
    htmlCtxtUseOptions(parser.get(), HTML_PARSE_IGNORE_ENC | HTML_PARSE_NONET | HTML_PARSE_NOERROR
                                         | HTML_PARSE_NOWARNING);
    htmlParseChunk(parser.get(), page.constData(), static_cast<int>(page.size()), 1);
    return text.content;
}

bool isNotebook(const QByteArray &text)
{
    return text.left(64).trimmed().startsWith('{') && text.contains("\"cell_type\"");
}

Content outputsOfNotebook(const QByteArray &notebook)
{
    // Parsed JSON needs a hundred bytes for each of these.
    constexpr qsizetype mostParts = 1'000'000;
    if (notebook.count('[') + notebook.count('{') + notebook.count("\",") > mostParts
        || notebook.count(',') > 8 * mostParts)
        throw Failure(Text::tr("The notebook is too large to read."));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(notebook, &error);
    if (document.isNull())
        throw Failure(Text::tr("The notebook is damaged: %1.").arg(error.errorString()));

    QString text;
    QString errors; // They may cut into the middle of a line of the other stream.
    bool hasPicture = false;
    for (const QJsonValue cell : document["cells"].toArray()) {
        for (const QJsonValue output : cell["outputs"].toArray()) {
            (output["name"] == "stderr" ? errors : text) += joined(output["text"]);
            const QJsonObject data = output["data"].toObject();
            const bool isPicture = !data.keys().filter("image/").isEmpty();
            hasPicture = hasPicture || isPicture || data.contains("text/html");
            if (data.contains("text/plain") && !isPicture)
                text += '\n' + joined(data["text/plain"]) + '\n';
            if (output["output_type"] == "error")
                errors += "\nTraceback (most recent call last):\n" + output["ename"].toString()
                          + ": " + output["evalue"].toString() + '\n';
        }
        if (!text.isEmpty() && !text.endsWith("\n\n\n"))
            text += "\n\n";
    }
    text += errors;
    if (text.trimmed().isEmpty() && !hasPicture)
        throw Failure(Text::tr("The notebook was saved without its outputs."));
    return {.text = withLineFeeds(text.toUtf8()), .hasPicture = hasPicture};
}

} // namespace nqueens
