#pragma once

#include "index/solutions.h"
#include "output/request.h"
#include <map>
#include <set>

namespace nqueens {

// The solutions of the request's puzzle.
class SolutionsDocument final : public Document
{
public:
    // Places in a list, from 1, and how many follow on from each.
    using Stretches = std::map<Count, Count>;

    struct Choice
    {
        Sieve sieve = {};
        // Where the solutions are listed, if that is not Plain's search of the whole puzzle.
        std::shared_ptr<Index> list = {};
        // The squares of the Solutions page's filter, if that is on. The range then counts those
        // that pass, but each solution keeps its number in the whole search.
        std::optional<std::set<Square>> filter = {};
        // Whether a list with no solution in it is an error, as it is for any start past the first.
        bool needsFirst = false;
        // A selection with gaps. The range then counts the selected ones.
        Stretches picked = {};
    };

    SolutionsDocument() = default;
    explicit SolutionsDocument(Choice choice) : m_choice(std::move(choice)) {}

    Sieve sieve() const { return m_choice.sieve; }

    Traits traits() const override;
    QList<Format> formats(const ExportRequest &request) const override;
    void check(const ExportRequest &request) const override;
    QString fileName(const ExportRequest &request, bool isRange) const override;
    QString describe(const ExportRequest &request) const override;
    Count expectedCount(const ExportRequest &request) const override;
    std::vector<Count> numbers(const ExportRequest &request, const Task &task) const override;
    QString pastTheEnd(Count first, Count total) const override;
    Storyboard shoot(const ExportRequest &request, const Task &task) const override;
    void writeRecords(const ExportRequest &request, QIODevice &output,
                      const Task &task) const override;
    QString text(const ExportRequest &request, const Task &task) const override;

private:
    struct Numbered
    {
        Queens queens;
        std::optional<Count> number; // as on the screen, where a far one of a large board has none
    };

    Index &listOf(const ExportRequest &request) const;
    // As listSolutions() does.
    Count list(const ExportRequest &request, const SolutionSink &sink, const Task &task) const;
    QString title(const ExportRequest &request, Count slides) const;
    // For a range that is short enough to hold.
    std::vector<Numbered> collect(const ExportRequest &request, const Task &task) const;
    void refuseStartPast(const ExportRequest &request, Count total) const;
    void writePrintout(const ExportRequest &request, QIODevice &output, const Task &task) const;

    Choice m_choice;
};

} // namespace nqueens
