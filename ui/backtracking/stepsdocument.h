#pragma once

#include "output/request.h"

namespace nqueens {

// Consecutive steps of the request's search.
class StepsDocument : public Document
{
public:
    Traits traits() const override;
    QList<Format> formats(const ExportRequest &request) const override;
    QString fileName(const ExportRequest &request, bool isRange) const override;
    QString describe(const ExportRequest &request) const override;
    QString pastTheEnd(Count first, Count total) const override;
    Storyboard shoot(const ExportRequest &request, const Task &task) const override;
    void writeRecords(const ExportRequest &request, QIODevice &output,
                      const Task &task) const override;
    QString text(const ExportRequest &request, const Task &task) const override;

private:
    // Calls `visit` for each step until they or the search end.
    void forEachStep(const ExportRequest &request, const std::function<void(const Step &)> &visit,
                     const Task &task) const;
    std::vector<Step> stepsOf(const ExportRequest &request, const Task &task) const;
};

// The two texts name the size, and then one number or the first and the last.
QString titleOf(const ExportRequest &request, Count slides, const char *ofOne,
                const char *ofSeveral);

} // namespace nqueens
