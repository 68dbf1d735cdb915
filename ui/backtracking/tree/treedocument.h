#pragma once

#include "output/request.h"

namespace nqueens {

// The tree of the request's search, on one page with its legend.
class TreeDocument final : public Document
{
public:
    // Without a step, the whole tree.
    explicit TreeDocument(std::optional<Count> untilStep) : m_untilStep(untilStep) {}

    Traits traits() const override;
    QList<Format> formats(const ExportRequest &request) const override;
    void check(const ExportRequest &request) const override;
    QString fileName(const ExportRequest &request, bool isRange) const override;
    QString describe(const ExportRequest &request) const override;
    Pages layOut(const ExportRequest &request, const Task &task) const override;

private:
    std::optional<Count> m_untilStep;
};

} // namespace nqueens
