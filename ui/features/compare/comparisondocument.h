#pragma once

#include "features/compare/scoreboard.h"
#include "features/compare/standing.h"
#include "output/request.h"

namespace nqueens {

// Two methods side by side, on one landscape page.
class ComparisonDocument final : public Document
{
public:
    struct Content
    {
        Standing standing;
        bool hasScores = true; // the table and the chart
        Scores scores;         // as far as they are known
        Until charted = Until::FirstSolution;
    };

    explicit ComparisonDocument(Content content) : m_content(std::move(content)) {}

    Traits traits() const override;
    QList<Format> formats(const ExportRequest &request) const override;
    void check(const ExportRequest &request) const override;
    QString fileName(const ExportRequest &request, bool isRange) const override;
    QString describe(const ExportRequest &request) const override;
    Pages layOut(const ExportRequest &request, const Task &task) const override;
    QString text(const ExportRequest &request, const Task &task) const override;

private:
    Content m_content;
};

// With tabs, as a spreadsheet takes it from the clipboard.
QString tableText(const Scores &scores);

} // namespace nqueens
