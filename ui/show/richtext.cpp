#include "show/richtext.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace nqueens {
namespace {

RichText::Run runOf(const QTextFragment &fragment, const QTextBlockFormat &block)
{
    const QTextCharFormat format = fragment.charFormat();
    RichText::Run run{fragment.text(), format.fontWeight() > QFont::Normal, format.fontItalic(),
                      format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)
                          || block.hasProperty(QTextFormat::BlockCodeLanguage)};
    if (format.isImageFormat())
        run.text = format.toImageFormat().name();
    else if (format.isAnchor() && format.anchorHref() != run.text)
        run.text += " (" + format.anchorHref() + ')';
    return run;
}

// Markdown would drop the sign of "> 90" or "# of queens", and number "8. Dame" as 1.
QString withSignsKept(const QString &text)
{
    static const QRegularExpression sign(R"(^ {0,3}(\d*)(?:(?<=\d)[.)](?= |$)|(?<!\d)[>#]))");
    QStringList lines = QString(text).remove('\r').split('\n');
    bool isInCode = false;
    int item = 0;
    for (QString &line : lines) {
        isInCode = isInCode != line.startsWith("```");
        const QRegularExpressionMatch found = sign.match(line);
        if (isInCode || !found.hasMatch())
            continue;
        const int number = found.captured(1).toInt();
        if (number == 1 || number == item + 1)
            item = number;
        else
            line.insert(found.capturedEnd() - 1, '\\');
    }
    // Qt would make a line that follows an item another item.
    static const QRegularExpression bullet(R"(^\s*([-*+]|\d+[.)]) )");
    for (qsizetype at = lines.size() - 1; at > 0; --at) {
        if (lines[at - 1].contains(bullet) && !lines[at].contains(bullet))
            lines[at - 1] += '\n';
    }
    return lines.join("  \n");
}

QString indentOf(const RichText::Paragraph &paragraph)
{
    return paragraph.depth == 0 ? QString()
                                : QString(2 * (paragraph.depth - 1LL), ' ')
                                      + (paragraph.bullet.isEmpty() ? " " : paragraph.bullet) + ' ';
}

} // namespace

QString RichText::Paragraph::text() const
{
    QString all;
    for (const Run &run : runs)
        all += run.text;
    return all;
}

RichText RichText::plain(const QString &text)
{
    RichText typed;
    if (text.size() > longest)
        return {{{{{text}}}}};
    for (const QString &line : QString(text).remove('\r').replace('\t', "    ").split('\n'))
        typed.paragraphs << Paragraph{{{line}}};
    return text.isEmpty() ? RichText() : typed;
}

RichText RichText::fromMarkdown(const QString &text)
{
    if (text.size() > longest || text.isEmpty())
        return plain(text);
    QTextDocument document;
    document.setMarkdown(withSignsKept(text), QTextDocument::MarkdownNoHTML);
    RichText read;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        Paragraph paragraph{.depth = block.blockFormat().indent()};
        for (auto part = block.begin(); !part.atEnd(); ++part)
            paragraph.runs << runOf(part.fragment(), block.blockFormat());
        if (const QTextList *list = block.textList()) {
            const QString number = list->itemText(block);
            paragraph.bullet =
                list->format().style() == QTextListFormat::ListDecimal ? number : "•";
            paragraph.depth = list->format().indent();
        }
        read.paragraphs << paragraph;
    }
    return read;
}

QString RichText::text() const
{
    QStringList lines;
    for (const Paragraph &paragraph : paragraphs)
        lines << indentOf(paragraph) + paragraph.text();
    return lines.join('\n');
}

QString RichText::html() const
{
    QStringList lines;
    for (const Paragraph &paragraph : paragraphs) {
        lines << indentOf(paragraph);
        for (const Run &run : paragraph.runs) {
            QString part = run.text.toHtmlEscaped();
            for (const auto &[isOn, tag] :
                 {std::pair(run.isBold, "b"), std::pair(run.isItalic, "i"),
                  std::pair(run.isCode, "code")})
                part = isOn ? QString("<%1>%2</%1>").arg(tag, part) : part;
            lines.last() += part;
        }
    }
    return lines.join('\n');
}

} // namespace nqueens
