#include "features/marking/handedfile.h"
#include "support/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSize>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

using namespace nqueens::test;

// The exported page, worked in a real browser.
class WebPageTest final : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QByteArray page(const QStringList &arguments) const
    {
        const QString file = m_folder.filePath("page.html");
        const Outcome outcome = runProgram(QStringList{"render", "-o", file} + arguments);
        return outcome.status == 0 ? contentOf(file) : outcome.error.toUtf8();
    }

    QByteArray lesson(const QString &name) const
    {
        return page(
            {"--notes", "--puzzle", testSource("../resources/lessons/" + name + ".nqueens")});
    }

    QString domOf(const QString &address) const
    {
        return runTool("chromium", {"--headless", "--no-sandbox", "--disable-gpu",
                                    "--disable-background-networking", "--no-first-run",
                                    "--user-data-dir=" + m_folder.filePath("profile"),
                                    "--virtual-time-budget=60000", "--dump-dom", address});
    }

    // Runs a function of webpage.js in the page, in a frame of this size. Returns what it saw.
    QJsonObject visit(const QByteArray &html, QSize size, const QByteArray &visitor) const
    {
        const QByteArray driver = "<script>" + contentOf(testSource("app/webpage.js")) + "report("
                                  + visitor + ")</script>";
        const QString frame = m_folder.filePath("frame.html");
        store(frame,
              QString("<!DOCTYPE html><meta charset='utf-8'><body><iframe width='%1' height='%3' "
                      "srcdoc=\"%2\"></iframe>")
                  .arg(QString::number(size.width()),
                       QString::fromUtf8(html + driver).toHtmlEscaped(),
                       QString::number(size.height()))
                  .toUtf8());
        const QString shown = domOf(QUrl::fromLocalFile(frame).toString());
        return QJsonDocument::fromJson(
                   QByteArray::fromPercentEncoding(
                       shown.section("<body>", 1).section("</body>", 0, 0).toUtf8()))
            .object();
    }

    static bool lacksBrowser()
    {
        return QStandardPaths::findExecutable("chromium").isEmpty()
               && !qEnvironmentVariableIsSet("NQUEENS_DEMAND_CHROMIUM");
    }

private slots:
    void itIsOneSmallFileThatAsksForNothing()
    {
        const QByteArray html = lesson("2-size-4");
        QVERIFY(html.startsWith("<!DOCTYPE html>") && html.size() < 2'000'000);
        QVERIFY(html.contains("default-src 'none'"));
        const QRegularExpression request("https?:|src=|url\\((?!#)|href=.(?!#|data:)");
        QVERIFY(!QString(html).contains(request));
        QVERIFY(!html.contains("jumps over"));
    }

    void onlyALongGapIsSkippedAndNoCueGetsOut()
    {
        store(m_folder.filePath("far"),
              R"({"format": 2, "size": 8, "notes": [{"step": 1, "text": "a", "cue": "secret"},
        {"step": 10, "text": "b"}, {"step": 9000, "text": "c"}, {"step": 9002, "text": "d"}]})");
        const QByteArray html = page({"--notes", "--puzzle", m_folder.filePath("far")});
        QCOMPARE(html.count("\"label\":"), 10 + 3);
        QVERIFY(html.contains("jumps over 1 long gap, straight to note 3."));
        QVERIFY(!html.contains("secret"));
    }

    void theLessonOnSize8IsSmallEnoughToSend()
    {
        const QByteArray html = lesson("3-first-of-8");
        QCOMPARE(html.count("\"label\":"), 1088);
        QVERIFY2(html.size() < 1'500'000, QByteArray::number(html.size()));
    }

    void onAPhoneAllOfANoteIsInView()
    {
        if (lacksBrowser())
            QSKIP("Chromium is not installed.");
        for (const char *name : {"4-recursion", "methods-2-arc-consistency"}) {
            const QByteArray html = lesson(name);
            for (const QSize size : {QSize(375, 553), QSize(667, 331)}) {
                const QJsonObject seen = visit(html, size, "onAPhone");
                QCOMPARE(seen["outOfView"].toString("none seen"), "");
                QVERIFY(seen["smallestBoard"].toDouble() >= 140
                        && seen["smallestCode"].toDouble() >= 12);
            }
        }
    }

    void aReloadKeepsThePlace()
    {
        if (lacksBrowser())
            QSKIP("Chromium is not installed.");
        const QString file = m_folder.filePath("placed.html");
        store(file, page({"6", "--steps", "0-20"})
                        + "<script>actions.forward(); document.title = location.hash</script>");
        const QString shown = domOf(QUrl::fromLocalFile(file).toString() + "#7");
        QVERIFY(shown.contains(">Step 8</p>") && shown.contains("<title>#8</title>"));
    }

    void aLessonStepsAndPlaysAtPhoneWidth()
    {
        if (lacksBrowser())
            QSKIP("Chromium is not installed.");
        const QJsonArray notes{QJsonObject{{"step", 0}, {"text", "</script><!-- <img src=x> & é"}},
                               QJsonObject{{"step", 9}, {"text", "Stuck."}},
                               QJsonObject{{"step", 35}, {"text", QString(200, 'w')}}};
        const QJsonObject written{{"format", 1},
                                  {"size", 4},
                                  {"title", "<b>@data@</b>"},
                                  {"view", QJsonObject{{"panes", QJsonArray{"tree"}}}},
                                  {"notes", notes}};
        store(m_folder.filePath("lesson"), QJsonDocument(written).toJson());
        const QJsonObject seen = visit(page({"--notes", "--puzzle", m_folder.filePath("lesson")}),
                                       {320, 700}, "throughLesson");
        QCOMPARE(seen["title"].toString(), "<b>@data@</b>");
        QCOMPARE(seen["first"].toString(), "</script><!-- <img src=x> & é");
        QCOMPARE(seen["stepped"].toString(), "Step 2 Row 2, column 1 is attacked.");
        QCOMPARE(seen["played"].toString(), "Note 2 of 3, at step 9 Stuck.");
        QVERIFY(seen["last"].toString().startsWith("Solution 1"));
        QCOMPARE(seen["shift"].toDouble(-1), 0);
        QCOMPARE(seen["drawn"].toInt(), 2);
        QCOMPARE(seen["overflow"].toInt(-1), 0);
        QCOMPARE(seen["reachable"].toInt(), 6);
        QCOMPARE(seen["back"].toString(), "Stuck.");
    }

    void aRangePlaysToItsEnd()
    {
        if (lacksBrowser())
            QSKIP("Chromium is not installed.");
        const QJsonObject seen =
            visit(page({"6", "--steps", "5-20", "--pane", "code"}), {1280, 700}, "throughRange");
        QCOMPARE(seen["start"].toString(), "Step 5");
        QCOMPARE(seen["end"].toString(), "Step 20");
        QCOMPARE(seen["scroll"].toInt(-1), 0);
        QCOMPARE(seen["home"].toString(), "Step 5");
        QCOMPARE(seen["afterSpeed"].toString(), "Step 6");
    }
};

QTEST_GUILESS_MAIN(WebPageTest)
#include "tst_webpage.moc"
