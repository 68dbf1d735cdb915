#include "features/marking/marker.h"

#include "answers/mistakes.h"
#include "board/symmetry.h"
#include "core/numbers.h"
#include "notation/solutionwriter.h"
#include <QSet>

namespace nqueens {
namespace {

using Finding = Examination::Finding;

constexpr qsizetype mostProblems = 5;
constexpr qsizetype mostRemarks = 12;

void sortOnce(std::vector<Queens> &solutions)
{
    std::ranges::sort(solutions);
    solutions.erase(std::unique(solutions.begin(), solutions.end()), solutions.end());
}

// One list may give the queens' rows, and the other their columns.
bool areRowsAndColumns(const std::vector<std::vector<Square>> &lists)
{
    if (lists.size() != 2 || lists[0].size() != lists[1].size())
        return false;
    std::vector<Square> queens;
    for (std::size_t at = 0; at < lists[0].size(); ++at)
        queens.push_back({lists[0][at].column, lists[1][at].column});
    return areSolution(queens);
}

// As the student's program would print it.
QString textOf(const Queens &solution, Convention convention)
{
    return QString::fromStdString(solutionText(
        convention.byRows() ? solution : transformed(solution, Symmetry::Transpose), convention));
}

} // namespace

struct Marker::Work : Examination
{
    int files = 0;
    int sourceFiles = 0;
    int textFiles = 0; // that are not blank
    QList<Finding> unread;
    QSet<QString> filesWithAnswers;
    Mistake mistake;

