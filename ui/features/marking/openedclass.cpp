#include "features/marking/openedclass.h"

#include "core/failure.h"

namespace nqueens {
namespace {

// The size that most of a class has used, or 0.
int commonSize(const QList<Grade> &grades)
{
    std::array<qsizetype, maxSize + 1> counts{};
    for (const Grade &grade : grades)
        ++counts[grade.marking.size <= maxSize ? grade.marking.size : 0];
    const auto commonest = std::max_element(counts.begin() + 1, counts.end());
    return *commonest > 1 && 2 * *commonest > grades.size() - counts[0]
               ? static_cast<int>(commonest - counts.begin())
               : 0;
}

// Release 1.1.0 may have cut the class into other rows, and its rulings belong to those.
std::optional<SavedMarks> formerMarks(const ClassSources &sources, OpenedClass &opened,
                                      const Task &task)
{
    for (const QString &key : formerGroupingKeys()) {
        QByteArrayList fingerprints;
        try {
            const Download download(sources, key, task);
            if (std::ranges::equal(download.students(), opened.book.grades, {},
                                   &Download::Student::feedbackName, &Grade::feedbackName))
                break;
            for (const Download::Student &student : download.students())
                fingerprints << readWork(student, [](const HandedFile &) {});
        } catch (const Failure &) {
            continue; // Cut like that, it is past a limit and was never marked.
        }
        if (std::optional<SavedMarks> marks =
                loadMarks(placeOfMarks(fingerprints), opened.warnings)) {
            marks->assignment.grouping = key;
            return marks;
        }
    }
    return std::nullopt;
}

} // namespace

OpenedClass openClass(const ClassSources &sources, Fill fill, const Task &task)
{
    const Download download(sources, {}, task);
    const MarkingRules rules{.fill = fill};
    OpenedClass opened{{rules, 1, markClass(download, rules, task), download.groupings()}};
    SavedMarks fresh{{.size = commonSize(opened.book.grades), .fill = fill}};
    QByteArrayList everyone;
    QByteArrayList withWork; // An empty folder is the same every week.
    for (const Grade &grade : std::as_const(opened.book.grades)) {
        everyone << grade.fingerprint;
        fresh.rulings[grade.fingerprint] = {};
        if (grade.marking.diagnosis != Diagnosis::Empty)
            withWork << grade.fingerprint;
    }
    opened.place = placeOfMarks(everyone);
    std::optional<SavedMarks> saved = loadMarks(opened.place, opened.warnings);
    saved = saved ? saved : formerMarks(sources, opened, task);
    opened.marks = saved.value_or(fresh);
    if (!opened.marks.assignment.demand)
        opened.earlier = findEarlierMarks(withWork, task);
    if (opened.earlier)
        opened.earlier->unchanged = opened.earlier->marks.countAmong(everyone);
    return opened;
}

} // namespace nqueens
