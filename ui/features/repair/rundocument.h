#pragma once

#include "backtracking/stepsdocument.h"
#include "local/recording.h"

namespace nqueens {

// Steps of a run of local search.
class RunDocument final : public StepsDocument
{
public:
    // One board is written as a solution is, and a range of steps as a trace.
    RunDocument(std::shared_ptr<const local::Recording> run, bool isRange)
        : m_run(std::move(run)), m_isRange(isRange)
    {}

    Traits traits() const override;
    QList<Format> formats(const ExportRequest &request) const override;
    void check(const ExportRequest &request) const override;
    QString fileName(const ExportRequest &request, bool isRange) const override;
    Storyboard shoot(const ExportRequest &request, const Task &task) const override;
    void writeRecords(const ExportRequest &request, QIODevice &output,
                      const Task &task) const override;
    QString text(const ExportRequest &request, const Task &task) const override;

private:
    // Throws a Failure if the range starts past the end.
    Count lastOf(const ExportRequest &request) const;
    std::shared_ptr<const local::Recording> m_run;
    bool m_isRange;
};

} // namespace nqueens
