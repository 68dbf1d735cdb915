#pragma once

#include "backtracking/playback.h"
#include "features/search/solutionmarks.h"
#include "widgets/appearance.h"
#include "widgets/timeline.h"

namespace nqueens {

// The timeline of the search, with its solutions marked.
class SearchTimeline final : public Timeline
{
    Q_OBJECT

public:
    SearchTimeline(Playback &playback, const Appearance &appearance);

    const SolutionMarks &solutionMarks() const { return m_marks; }
    QString remark() const override;

protected:
    void paintMarks(QPainter &painter) const override;
    void refresh() override;

private:
    const Playback &m_playback;
    SolutionMarks m_marks;
};

} // namespace nqueens
