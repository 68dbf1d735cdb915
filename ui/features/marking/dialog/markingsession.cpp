#include "features/marking/dialog/markingsession.h"

#include "features/marking/openedclass.h"

#include <QFileInfo>

namespace nqueens {
namespace {

constexpr qsizetype mostChanges = 200;

bool isClass(const QString &path)
{
    return QFileInfo(path).isDir() || path.endsWith(".zip", Qt::CaseInsensitive);
}

} // namespace

MarkingSession::MarkingSession(QObject *parent) : QObject(parent)
{
    connect(&m_marking, &Job::failed, this, [this](const QString &message) {
        cancel();
        emit failed(message);
    });
    connect(&m_keeper, &MarksKeeper::changedElsewhere, this, &MarkingSession::follow);
}

void MarkingSession::open(const ClassSources &more)
{
    if (more.isEmpty())
        return;
    if (m_wanted.isEmpty() || std::ranges::any_of(more.paths, isClass)) {
        m_wanted = {};
        m_isOpening = true;
    }
    for (const QString &path : more.paths)
        m_wanted.paths << QFileInfo(path).absoluteFilePath();
    m_wanted.paths.removeDuplicates();
    m_wanted.texts << more.texts;
    if (!m_isOpening) {
        follow();
        return;
    }
    m_marking.start([sources = m_wanted,
                     fill = m_fill](const Task &task) { return openClass(sources, fill, task); },
                    [this](const OpenedClass &opened) {
                        m_sources = m_wanted;
                        m_isOpening = false;
                        m_book = opened.book;
                        m_shown = {{.fill = m_book.rules.fill}};
                        m_earlier = opened.earlier;
                        m_done = m_undone = {};
                        m_keeper.open(opened.place, opened.marks);
                        follow();
                        if (!opened.warnings.isEmpty())
                            emit failed(opened.warnings.join('\n'));
                    },
                    Job::backgroundThreads());
}

void MarkingSession::clear()
{
    m_sources = {};
    m_book = {};
    m_shown = {};
    m_done = m_undone = {};
    cancel();
}

// The choices go back to those that the table shows.
void MarkingSession::cancel()
{
    m_marking.cancel();
    m_wanted = m_sources;
    m_isOpening = false;
    for (; hasGrades() && !isCurrent() && canUndo() && m_done.last().student < 0;
         m_done.removeLast())
        m_keeper.change(marks().withChanges(m_done.last().after, m_done.last().before));
    // Then the change was another window's, and these verdicts are out of date.
    if (!isCurrent())
        m_shown.assignment.demand.reset();
    showRulings();
    emit marked();
}

void MarkingSession::setFill(Fill fill)
{
    Assignment assignment = marks().assignment;
    assignment.fill = fill;
    if (std::exchange(m_fill, fill) != fill)
        setAssignment(assignment);
}

void MarkingSession::setAssignment(const Assignment &assignment)
{
    SavedMarks changed = marks();
    changed.assignment = assignment;
    change(changed);
}

void MarkingSession::setRuling(qsizetype student, const Ruling &ruling, const QString &field)
{
    SavedMarks changed = marks();
    changed.rulings[m_book.grades[student].fingerprint] = ruling;
    change(changed, student, field);
}

void MarkingSession::setKind(const QString &kind, std::optional<bool> isAccepted)
{
    SavedMarks changed = marks();
    changed.kinds.remove(kind);
    if (isAccepted)
        changed.kinds[kind] = *isAccepted;
    change(changed);
}

void MarkingSession::takeEarlierMarks()
{
    if (!m_earlier)
        return;
    SavedMarks changed = marks().withChanges({}, m_earlier->marks);
    changed.assignment = m_earlier->marks.assignment;
    change(changed);
}

void MarkingSession::change(const SavedMarks &after, qsizetype student, const QString &field)
{
    if (m_sources.isEmpty())
        return;
    if (!field.isEmpty() && canUndo() && m_done.last().student == student
        && m_done.last().field == field)
        m_done.last().after = m_done.last().after.withChanges(marks(), after);
    else if (after != marks())
        m_done << Change{marks(), after, student, field};
    m_done = m_done.last(std::min(m_done.size(), mostChanges));
    m_undone.clear();
    m_keeper.change(after);
    if (student < 0) {
        follow();
        return;
    }
    showRulings();
    emit ruled(student);
}

// What another window has changed since then stays.
void MarkingSession::revert(QList<Change> &from, QList<Change> &to)
{
    if (from.isEmpty())
        return;
    const Change last = from.takeLast();
    to << Change{last.after, last.before, last.student};
    m_keeper.change(marks().withChanges(last.after, last.before));
    if (last.student < 0 || last.student >= m_book.grades.size()) {
        follow();
        return;
    }
    showRulings();
    emit reverted(last.student);
}

// Whether the book is for the present sources and choices.
bool MarkingSession::isCurrent() const
{
    const SavedMarks wanted = marks();
    return (!wanted.assignment.demand || wanted.rules() == m_book.rules)
           && wanted.assignment.grouping == m_shown.assignment.grouping && m_wanted == m_sources;
}
void MarkingSession::follow()
{
    if (m_isOpening || m_sources.isEmpty())
        return;
    const SavedMarks wanted = marks();
    if (isCurrent()) {
        m_marking.cancel();
        m_shown = wanted;
    } else {
        m_marking.start(
            [sources = m_wanted, wanted](const Task &task) {
                const Download download(sources, wanted.assignment.grouping, task);
                return Gradebook{wanted.rules(), 1, markClass(download, wanted.rules(), task),
                                 download.groupings()};
            },
            [this, wanted](const Gradebook &book) {
                m_book = book;
                m_shown = wanted;
                m_sources = m_wanted;
                follow();
            },
            Job::backgroundThreads());
    }
    showRulings();
    emit marked();
}

void MarkingSession::showRulings()
{
    const SavedMarks saved = marks();
    m_book.fullPoints = saved.assignment.fullPoints;
    for (Grade &grade : m_book.grades)
        grade.ruling = saved.rulings[grade.fingerprint];
}

} // namespace nqueens