    QString sentenceOf(const Finding &finding) const
    {
        return textFiles + unread.size() > 1 ? finding.file + ": " + finding.problem
                                             : finding.problem;
    }
};

Marking Marker::mark(const FileSource &files, const Task &task, const Witness &witness)
{
    Work work;
    work.marking.size = m_rules.puzzle ? m_rules.puzzle->size() : 0;
    files([&](const HandedFile &file) {
        const Content content = contentOf(file);
        std::vector<LineMark> marks = read(file.name, content, work, task);
        if (witness)
            witness(file, content, std::move(marks));
    });

    const int size = work.marking.size;
    if (m_rules.needsTotal() && size > 0 && (size > maxSize || !m_keys.of(size)->canCount()))
        return {
            .problems = {
                tr("Solutions can be counted only up to size 18, and this is size %1.").arg(size)}};
    weigh(work, task);
    work.marking.verdict = verdictOn(work.evidence);
    explain(work, task);
    return std::move(work.marking);
}

Marking Marker::markFile(const HandedFile &file, const Task &task)
{
    Marking marking = mark([&](const FileSink &sink) { sink(file); }, task);
    marking.file = file.name;
    return marking;
}

QString Marker::kindOfFile(const QString &name)
{
    // No kind of line starts with a line feed.
    return '\n' + kindOfLine(name.section('/', -1).toLower());
}

std::vector<LineMark> Marker::read(const QString &name, const Content &content, Work &work,
                                   const Task &task)
{
    ++work.files;
    if (content.kind == Content::Kind::Source || content.kind == Content::Kind::Notes) {
        work.sourceFiles += content.kind == Content::Kind::Source ? 1 : 0;
        work.marking.remarks
            << (content.kind == Content::Kind::Source
                    ? tr("%1 was set aside as source code.")
                    : tr("%1 was set aside, since a README or a receipt is never an answer."))
                   .arg(name);
        return {};
    }
    const auto fail = [&](const QString &problem) {
        work.evidence.mayHideAnswer = true;
        work.unread << Finding{name, problem};
        if (content.kind != Content::Kind::Document
            && !m_rules.kinds.value(kindOfFile(name), false))
            work.add({name, problem, {kindOfFile(name), name.section('/', -1)}});
        return std::vector<LineMark>();
    };
    if (content.kind != Content::Kind::Text)
        return fail(content.problem);
    if (content.hasPicture) {
        work.evidence.mayHideAnswer = true;
        work.unread << Finding{name, tr("It holds a picture, which was not read.")};
    }

    try {
        Output output(content.text,
                      m_rules.puzzle ? std::optional(m_rules.puzzle->size()) : std::nullopt,
                      m_rules.fill, task);
        const bool hasAnswer =
            m_rules.demand == Demand::Number
                ? std::ranges::any_of(output.leftovers,
                                      [](const Output::Leftover &each) {
                                          return each.phrase.sense == Phrase::Sense::Total
                                                 || each.phrase.sense == Phrase::Sense::Number;
                                      })
                : !output.boards.empty();
        if (!hasAnswer && m_rules.kinds.value(kindOfFile(name), false))
            return {};
        if (hasAnswer || !output.boards.empty())
            work.filesWithAnswers << name;
        work.textFiles += QByteArrayView(content.text).trimmed().isEmpty() ? 0 : 1;
        return examine(name, output, m_rules, m_keys, work, task);
    } catch (const TooManyBoards &) {
        return fail(tr("Reading stopped at the limit of %1 boards or %2 numbers. The program may "
                       "have run without end.")
                        .arg(formatCount(Findings::mostBoards), formatCount(Findings::mostQueens)));
    }
}

// Holds what was read against the task.
void Marker::weigh(Work &work, const Task &task)
{
    Evidence &evidence = work.evidence;
    const int size = work.marking.size;
    AnswerKey *key = m_keys.of(size);
    // Beside the answer, a text without one is asked about as a whole.
    for (Finding &finding : work.findings) {
        if (!work.filesWithAnswers.isEmpty() && !work.filesWithAnswers.contains(finding.file))
            finding.query = {kindOfFile(finding.file), finding.file.section('/', -1)};
        evidence.hasRejectedLine |= !m_rules.kinds.value(finding.query.kind, true);
    }
    // The last queen follows from the others.
    evidence.mayHideAnswer |= size == 0 || work.symbols >= Count(std::max(1, size - 1));
    sortOnce(work.solutions);
    if (m_rules.demand == Demand::Number) {
        evidence.holdsAnswer = !work.counts.isEmpty();
        evidence.meetsTask = key != nullptr && work.counts.contains(key->total(task));
        evidence.mayHideAnswer |=
            work.hasTotal
            || (work.hasSolution && key != nullptr && work.solutions.size() == key->total(task));
        return;
    }

    evidence.holdsAnswer |= !work.counts.isEmpty() || work.otherSizes > 0;
    const bool hasNone = key != nullptr && !work.hasSolution && key->hasNoSolution(task);
    evidence.meetsTask = hasNone ? work.counts.contains(0) : work.hasSolution;
    // Unknown words may say that there is none, or spell the boards that a total speaks of.
    evidence.mayHideAnswer |=
        work.hasUnknownWords && (hasNone || work.marking.boards + work.otherSizes == 0);
    evidence.mayHideAnswer |=
        areRowsAndColumns(work.wrongBoards) || (work.hasTallWrongBoard && work.symbols > 0);
    if (m_rules.demand == Demand::AllSolutions && key != nullptr && evidence.holdsAnswer) {
        work.marking.missing = key->total(task) - work.solutions.size();
        work.turned.insert(work.turned.end(), work.solutions.begin(), work.solutions.end());
        sortOnce(work.turned);
        evidence.meetsTask &= work.turned.size() == key->total(task);
        if (evidence.meetsTask && work.marking.missing > 0)
            work.add({{},
                      tr("None is missing if the boards in another form are answers of their own, "
                         "and not the same ones by columns.")});
    }

    if (m_rules.demand != Demand::LastBoard && !work.wrongBoards.empty() && key != nullptr
        && key->puzzle().isEmpty()) {
        std::vector<std::vector<Square>> boards = work.wrongBoards;
        for (const Queens &solution : work.solutions)
            boards.push_back(solution.squares());
        work.mistake = knownMistake(boards, size);
        evidence.isKnownMistake = work.mistake.isWhole && work.isUniform && !evidence.mayHideAnswer;
    }
}

// A cause is named only where the reading is the only one.
std::optional<Diagnosis> Marker::diagnose(const Work &work, const Task &task)
{
    const Marking &marking = work.marking;
    if (marking.verdict == Verdict::Correct)
        return std::nullopt;
    if (work.hasCrashed)
        return Diagnosis::Crashed;
    if (work.unread.isEmpty() && !work.hasSolution
        && (work.hasCode || (work.files > 0 && work.sourceFiles == work.files)))
        return Diagnosis::SourceCode;
    if (work.unread.isEmpty() && work.textFiles == 0 && marking.remarks.size() == work.sourceFiles)
        return Diagnosis::Empty;
    AnswerKey *key = m_keys.of(marking.size);
    if (marking.verdict != Verdict::Wrong || key == nullptr || m_rules.demand == Demand::Number
        || (work.evidence.meetsTask && !work.evidence.isKnownMistake))
        return std::nullopt;

    if (work.mistake.test)
        return std::array{Diagnosis::NoColumnTest, Diagnosis::NoDiagonalTest,
                          Diagnosis::OneDiagonalOnly,
                          Diagnosis::NeighboursOnly}[static_cast<int>(*work.mistake.test)];
    if (marking.boards == 0 && work.otherSizes > 0)
        return Diagnosis::OtherSize;
    if (marking.boards == 0)
        return work.counts.contains(0) || work.counts.isEmpty()
                   ? std::nullopt
                   : std::optional(Diagnosis::CountOnly);
    const bool areAlike = marking.duplicates + 1 == marking.boards
                          || (marking.invalid == marking.boards
                              && std::ranges::count(work.wrongBoards, work.wrongBoards.front())
                                     == std::ssize(work.wrongBoards));
    if (marking.boards > 1 && areAlike && (m_rules.needsTotal() || marking.size <= 12)
        && marking.boards == key->total(task))
        return Diagnosis::SharedList;
    if (marking.invalid + marking.duplicates > 0 || m_rules.demand != Demand::AllSolutions
        || work.evidence.hasOpenLine)
        return std::nullopt;
    if (work.solutions.size() == 1) {
        const Queens first = key->firstExcept({}, 1, task).front();
        const bool isFirst = work.solutions[0] == first
                             || work.solutions[0] == transformed(first, Symmetry::Transpose);
        return isFirst ? std::optional(Diagnosis::StoppedAtFirst) : std::nullopt;
    }
    return key->isOneHalf(work.solutions, task) ? std::optional(Diagnosis::MirrorHalf)
                                                : std::nullopt;
}

void Marker::explain(Work &work, const Task &task)
{
    Marking &marking = work.marking;
    const Evidence &evidence = work.evidence;
    marking.diagnosis = diagnose(work, task);
    if (marking.reading.isEmpty() && !work.counts.isEmpty())
        marking.reading = work.counts == QList<Count>{0} //: It completes "Read as %1."
                              ? tr("a claim that there is no solution")
                              //: It completes "Read as %1."
                              : tr("a count of solutions");
    if (work.otherSizes > 0)
        marking.remarks << plural(
            tr, QT_TR_N_NOOP("%# right {board|boards} of another size {was|were} set aside."),
            work.otherSizes);
    marking.remarks = marking.remarks.mid(0, mostRemarks);
    if (marking.verdict == Verdict::Correct) {
        for (const Finding &file : std::as_const(work.unread))
            marking.remarks << work.sentenceOf(file);
        return;
    }

    // What proves an answer wrong goes before what only raises a doubt.
    const auto proves = [&](const Finding &finding) {
        return finding.isFault || !m_rules.kinds.value(finding.query.kind, true);
    };
    const bool hasNoAnswer =
        (!evidence.holdsAnswer || marking.size == 0) && work.filesWithAnswers.isEmpty();
    for (const Finding &finding : std::as_const(work.findings)) {
        if ((marking.verdict == Verdict::Wrong ? proves(finding) : !hasNoAnswer || work.hasCrashed)
            && marking.problems.size() < (marking.diagnosis ? 1 : mostProblems))
            marking.problems << (finding.file.isEmpty() ? finding.problem
                                                        : work.sentenceOf(finding));
        const bool isAsked =
            std::ranges::count(marking.queries, finding.query.kind, &Marking::Query::kind) > 0;
        if (marking.verdict == Verdict::Unreadable && !hasNoAnswer && !finding.query.kind.isEmpty()
            && !isAsked)
            marking.queries << finding.query;
    }
    const Count faults = marking.invalid + marking.duplicates;
    if (const auto named = static_cast<Count>(marking.problems.size()); faults > named)
        marking.problems << plural(
            tr, QT_TR_N_NOOP("%# more {board is|boards are} wrong or repeated."), faults - named);
    if (!evidence.meetsTask) {
        marking.problems << (evidence.holdsAnswer && marking.size > 0 ? missingSolutions(work, task)
                                                                      : whyNoAnswer(work));
        for (const Finding &file : work.unread.mid(0, mostProblems))
            marking.problems << work.sentenceOf(file);
    }
    if (!m_rules.puzzle && !evidence.holdsAnswer && !work.filesWithAnswers.isEmpty())
        marking.problems << (m_rules.namesOptions ? tr("The size (--size) may settle it.")
                                                  : tr("The size may settle it."));
    marking.problems.removeAll(QString());
    marking.problems.removeDuplicates();
    marking.suggestsLast = m_rules.demand <= Demand::AllSolutions && marking.invalid > 0
                           && work.solutions.size() == 1 && work.endsWithSolution;
}

QString Marker::missingSolutions(Work &work, const Task &task)
{
    Marking &marking = work.marking;
    AnswerKey *key = m_keys.of(marking.size);
    if (key == nullptr)
        return tr("No board is a solution.");
    if (m_rules.demand == Demand::Number)
        return tr("The count is %1, and should be %2.")
            .arg(formatCount(work.counts.last()), formatCount(key->total(task)));

    const bool wantsAll = m_rules.demand == Demand::AllSolutions;
    QStringList examples;
    for (const Queens &solution :
         key->firstExcept(work.solutions, wantsAll ? Marking::mostSamplesOfAKind : 1, task)) {
        if (wantsAll)
            marking.addSample({Marking::Board::Kind::Missing, 0, solution.squares()});
        examples << textOf(solution, {m_rules.fill, marking.numbering});
    }
    if (examples.isEmpty())
        return tr("There is no solution, and it does not say so.");
    if (!wantsAll)
        return marking.invalid > 0 ? QString()
                                   : tr("There is a solution, such as %1.").arg(examples.first());
    return plural(tr, QT_TR_N_NOOP("Missing: %1 of the %# {solution|solutions}, such as %2."),
                  key->total(task))
        .arg(formatCount(marking.missing.value_or(0)),
             examples.mid(0, 3).join(marking.numbering == Numbering::Chess ? "; " : " "));
}

QString Marker::whyNoAnswer(const Work &work) const
{
    if (work.marking.size == 0 && !work.counts.isEmpty())
        return m_rules.namesOptions ? tr("It does not tell its size. Set the size (--size).")
                                    : tr("It does not tell its size. Set the size.");
    if (work.marking.diagnosis || !work.marking.problems.isEmpty()
        || (work.textFiles == 0 && !work.unread.isEmpty()))
        return {};
    return m_rules.demand == Demand::Number ? tr("No count was found in it.")
                                            : tr("No board was found in it.");
}

} // namespace nqueens
