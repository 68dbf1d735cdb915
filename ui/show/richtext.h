#pragma once

#include <QList>
#include <QString>

namespace nqueens {

// A user's text with bold, italics, code and lists. It can hold no link, picture or HTML.
struct RichText
{
    // More than any page holds. Laying out megabytes would take minutes, only to be refused.
    static constexpr qsizetype longest = 30'000;

    struct Run
    {
        QString text;
        bool isBold = false;
        bool isItalic = false;
        bool isCode = false;
    };

    struct Paragraph
    {
        QList<Run> runs;
        QString bullet = {}; // of an item in a list
        int depth = 0;       // of that list

        QString text() const;
    };

    QList<Paragraph> paragraphs;

    // Exactly as it was typed.
    static RichText plain(const QString &text);
    // A line break stays one.
    static RichText fromMarkdown(const QString &text);

    QString text() const;
    // To be shown with its white space kept.
    QString html() const;
};

} // namespace nqueens
