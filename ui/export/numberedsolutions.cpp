#include "export/numberedsolutions.h"

#include "index/solutionnumbers.h"

namespace nqueens {

std::vector<NumberedSolution> numberedSolutions(const ExportRequest &request, const Task &task)
{
    const auto &subject = std::get<SolutionsSubject>(request.subject);
    Index &list = request.solutions();
    SolutionNumbers numbers(*request.search->solutions());
    std::vector<NumberedSolution> solutions;
    const auto keep = [&](Count place, std::span<const Queens> found) {
        for (const Queens &queens : found)
            solutions.push_back({queens, subject.filter ? numbers.of(queens, task) : place++});
    };
    const Count met = listSolutions(list, subject.range, keep, task);
    if (solutions.empty())
        failPastTheEnd(subject, met);
    return solutions;
}

} // namespace nqueens
