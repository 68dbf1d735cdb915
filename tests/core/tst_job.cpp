#include "core/failure.h"
#include "core/job.h"

#include <QSignalSpy>
#include <QTest>

#include <latch>

using namespace nqueens;

// Also runs under the thread sanitizer.
class JobTest final : public QObject
{
    Q_OBJECT

    static void runUntilCancelled(const Task &task)
    {
        while (true) {
            task.report(0.25);
            std::this_thread::yield();
        }
    }

private slots:
    void theResultArrivesOnTheCallersThread()
    {
        Job job;
        std::thread::id worker;
        std::thread::id receiver;
        job.start([](const Task &) { return std::this_thread::get_id(); },
                  [&](std::thread::id id) {
                      worker = id;
                      receiver = std::this_thread::get_id();
                  });
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(receiver == std::this_thread::get_id() && worker != receiver);
    }

    void newWorkReplacesTheOld()
    {
        Job job;
        QList<int> results;
        for (int number = 1; number <= 20; ++number)
            job.start([number](const Task &) { return number; }, [&](int got) { results << got; });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QList{20});
    }

    void whatTheWorkOwnsIsReleasedOnTheCallersThread()
    {
        std::thread::id releaser;
        Job job;
        job.start(
            [owned = std::shared_ptr<void>(
                 nullptr, [&](void *) { releaser = std::this_thread::get_id(); })](const Task &) {},
            [] {});
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(releaser == std::this_thread::get_id());
    }

    // On Windows, a thread that ended before its start had returned could not be joined.
    void workThatEndsAtOnceIsStillJoined()
    {
        constexpr int jobs = 2000;
        std::atomic<int> ran = 0;
        for (int started = 0; started < jobs; ++started)
            Job().start([&](const Task &) { ++ran; }, [] {});
        QCOMPARE(ran.load(), jobs);
    }

    void cancellingReturnsWhileTheWorkIsStuck()
    {
        std::latch stuck(1);
        Job job;
        job.start([&](const Task &) { stuck.wait(); },
                  [] { QFAIL("Cancelled work was delivered."); });
        job.cancel();
        const bool isRunning = job.isRunning();
        stuck.count_down();
        QVERIFY(!isRunning);
    }

    void interruptingTellsWhetherItWasInTime()
    {
        Job job;
        const QSignalSpy interrupted(&job, &Job::interrupted);
        int done = 0;
        job.start(runUntilCancelled, [&] { ++done; });
        QTRY_COMPARE(job.progress(), 0.25);
        job.interrupt();
        QTRY_COMPARE(interrupted.size(), 1);
        job.start([](const Task &) {}, [&] { ++done; });
        job.interrupt();
        QTRY_COMPARE(done, 1);
        QCOMPARE(interrupted.size(), 1);
    }

    void aFailureIsReportedWithItsCause()
    {
        Job job;
        QSignalSpy failed(&job, &Job::failed);
        job.start([](const Task &) { throw Failure("The disk is full."); }, [] {});
        QVERIFY(failed.wait());
        QCOMPARE(failed.first().first(), "The disk is full.");
    }

    void destroyingItStopsTheWork()
    {
        const auto owned = std::make_shared<int>();
        {
            Job job;
            job.start([owned](const Task &task) { runUntilCancelled(task); }, [] {});
        }
        QCOMPARE(owned.use_count(), 1);
    }
};

QTEST_GUILESS_MAIN(JobTest)
#include "tst_job.moc"
