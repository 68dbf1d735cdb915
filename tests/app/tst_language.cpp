#include "answers/tokens.h"
#include "features/marking/handedfile.h"
#include "features/marking/zipfile.h"
#include "support/program.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class LanguageTest final : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static Outcome runUnder(const QString &locale, const QString &commandLine)
    {
        return runProgram(commandLine.split(' '),
                          QString("export LC_ALL=%1.UTF-8 LANGUAGE=%1").arg(locale));
    }

    static QString textOf(const QString &pdf)
    {
        return QString::fromUtf8(runTool("pdftotext", {pdf, "-"}));
    }

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        store("1.txt", "2 4 1 3\n1 3 4 2\n");
        store("0.zip", zipOf({{"1/1", contentOf("1.txt")}}));
    }

    void commandsStayEnglishUnderAnyLocale()
    {
        for (const QString command : {"--help", "solve 0", "solve 4", "stats 4", "trace 4",
                                      "check 1.txt --all", "compare 4"}) {
            const Outcome english = runUnder("C", command);
            for (const QString locale : {"de_DE", "es_ES", "zh_CN"}) {
                const Outcome outcome = runUnder(locale, command);
                QCOMPARE(outcome.out, english.out);
                QCOMPARE(outcome.error, english.error);
            }
        }
    }

    void messagesFollowTheOptionButDataDoesNot()
    {
        QVERIFY(runProgram("check 1.txt --language de").out.contains("Zeile"));
        QVERIFY(runProgram("solve 0 --language es").error.contains("tamaño"));
        QVERIFY(runProgram("--help --language de").out.contains("Fenster"));
        for (const QString command :
             {"solve 6 --format csv", "trace 4 --format jsonl", "stats 9 --format json", "count 12",
              "compare 8 --format csv", "repair 8 --format json"}) {
            QCOMPARE(runProgram((command + " --language de").split(' ')).out,
                     runProgram(command.split(' ')).out);
        }
        const auto header = [](const char *command) {
            return runProgram(command).out.split('\n').first();
        };
        QCOMPARE(header("mark 0.zip --size 4 --any --format csv --language zh"),
                 header("mark 0.zip --size 4 --any --format csv"));
    }

    void anUnknownLanguageIsRefusedWithTheKnownOnes()
    {
        for (const char *command : {"solve 4 --language fr", "--language klingon"}) {
            const Outcome outcome = runProgram(command);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.error.contains("en, de, es, zh_CN"), qPrintable(outcome.error));
        }
    }

    void chineseDocumentsHaveTheirGlyphsAndNoEnglish_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("worksheet") << "worksheet 6 --kind trace,tree,complete,strike";
        QTest::newRow("slides") << "render --puzzle :/lessons/2-size-4.nqueens --notes";
        QTest::newRow("steps") << "render 4 --steps 1-6 --pane tree";
        QTest::newRow("tree") << "render 4 --tree";
    }

    void chineseDocumentsHaveTheirGlyphsAndNoEnglish()
    {
        QFETCH(QString, command);
        const Outcome outcome = runProgram((command + " --language zh_CN -o a.pdf").split(' '));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.error));
        const QString text = textOf("a.pdf");
        QVERIFY2(text.contains("皇后"), qPrintable(text));
        QVERIFY2(!text.contains(QRegularExpression(R"(\b[a-z]{3,}\b)")), qPrintable(text));
    }

    void feedbackAndWebPagesAreTranslated()
    {
        QVERIFY(runProgram("render 4 --steps 1-3 --language zh_CN -o a.html").status == 0);
        QVERIFY(contentOf("a.html").contains(R"(<html lang="zh-CN")"));
        runProgram("mark 0.zip --size 4 --any --feedback f.zip --language es");
        runTool("python3", {"-m", "zipfile", "-e", "f.zip", "f"});
        const QString text = textOf("f/1/" + QDir("f/1").entryList({"*.pdf"}).value(0));
        QVERIFY2(text.contains("reinas") && !text.contains("queen"), qPrintable(text));
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "tst_language.moc"
