#pragma once

#include "local/trials.h"
#include "output/document.h"
#include "show/figure.h"

namespace nqueens {

constexpr Count runsOfHistogram = 1000;

// The setup without what the user has laid out or moved, which only one run can have.
local::Setup setupOfRuns(local::Setup setup);
// Such as "1,000 random starts".
QString titleOfRuns(const local::Setup &setup);
Figure histogramFigure(const local::Setup &setup, const local::Trials &trials, const Theme &theme);

// The histogram of many runs, as one picture.
class RunsDocument final : public Document
{
public:
    RunsDocument(local::Setup setup, local::Trials trials)
        : m_setup(std::move(setup)), m_trials(std::move(trials))
    {}

    Traits traits() const override { return {.isOverview = true}; }
    QList<Format> formats(const ExportRequest &) const override { return Format::forStills(); }
    QString fileName(const ExportRequest &request, bool isRange) const override;
    QString describe(const ExportRequest &) const override { return titleOfRuns(m_setup); }
    Pages layOut(const ExportRequest &request, const Task &task) const override;

private:
    local::Setup m_setup;
    local::Trials m_trials;
};

} // namespace nqueens
