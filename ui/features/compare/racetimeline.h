#pragma once

#include "features/compare/race.h"
#include "widgets/appearance.h"
#include "widgets/timeline.h"

namespace nqueens {

// The timeline of a race, with each side's first solution and end marked.
class RaceTimeline final : public Timeline
{
    Q_OBJECT

public:
    RaceTimeline(Race &race, const Appearance &appearance);

    QString remark() const override;

protected:
    void paintMarks(QPainter &painter) const override;
    QString description() const override;

private:
    const Race &m_race;
};

} // namespace nqueens
