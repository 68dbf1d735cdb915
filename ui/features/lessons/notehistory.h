#pragma once

#include "features/lessons/lesson.h"

namespace nqueens {

// Undo and redo for a lesson's notes. A run of typing in one note is one change.
class NoteHistory
{
public:
    // Before each change.
    void remember(const QList<Note> &notes, std::optional<qsizetype> typingIn = std::nullopt)
    {
        if (!typingIn || typingIn != m_typingIn)
            m_earlier << notes;
        m_typingIn = typingIn;
        m_later.clear();
    }
    void endTyping() { m_typingIn.reset(); }

    bool canUndo() const { return !m_earlier.isEmpty(); }
    bool canRedo() const { return !m_later.isEmpty(); }
    void undo(QList<Note> &notes) { move(notes, m_earlier, m_later); }
    void redo(QList<Note> &notes) { move(notes, m_later, m_earlier); }

private:
    using Versions = QList<QList<Note>>;

    void move(QList<Note> &notes, Versions &from, Versions &to)
    {
        endTyping();
        if (!from.isEmpty())
            to << std::exchange(notes, from.takeLast());
    }

    Versions m_earlier;
    Versions m_later;
    std::optional<qsizetype> m_typingIn;
};

} // namespace nqueens
