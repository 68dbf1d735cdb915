#pragma once

#include "features/marking/handedfile.h"
#include "support/program.h"
#include "support/windowtest.h"

#include "features/lessons/contents.h"
#include <QApplication>
#include <QSignalSpy>
#include <QTextEdit>

namespace nqueens::test {

// A window test that opens lessons and writes notes.
class LessonTest : public WindowTest
{
protected:
    const LessonPlayer &player() const { return stage().lesson(); }
    QString noteShown() const { return find<QTextEdit>("note").toPlainText(); }
    Lesson saved() const { return readLessonFile(path("lesson.nqueens")); }

    void openLesson(const QByteArray &text) const
    {
        store(path("lesson.nqueens"), text);
        const QSignalSpy opened(&player(), &LessonPlayer::opened);
        drop(path("lesson.nqueens"));
        QVERIFY(waitFor([&] { return !opened.isEmpty(); }));
    }

    void openReady(const QString &action) const
    {
        const QSignalSpy opened(&player(), &LessonPlayer::opened);
        choose(action);
        QVERIFY(waitFor([&] { return !opened.isEmpty(); }));
    }

    // A change of size goes up through the layouts, by one event for each.
    static void settleLayout()
    {
        for (int depth = 0; depth < 8; ++depth)
            QCoreApplication::sendPostedEvents();
    }

    // Leaves the dialog open.
    void typeNote(const QString &text) const
    {
        press(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(waitFor(
            [] { return QApplication::activeWindow() == QApplication::activeModalWidget(); }));
        type(text);
    }

    void writeNote(const QString &text) const
    {
        typeNote(text);
        press(Qt::Key_Return, Qt::ControlModifier);
        refocus();
    }

    void save() const
    {
        const QByteArray before = contentOf(path("lesson.nqueens"));
        press(Qt::Key_S, Qt::ControlModifier);
        // Windows cannot replace a file while it is being read.
        QVERIFY(waitFor([&] { return find<LessonFiles>().isSafe(); }));
        QVERIFY(contentOf(path("lesson.nqueens")) != before && !window().isWindowModified());
    }
};

} // namespace nqueens::test
