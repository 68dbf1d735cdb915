#include "cli/overwriting.h"

#include "features/marking/filetree.h"

#include "core/failure.h"
#include "core/outputtarget.h"
#include "core/text.h"
#include <QDir>

namespace nqueens {
namespace {

void refuseIfRead(const QStringList &inputs, const QString &output)
{
    const auto isSource = [&](const QString &input) {
        return isReadFrom(input == "-" ? "/dev/stdin" : input, output);
    };
    if (std::ranges::any_of(inputs, isSource))
        throw Failure(Text::tr("%1 is also an input, and would be lost. Write to another file.")
                          .arg(QDir::toNativeSeparators(output)));
}

} // namespace

void refuseOverwritingPuzzle(const Arguments &arguments, const QString &output)
{
    if (arguments.has("puzzle"))
        refuseIfRead({arguments.value("puzzle")}, output);
}

void refuseOverwriting(const Command &command, const Arguments &arguments)
{
    QStringList outputs;
    for (const QString option : {"output", "checkpoint", "feedback", "key"}) {
        const QString output = arguments.value(option);
        if (output.isEmpty() || output == "-")
            continue;
        refuseOverwritingPuzzle(arguments, output);
        if (!arguments.value("sheet").isEmpty())
            refuseIfRead({arguments.value("sheet")}, output);
        if (command.readsOperands)
            refuseIfRead(arguments.operands(), output);
        if (std::ranges::any_of(outputs, std::bind_front(isSameFile, output)))
            throw Failure(Text::tr("--%1 needs a file of its own.").arg(option));
        outputs << output;
    }
}

} // namespace nqueens
