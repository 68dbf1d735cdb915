#include "backtracking/collection.h"
#include "core/settings.h"
#include "features/marking/dialog/markingdialog.h"
#include "support/program.h"
#include "support/windowtest.h"

#include "features/lessons/contents.h"
#include <QAction>
#include <QJsonDocument>
#include <QMimeData>
#include <QSettings>
#include <QTextEdit>

using namespace nqueens;
using namespace nqueens::test;

// What users stored with a release opens whole.
class StoredTest final : public WindowTest
{
    Q_OBJECT

    void verifyReleasedView()
    {
        QCOMPARE(playback().puzzle().size(), 6);
        QCOMPARE(playback().options().speed.key(), "8");
        for (const char *chosen :
             {"theme.dark", "byColumns", "fromZero", "pane.tree", "pane.code", "animate"})
            QVERIFY2(find<QAction>(chosen).isChecked(), chosen);
        for (const char *other : {"showAttacked", "pane.statistics", "c64", "skipRejects"})
            QVERIFY2(!find<QAction>(other).isChecked(), other);
    }

    void reopenWithSettings(const QString &name)
    {
        closeWindow();
        const QSettings released(releasedFile(name), QSettings::IniFormat);
        for (const QString &key : released.allKeys())
            QSettings().setValue(key, released.value(key));
        openWindow();
    }

private slots:
    void settingsOpenAndKeepTheirKeys()
    {
        reopenWithSettings("settings.ini");
        const QSettings released(releasedFile("settings.ini"), QSettings::IniFormat);
        verifyReleasedView();
        closeWindow();
        for (const QString &key : released.allKeys()) {
            if (key != "window/geometry" && key != "window/split")
                QCOMPARE(QSettings().value(key).toString(), released.value(key).toString());
        }
        QCOMPARE(QSettings().value("view/panes").toStringList(), QStringList({"tree", "code"}));
    }

    void aLessonOpensAndIsSavedWhole()
    {
        const QByteArray released = contentOf(releasedFile("lesson.nqueens"));
        store(path("lesson.nqueens"), released);
        drop(path("lesson.nqueens"));
        QVERIFY(waitFor([&] { return stepNumber() == 3; }));
        verifyReleasedView();
        QVERIFY(playback().puzzle().isGiven({2, 4}) && playback().puzzle().isBlocked({1, 1}));

        const Lesson lesson = readLessonFile(path("lesson.nqueens"));
        QCOMPARE(lesson.notes.first().text, "Why is this <b>square</b> attacked?");
        QJsonObject expected = QJsonDocument::fromJson(released).object();
        expected["format"] = 2;
        QCOMPARE(QJsonDocument::fromJson(writeLesson(lesson)).object(), expected);
    }

    void lessonsOfFormat2OpenAndAreSavedWhole()
    {
        for (const auto &[name, note] :
             {std::pair("1.1.0/methods.nqueens", "Why is this <b>row</b> next?"),
              std::pair("1.1.0/compare.nqueens", "Who is ahead?")}) {
            drop(releasedFile(name));
            QVERIFY(waitFor(
                [this, text = note] { return find<QTextEdit>("note").toPlainText() == text; }));
            QCOMPARE(QJsonDocument::fromJson(writeLesson(readLessonFile(releasedFile(name)))),
                     QJsonDocument::fromJson(contentOf(releasedFile(name))));
        }
        QVERIFY(find<QAction>("showCompare").isChecked());
    }

    void theCollectionComesBack()
    {
        reopenWithSettings("1.1.0/settings.ini");
        QVERIFY(stage().collection.has(Queens().with(1).with(3).with(0).with(2)));
        QVERIFY(stage().collection.solvedChallenges() == std::set{0});
    }

    void aRecoveryCopyIsOffered()
    {
        closeWindow();
        QVERIFY(QDir().mkpath(folderOfSettings() + "/recovery"));
        store(folderOfSettings() + "/recovery/left.nqueens",
              contentOf(releasedFile("1.1.0/recovery.nqueens")));
        openWindow();
        answer("Recover");
        QVERIFY(waitFor([&] { return window().isWindowModified(); }));
        QCOMPARE(stage().lesson().lesson().notes.first().text, "Typed just before the crash");
    }

    void savedMarksComeBack()
    {
        QVERIFY(QDir().mkpath(folderOfSettings() + "/marks"));
        for (const QFileInfo &file : QDir(releasedFile("1.1.0/marks")).entryInfoList(QDir::Files))
            store(folderOfSettings() + "/marks/" + file.fileName(), contentOf(file.filePath()));
        drop(releasedFile("1.1.0/class.zip"));
        const Gradebook &book = find<MarkingDialog>().book();
        QVERIFY(waitFor([&] { return book.rules.demand == Demand::AllSolutions; }));
        QVERIFY(book.rules.puzzle == Puzzle(4) && book.fullPoints == 10);
        QVERIFY(book.grades[1].ruling == Ruling({}, 0.25, "Test the diagonals."));
        QCOMPARE(book.grades[1].points(book.fullPoints), 2.5);
        QVERIFY(book.grades[2].ruling == Ruling(Verdict::Correct, {}, "Shown in class."));

        // Release 1.1.0 gave each file of this download a row.
        QMimeData offered;
        offered.setUrls({QUrl::fromLocalFile(releasedFile("1.1.0/attempts.zip"))});
        find<MarkingDialog>().add(offered);
        QVERIFY(waitFor([&] { return book.grades.size() == 4; }));
        QVERIFY(book.grades[3].ruling == Ruling(Verdict::Correct, {}, "Accepted late."));
    }
};

QTEST_MAIN(StoredTest)
#include "tst_stored.moc"
