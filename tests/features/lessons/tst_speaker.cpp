#include "features/lessons/speakerview.h"
#include "support/lessontest.h"

#include <QScreen>
#include <QTemporaryFile>

using namespace nqueens;
using namespace nqueens::test;

// A laptop with a projector beside it.
class SpeakerTest final : public LessonTest
{
    Q_OBJECT

public:
    static void initMain()
    {
        static QTemporaryFile screens("screens-XXXXXX.json");
        if (screens.open()) {
            screens.write(
                R"({"screens": [{"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768},
                {"name": "projector", "x": 1366, "y": 0, "width": 1024, "height": 768}]})");
            screens.close();
        }
        qputenv("QT_QPA_PLATFORM",
                "offscreen:configfile=" + QFileInfo(screens).fileName().toUtf8());
    }

private slots:
    void theSpeakerHasTheCueTheNextSlideAndAClock()
    {
        openLesson(
            R"({"format":2,"size":4,"title":"Four","notes":[{"text":"a","cue":"<b>Ask</b> them"},{"text":"b"}]})");
        const QRect before = window().geometry();
        press(Qt::Key_F5);
        const auto &speaker = find<SpeakerView>();
        QVERIFY(waitFor([&] { return window().screen()->name() == "projector"; }));
        QVERIFY(speaker.isVisible() && speaker.screen()->name() == "laptop");
        refocus();
        QVERIFY(find<QLabel>("cue").text().isEmpty());
        press(Qt::Key_PageDown);
        QCOMPARE(find<QLabel>("cue").text(), "<b>Ask</b> them");
        QCOMPARE(find<QLabel>("cue").textFormat(), Qt::PlainText);
        QVERIFY(find<QLabel>("clock").text().startsWith("0:"));
        QVERIFY(waitFor([&] { return !find<PictureBox>().picture().isNull(); }));
        if (const QString folder = qEnvironmentVariable("NQUEENS_SCREENSHOTS"); !folder.isEmpty())
            find<SpeakerView>().grab().save(folder + "/speaker.png");

        press(Qt::Key_Escape);
        QVERIFY(window().findChild<SpeakerView *>() == nullptr);
        QVERIFY(waitFor([&] {
            return window().screen()->name() == "laptop" && window().size() == before.size();
        }));
    }
};

QTEST_MAIN(SpeakerTest)
#include "tst_speaker.moc"
