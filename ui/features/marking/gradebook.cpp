#include "features/marking/gradebook.h"

#include "features/marking/diagnosis.h"
#include "features/marking/marker.h"

#include "core/numbers.h"
#include "core/text.h"
#include <QCryptographicHash>
#include <cmath>

namespace nqueens {
namespace {

constexpr qsizetype mostFilesNamed = 100;

} // namespace

Verdict Grade::verdict() const
{
    const bool isGraded = marking.verdict == Verdict::Unreadable && ruling.share;
    return ruling.verdict.value_or(isGraded ? Verdict::Graded : marking.verdict);
}

bool Grade::isOverruled() const
{
    return verdict() == Verdict::Graded ? ruling.share >= 1 : verdict() != marking.verdict;
}

QStringList Grade::findings() const
{
    if (!isOverruled())
        return marking.findings();
    return diagnosis() ? QStringList(adviceFor(*diagnosis())) : QStringList();
}

std::optional<double> Grade::points(double full) const
{
    if (verdict() == Verdict::Unreadable)
        return std::nullopt;
    return std::round(100 * full * ruling.share.value_or(verdict() == Verdict::Correct ? 1 : 0))
           / 100;
}

std::optional<Diagnosis> Grade::diagnosis() const
{
    return verdict() == Verdict::Correct ? std::nullopt : marking.diagnosis;
}

qsizetype Gradebook::count(Verdict verdict) const
{
    return std::ranges::count(grades, verdict, &Grade::verdict);
}

QStringList Gradebook::mistakes() const
{
    std::map<Diagnosis, int> counts;
    for (const Grade &grade : grades) {
        if (const std::optional<Diagnosis> diagnosis = grade.diagnosis())
            ++counts[*diagnosis];
    }
    std::multimap<int, Diagnosis, std::greater<>> commonest;
    for (const auto &[diagnosis, count] : counts)
        commonest.emplace(count, diagnosis);
    QStringList lines;
    for (const auto &[count, diagnosis] : commonest)
        lines << nameOf(diagnosis) + ": " + QString::number(count);
    return lines;
}

QByteArray readWork(const Download::Student &student, const FileSink &sink)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(student.feedbackName.toUtf8());
    student.source([&](const HandedFile &file) {
        hash.addData(file.bytes);
        sink(file);
    });
    return hash.result().toHex();
}

// One student at a time, so that memory does not grow with the number of threads.
QList<Grade> markClass(const Download &download, const MarkingRules &rules, const Task &task)
{
    Marker marker(rules);
    QList<Grade> grades;
    for (const Download::Student &student : download.students()) {
        task.report(static_cast<double>(grades.size())
                    / static_cast<double>(download.students().size()));
        Grade grade{student.name, student.id, student.feedbackName};
        const auto files = [&](const FileSink &sink) {
            grade.fingerprint = readWork(student, [&](const HandedFile &file) {
                if (grade.files.size() < mostFilesNamed)
                    grade.files << file.name;
                sink(file);
            });
        };
        grade.marking = marker.mark(files, task);
        grade.attempts = student.attempts;
        if (student.attempts > 1)
            grade.marking.remarks.prepend(
                plural(Text::tr,
                       QT_TRANSLATE_N_NOOP("Text", "Of %# {attempt|attempts}, the latest counts."),
                       student.attempts));
        grades << grade;
    }
    return grades;
}

} // namespace nqueens
