#include "cli/arguments.h"
#include "cli/terminal.h"
#include "core/failure.h"
#include "core/outputfile.h"
#include "core/text.h"
#include "features/follow/follownarrator.h"
#include "features/follow/followreport.h"
#include "features/follow/programfeed.h"

namespace nqueens {
namespace {

const QStringList &followFormats()
{
    static const QStringList keys{"text", "json"};
    return keys;
}

int runFollow(const Arguments &arguments)
{
    if (arguments.operands().size() != 1)
        throw Failure(Text::tr("Give one file with a program's output, or - for standard input."));
    const std::optional<Count> size = arguments.number("size", 1, maxSize);
    const bool isJson = followFormats()[arguments.format(followFormats())] == "json";
    const Convention convention = arguments.convention();

    const follow::Followed followed =
        followPrinted(readOutput(arguments.operands().first()),
                      size ? std::optional(static_cast<int>(*size)) : std::nullopt, {});
    const bool isReadable = followed.obstacle == follow::Obstacle::None;
    if (isJson || isReadable) {
        runInTerminal(arguments, [&](const Task &) {
            writeFile(arguments.output(), isJson ? followedAsJson(followed, convention)
                                                 : followedAsText(followed, convention));
        });
    }
    if (!isReadable)
        throw Failure(FollowNarrator(followed, convention).obstacle().joined());
    if (!followed.findings().empty())
        return WrongAnswer;
    return followed.judgement.ending == follow::Ending::OffBoard ? BadUsage : Done;
}

} // namespace

Command followCommand()
{
    return {.name = "follow",
            .operands = Text::tr("FILE"),
            .summary = Text::tr(
                "Find where a program's search goes wrong, from the boards that it prints."),
            .options =
                QList<QCommandLineOption>{
                    {"size", Text::tr("The board's size. Default: what the output shows."), "N"},
                    formatOption(followFormats()),
                    outputOption()}
                + conventionOptions(),
            .run = runFollow,
            .readsOperands = true};
}

} // namespace nqueens
