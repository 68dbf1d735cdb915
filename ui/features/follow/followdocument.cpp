#include "features/follow/followdocument.h"

#include "core/failure.h"
#include "core/text.h"
#include "features/follow/followreel.h"
#include "features/follow/outputpainter.h"
#include "follow/replay.h"

namespace nqueens {

Document::Traits FollowDocument::traits() const
{
    return {.firstItem = 0, .takesPanes = true, .ownPane = outputTitle({})};
}

QList<Format> FollowDocument::formats(const ExportRequest &) const
{
    return Format::forPictures() + QList{Format::latex()};
}

QString FollowDocument::fileName(const ExportRequest &, bool isRange) const
{
    return (isRange ? Text::tr("%1-queens-steps") : Text::tr("%1-queens-board"))
        .arg(m_followed->size());
}

Storyboard FollowDocument::shoot(const ExportRequest &request, const Task &task) const
{
    if (request.first > m_followed->lastStep())
        throw Failure(pastTheEnd(request.first, m_followed->lastStep()));
    return {outputTitle(m_kept), FollowReel(m_followed, m_kept, false)
                                     .slides(request.first, request.count, request.look(), task)};
}

QString FollowDocument::text(const ExportRequest &request, const Task &) const
{
    return QString::fromStdString(boardText(request.scene.puzzle,
                                            positionAt(*m_followed, request.first).queens,
                                            request.scene.convention));
}

} // namespace nqueens
