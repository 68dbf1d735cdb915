#pragma once

#include "features/marking/markskeeper.h"

namespace nqueens {

// The class that is being marked. Whatever the teacher decides is a change to the saved marks,
// which can be undone, and the gradebook follows them.
class MarkingSession final : public QObject
{
    Q_OBJECT

public:
    explicit MarkingSession(QObject *parent = nullptr);

    const ClassSources &sources() const { return m_sources; }
    SavedMarks marks() const { return m_sources.isEmpty() ? SavedMarks() : m_keeper.marks(); }
    const Gradebook &book() const { return m_book; }
    // Whether the book's verdicts are for a task that the teacher has chosen.
    bool hasGrades() const { return m_shown.assignment.demand.has_value(); }
    // They are offered, and never taken unasked.
    const std::optional<EarlierMarks> &earlierMarks() const { return m_earlier; }
    Job &marking() { return m_marking; }
    MarksKeeper &keeper() { return m_keeper; }
    bool canUndo() const { return !m_done.isEmpty(); }
    bool canRedo() const { return !m_undone.isEmpty(); }

    // A zip or a folder is a new class. Other files and texts join the one that is open.
    void open(const ClassSources &more);
    void clear();
    void cancel();
    // The window's, which a new class starts with.
    void setFill(Fill fill);
    void setAssignment(const Assignment &assignment);
    // Changes in a row to one field, as in typing, are undone together.
    void setRuling(qsizetype student, const Ruling &ruling, const QString &field = {});
    void setKind(const QString &kind, std::optional<bool> isAccepted);
    void takeEarlierMarks();
    void undo() { revert(m_done, m_undone); }
    void redo() { revert(m_undone, m_done); }

signals:
    void marked();
    void ruled(qsizetype student);
    void reverted(qsizetype student);
    void failed(const QString &message);

private:
    struct Change
    {
        SavedMarks before;
        SavedMarks after;
        qsizetype student = -1;
        QString field = {};
    };

    void change(const SavedMarks &after, qsizetype student = -1, const QString &field = {});
    void revert(QList<Change> &from, QList<Change> &to);
    bool isCurrent() const;
    void follow();
    void showRulings();

    MarksKeeper m_keeper;
    ClassSources m_sources;
    Gradebook m_book;
    SavedMarks m_shown; // what the book was marked for
    std::optional<EarlierMarks> m_earlier;
    QList<Change> m_done;
    QList<Change> m_undone;
    Fill m_fill = Fill::Rows;

    // While marking runs.
    ClassSources m_wanted;
    bool m_isOpening = false;
    Job m_marking;
};

} // namespace nqueens
