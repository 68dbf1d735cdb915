#pragma once

#include "features/follow/programfeed.h"
#include "show/view.h"

namespace nqueens {

// A program's output as a lesson keeps it. docs/follow.md lists the keys.
struct KeptOutput
{
    static constexpr int mostMegabytes = 1;

    QString output = {};
    QString name = {};
    int size = 0;       // if somebody has said it
    bool isCut = false; // The program printed more.
    QString code = {};  // in Python, for a class that guesses its fault
    int faultyLine = 0;

    std::optional<int> toldSize() const { return size > 0 ? std::optional(size) : std::nullopt; }
    Printed printed() const
    {
        return {output.toStdString(), isCut ? follow::Portion::UpToLimit : follow::Portion::Whole};
    }
    bool operator==(const KeptOutput &) const = default;
};

// What the command line asks the page to do.
struct FollowRequest
{
    QString path = {};
    int size = 0;
    std::optional<Count> step = {};
    bool plays = false;
};

namespace setting {

Storage<KeptOutput> keptOutput();
Storage<FollowRequest> requestToFollow();

// The id of the page that shows it.
inline constexpr const char *followPage = "follow";
inline const Setting<KeptOutput> followed("follow", keptOutput(), {}, InLessons);
// The code is shown in place of its output, with the faulty line marked.
inline const Setting<bool> showsFault("showsFault", flag(), false, InLessons);
inline const Setting<FollowRequest> followRequest("followRequest", requestToFollow(), {}, Nowhere);

} // namespace setting

} // namespace nqueens
