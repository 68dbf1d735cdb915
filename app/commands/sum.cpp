#include "cli/arguments.h"
#include "cli/checkpoint.h"
#include "core/numbers.h"
#include "core/outputfile.h"
#include "core/textfile.h"

#include <QDir>

#include "core/text.h"
#include <map>

namespace nqueens {
namespace {

constexpr qsizetype mostPartsNamed = 64;

struct PartFile
{
    QString name;
    PartResult result;
};
using PartsByIndex = std::map<Count, PartFile>;

PartFile readPart(const QString &path)
{
    const QString name = QDir::toNativeSeparators(path);
    try {
        return {name, readPartResult(readBytes(path, 1))};
    } catch (const Failure &failure) {
        //: A file's name, and what is wrong with it.
        throw Failure(Text::tr("%1: %2").arg(name, failure.message()));
    }
}

PartsByIndex readParts(const QStringList &paths)
{
    PartsByIndex parts;
    for (const QString &path : paths) {
        const PartFile file = readPart(path);
        if (const PartFile &first = parts.empty() ? file : parts.begin()->second;
            first.result.count != file.result.count)
            throw Failure(Text::tr("%1 and %2 belong to different counts: the size, the puzzle or "
                                   "the number of parts differs.")
                              .arg(first.name, file.name));
        if (const auto [same, isNew] = parts.emplace(file.result.part.index, file); !isNew)
            throw Failure(Text::tr("%1 and %2 are both part %3.")
                              .arg(same->second.name, file.name, QString::number(same->first)));
    }
    return parts;
}

Count addUp(const PartsByIndex &parts)
{
    const Count all = parts.begin()->second.result.part.count;
    Count total = 0;
    Count finished = 0;
    for (const auto &[index, file] : parts) {
        total += file.result.solutions.value_or(0);
        finished += file.result.solutions ? 1 : 0;
    }
    if (finished == all)
        return total;

    QStringList lacking;
    for (Count index = 1; index <= all && lacking.size() <= mostPartsNamed; ++index) {
        if (!parts.contains(index) || !parts.at(index).result.solutions)
            lacking << (lacking.size() < mostPartsNamed ? QString::number(index) : "...");
    }
    //: %1 lists the numbers of those parts.
    throw Failure(
        plural(Text::tr,
               QT_TRANSLATE_N_NOOP(
                   "Text",
                   "There is no total, because %# {part is|parts are} missing or unfinished: %1."),
               all - finished)
            .arg(lacking.join(", ")));
}

int runSum(const Arguments &arguments)
{
    if (arguments.operands().isEmpty())
        throw Failure(Text::tr("Give the checkpoint of every part."));
    const Count total = addUp(readParts(arguments.operands()));
    writeFile(arguments.output(), QByteArray::number(static_cast<qulonglong>(total)) + '\n');
    return Done;
}

} // namespace

Command sumCommand()
{
    return {.name = "sum",
            .operands = Text::tr("FILE..."),
            .summary = Text::tr(
                "Add up the parts of a count from their checkpoints, if all are finished."),
            .options = {outputOption()},
            .run = runSum,
            .readsOperands = true};
}

} // namespace nqueens
