#pragma once

#include "board/convention.h"
#include "run/position.h"

#include <QMap>
#include <QStringList>

namespace nqueens {

enum class Form : std::uint8_t { Recursive, Iterative };

// A complete program that does the search, and which of its lines does what.
struct Listing
{
    QStringList lines;
    QMap<Event, int> lineOf;
    int resumeLine = 0;    // where a backtrack carries on
    QStringList variables; // the names of the array, the row, the column and the procedure

    QString program() const { return lines.join('\n') + '\n'; }
};

// One file of resources/listings. docs/architecture.md describes their format.
class CodeLanguage
{
public:
    static const QList<CodeLanguage> &all();
    // The first of all for an unknown id.
    static const CodeLanguage &named(QAnyStringView id);

    const QString &id() const { return m_id; }
    QString name() const { return header("name"); }
    QString fileName() const { return m_header["file"]; }
    QString commentMark() const { return m_header["comment"]; }
    QStringList keywords() const { return header("keywords").split(' '); }

    // A method other than Plain can only be recursive, and must have a name.
    bool has(Form form, Method method = {}) const;
    // The form that is wanted, or else the one that there is.
    Form formFor(Form wanted, Method method) const;
    // Without lines, if the language has no such program.
    Listing listing(Form form, int size, Convention convention, Method method = {}) const;

    // A program's text in the class's language: pseudocode whole, and real code in its comments.
    // $row and $column are filled in.
    QString localised(const QString &program, Convention convention) const;

    // Why there is no program for a method, and where there is one.
    QString whyNone(Method method) const;

private:
    explicit CodeLanguage(const QString &path);

    bool isProse() const { return m_header.contains("prose"); }
    QString header(const QString &key) const;

    QString m_id;
    QMap<QString, QString> m_header;
    QMap<QString, QStringList> m_sources; // by their headings
};

// One line of a call stack, or one variable.
struct StateLine
{
    enum class Role : std::uint8_t { Waiting, Active, Returning };

    QString text;
    Role role = Role::Waiting;
};

// What the listing's program holds just after the step's line has run, innermost call first.
QList<StateLine> programState(const Listing &listing, Form form, const Position &position, int size,
                              int base);

} // namespace nqueens
