#pragma once

#include "cli/command.h"
#include "cli/options.h"
#include "features/lessons/lesson.h"
#include "output/document.h"
#include "output/request.h"
#include "widgets/timeline.h"

#include <QCommandLineParser>

namespace nqueens {

// A command's parsed options. Whatever is wrong with one is thrown as a Failure that names it
// and says what is allowed.
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments(const Command &command, const QStringList &words);

    bool has(const QString &option) const;
    QString value(const QString &option) const;
    QStringList operands() const;

    std::optional<Count> number(const QString &option, Count least, Count most = unlimited) const;
    // The position of the option's value among those allowed.
    std::optional<qsizetype> choice(const QString &option, const QStringList &allowed) const;

    // The file that --puzzle names.
    const Lesson &lesson() const;
    Convention convention() const;
    std::optional<QString> language() const;
    // From --method, with the parts that other options name.
    Method method() const;
    Method withMethodOptions(Method method) const;
    // From the size or the puzzle file, and the squares named in options.
    Puzzle puzzle() const;
    // The same from --size or the puzzle file, where operands are something else.
    std::optional<Puzzle> optionalPuzzle() const;
    Puzzle withSquares(Puzzle puzzle) const;
    // From --format or else the output file's name. The first is the default.
    qsizetype format(const QStringList &keys) const;
    std::optional<Speed> speed() const;
    const Theme *theme(bool allowsPaper) const;
    int threads() const;
    QString output() const { return value("output"); }
    // Whether the command writes its results as it goes.
    bool streams() const { return m_names.contains("from") || has("trace"); }

    // For the puzzle in its convention, with nothing else filled in.
    ExportRequest exportRequest(std::shared_ptr<const Document> document) const;
    // The same with the range and the format of `solve` and `trace` filled in.
    ExportRequest dataRequest(std::shared_ptr<const Document> document,
                              const QList<Format> &formats) const;
    // A command numbers the solutions as its method meets them.
    std::shared_ptr<const Document> solutionsDocument(bool needsFirst) const;

private:
    Convention conventionOr(Fill usual) const;
    QStringList values(const QString &option) const;
    Square square(const QString &option, const QString &text, const Puzzle &puzzle) const;

    QCommandLineParser m_parser;
    QStringList m_names;
    mutable std::optional<Lesson> m_lesson; // The file may be a pipe, so it is read once.
};

} // namespace nqueens
