#include "backtracking/playback.h"
#include "features/lessons/lessonstage.h"
#include "show/currentview.h"

#include <QTest>

using namespace nqueens;

class ViewTest final : public QObject
{
    Q_OBJECT

private slots:
    void onlyWellFormedValuesAreTaken()
    {
        const View mine = View().set(setting::theme, "dark").set(setting::attacked, false);
        const View both = mine.overlaid(
            View({{"theme", "print"}, {"attacked", 7}, {"numbering", 0}, {"speed", "max"}}));
        QCOMPARE(both[setting::theme], "dark");
        QVERIFY(!both[setting::attacked]);
        QCOMPARE(both[setting::numbering], Numbering::FromZero);
        QVERIFY(both[setting::speed] == Speed::top());
    }

    void theC64AsAThemeLiesOverTheChosenOne()
    {
        const View c64 =
            View().set(setting::theme, "dark").overlaid(View().set(setting::theme, "c64"));
        QVERIFY(c64[setting::c64] && c64[setting::theme] == "dark");
        QVERIFY(!c64.overlaid(View().set(setting::theme, "light"))[setting::c64]);
    }

    void thePlaybackFollowsTheView()
    {
        LessonStage stage;
        const Playback &playback = stage.playback;
        CurrentView &view = stage.view;
        int speedChanges = 0;
        view.watch({&setting::speed}, this, [&] { ++speedChanges; });
        view.apply(View().set(setting::speed, Speed::of(8)).set(setting::fill, Fill::Columns));
        QVERIFY(playback.options().speed == Speed::of(8) && !playback.convention().byRows());
        view.set(setting::numbering, Numbering::Chess);
        QVERIFY(playback.convention() == Convention(Fill::Columns, Numbering::Chess));
        QCOMPARE(speedChanges, 1);
    }

    void eachPlaceKeepsItsOwnSettings()
    {
        const CurrentView view;
        QVERIFY(view.forSettings().find(setting::fill) && !view.forSettings().find(setting::page));
        QVERIFY(!view.forLesson().find(setting::fill) && view.forLesson().find(setting::page));
        QVERIFY(!view.forLesson().find(setting::isAtWork));
    }
};

QTEST_MAIN(ViewTest)
#include "tst_view.moc"
