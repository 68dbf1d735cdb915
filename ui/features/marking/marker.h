#pragma once

#include "features/marking/examiner.h"
#include "features/marking/handedfile.h"

#include <QCoreApplication>

namespace nqueens {

// Marks answers as text and nothing else: none of it is ever run. Only Cancelled is thrown.
class Marker
{
    Q_DECLARE_TR_FUNCTIONS(Marker)

public:
    // Is shown each file, with what was made of its lines.
    using Witness = std::function<void(const HandedFile &, const Content &, std::vector<LineMark>)>;

    explicit Marker(const MarkingRules &rules) : m_rules(rules), m_keys(rules.puzzle) {}

    // One verdict over all of a student's files.
    Marking mark(const FileSource &files, const Task &task, const Witness &witness = {});
    Marking markFile(const HandedFile &file, const Task &task);

    // What the teacher accepts or rejects a whole file by.
    static QString kindOfFile(const QString &name);

private:
    struct Work;

    std::vector<LineMark> read(const QString &name, const Content &content, Work &work,
                               const Task &task);
    void weigh(Work &work, const Task &task);
    void explain(Work &work, const Task &task);
    std::optional<Diagnosis> diagnose(const Work &work, const Task &task);
    QString missingSolutions(Work &work, const Task &task);
    QString whyNoAnswer(const Work &work) const;

    MarkingRules m_rules;
    AnswerKeys m_keys;
};

} // namespace nqueens
