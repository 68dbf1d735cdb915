#include "features/follow/followpage.h"
#include "features/lessons/contents.h"
#include "output/export.h"
#include "support/program.h"
#include "support/windowtest.h"

using namespace nqueens;
using namespace nqueens::test;

class FollowExportTest final : public WindowTest
{
    Q_OBJECT

    static constexpr const char *readyLesson = ":/lessons/yours-1-find-the-bug.nqueens";

private slots:
    void theReadyRunsAreWhatTheirProgramsPrint()
    {
#ifdef Q_OS_WIN
        QSKIP("It needs Python.");
#endif
        int programs = 0;
        for (const Note &note : readLessonFile(readyLesson).notes) {
            if (const std::optional<KeptOutput> kept = note.view.find(setting::followed)) {
                QCOMPARE(QString::fromUtf8(runTool("python3", {"-c", kept->code})), kept->output);
                ++programs;
            }
        }
        QCOMPARE(programs, 4);
    }

    void aLessonExportsWithNoWindow()
    {
        QCOMPARE(runProgram({"render", "--puzzle", readyLesson, "--notes", "-o", path("bugs.html")})
                     .status,
                 0);
        const QByteArray page = contentOf(path("bugs.html"));
        QVERIFY(page.contains("is safe, but it was never tried") && page.contains("queens.pop"));
    }

    void everyFormatIsWrittenAndTheOutputStaysText()
    {
        auto &page = find<FollowPage>();
        const KeptOutput kept{.output = "<injected>\x01\n[0]\n[0, 1]\n[0, 1, 3]\n",
                              .name = "<injected>"};
        stage().view.apply(
            View().set(setting::page, setting::followPage).set(setting::followed, kept));
        QVERIFY(waitFor([&] { return page.player().isReady(); }));
        const ExportSource source = page.exports().sources.last();
        QCOMPARE(source.key, "finding");
        for (const Format &format : formatsFor(source)) {
            ExportRequest request = source.request;
            request.format = format;
            if (!format.is(PictureFormat::Latex))
                request.view.set(setting::panes, {"tree"});
            const QString file = path("finding." + format.suffix);
            runExport(request, file, {});
            const QByteArray written = contentOf(file);
            QVERIFY2(written.size() > 200, qPrintable(format.key));
            if (format.is(PictureFormat::Svg) || format.is(PictureFormat::Html))
                QVERIFY(!written.contains("<injected"));
            if (format.is(PictureFormat::Html))
                QVERIFY(written.contains("but it is kept") && written.contains("&lt;injected"));
        }
    }
};

QTEST_MAIN(FollowExportTest)
#include "tst_followexport.moc"
