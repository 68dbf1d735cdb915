#include "cli/options.h"

#include "core/text.h"

namespace nqueens {

QList<QCommandLineOption> puzzleOptions()
{
    return QList<QCommandLineOption>{
               {"puzzle", Text::tr("A lesson, or a file with one board, in place of N."),
                Text::tr("FILE")},
               {"queen", Text::tr("A given queen, as 5,2 or b4. Repeatable."), Text::tr("SQUARE")},
               {"block", Text::tr("A blocked square. Repeatable."), Text::tr("SQUARE")}}
           + conventionOptions();
}

QList<QCommandLineOption> conventionOptions()
{
    return {{"by", Text::tr("Fill the board by rows (default) or by columns."), "rows|columns"},
            {"base", Text::tr("Number rows and columns from 1 (default) or 0."), "1|0"}};
}

QList<QCommandLineOption> methodOptions()
{
    return {
        {"method",
         //: The value that holds if none is given, and a list of the others.
         Text::tr("%1 (default), %2.").arg(methodKeys().first(), methodKeys().mid(1).join(", ")),
         "M"},
        {"prune",
         Text::tr("The squares to try, in place of the method's: %1.")
             .arg(keysOf(pruneKeys).join(", ")),
         "P"},
        {"pick",
         Text::tr("The row to fill next, in place of the method's: %1.")
             .arg(keysOf(pickKeys).join(", ")),
         "P"},
        {"order", Text::tr("The order of a row's squares: %1.").arg(keysOf(orderKeys).join(", ")),
         "O"}};
}

QList<QCommandLineOption> rangeOptions()
{
    return {{"from", Text::tr("Start at this one, counting from 1."), "K"},
            {"limit", Text::tr("Stop after this many."), "M"}};
}

QCommandLineOption threadsOption()
{
    return {"threads", Text::tr("How many threads to use. Default: the usable cores."), "T"};
}

QCommandLineOption outputOption()
{
    return {{"o", "output"}, Text::tr("The file to write."), Text::tr("FILE")};
}

QCommandLineOption formatOption(const QStringList &keys)
{
    return {"format", Text::tr("%1 (default), %2.").arg(keys.first(), keys.mid(1).join(", ")), "F"};
}

QStringList keysOf(const QList<Format> &formats)
{
    QStringList keys;
    for (const Format &format : formats)
        keys << format.key;
    return keys;
}

QStringList keysOf(std::span<const std::string_view> keys)
{
    QStringList list;
    for (const std::string_view key : keys)
        list << QString::fromUtf8(key);
    return list;
}

QStringList methodKeys()
{
    QStringList keys;
    for (const NamedMethod &named : namedMethods)
        keys << QString::fromUtf8(named.key);
    return keys;
}

} // namespace nqueens
