#include "support/program.h"
#include "support/windowtest.h"
#include "widgets/descriptionrelay.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QSpinBox>

using namespace nqueens;
using namespace nqueens::test;

// What Windows and macOS ask of the window, and Linux does not.
class SystemsTest final : public WindowTest
{
    Q_OBJECT

private slots:
    void finderOpensALesson()
    {
        store(path("six.nqueens"), R"({"format": 1, "size": 6})");
        QFileOpenEvent request(path("six.nqueens"));
        QCoreApplication::sendEvent(qApp, &request);
        QVERIFY(waitFor([this] { return find<QSpinBox>("size").value() == 6; }));
    }

    void onlyTheStepThatStaysIsRelayed()
    {
        QStringList heard;
        DescriptionRelay relay([&](QWidget &, const QString &text) { heard << text; }, nullptr);
        QAccessible::setActive(true);
        press(Qt::Key_Right, {}, 3);
        QVERIFY(waitFor([&] { return !heard.isEmpty(); }));
        const QString third = sentence();

        find<QSpinBox>("size").setFocus();
        playback().stepForward();
        QVERIFY(waitFor([&] { return heard.size() > 1; }));
        QCOMPARE(heard, (QStringList{third, sentence()}));
        QAccessible::setActive(false);
    }

#ifdef Q_OS_WIN
    void aStepIsAnAnnouncement()
    {
        static QString announced;
        QAccessible::installUpdateHandler([](QAccessibleEvent *event) {
            if (event->type() == QAccessible::Announcement)
                announced = static_cast<QAccessibleAnnouncementEvent *>(event)->message();
        });
        QAccessible::setActive(true);
        press(Qt::Key_Right);
        QVERIFY(waitFor([this] { return announced == sentence(); }));
        QAccessible::installUpdateHandler(nullptr);
    }
#endif
};

QTEST_MAIN(SystemsTest)
#include "tst_systems.moc"
