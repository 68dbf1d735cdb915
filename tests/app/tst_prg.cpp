#include "features/c64/programs.h"
#include "support/program.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class PrgTest final : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { QVERIFY(QDir::setCurrent(m_folder.emplace().path())); }
    void cleanup() { QVERIFY(QDir::setCurrent(QDir::tempPath())); }

    void itWritesTheMachineCode()
    {
        const Outcome outcome = runProgram("prg -o queens.prg");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out + outcome.error, "");
        QVERIFY(contentOf("queens.prg").startsWith("\x01\x08"));
        QCOMPARE(contentOf("queens.prg"), contentOf(testSource("../resources/c64/queens.prg")));
    }

    void itWritesTheBasicProgram()
    {
        store("QUEENS.PRG", QByteArray(9000, 'x'));
        QCOMPARE(runProgram("prg --basic -o QUEENS.PRG").status, 0);
        QVERIFY(contentOf("QUEENS.PRG").contains("\x85 \"BOARD SIZE"));
        QCOMPARE(contentOf("QUEENS.PRG"), basicProgram());
    }

    void badUsageWritesNothing()
    {
        for (const auto &[command, cause] : {std::pair("prg", "ends in .prg"),
                                             {"prg --basic -o queens.bas", "ends in .prg"},
                                             {"prg 8 -o queens.prg", "asks for the size"},
                                             {"prg queens.prg", "with -o"},
                                             {"prg --size 8 -o queens.prg", "--basic"}}) {
            const Outcome outcome = runProgram(command);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.error.contains(cause), qPrintable(outcome.error));
            QCOMPARE(outcome.out, "");
        }
        QVERIFY(QDir().isEmpty());
    }

    void aFileThatCannotBeWrittenIsNamed()
    {
        const Outcome outcome = runProgram("prg -o missing/queens.prg");
        QCOMPARE(outcome.status, 3);
        QVERIFY(outcome.error.contains("queens.prg"));
    }

    void theHelpNamesIt()
    {
        QVERIFY(runProgram("--help").out.contains("nqueens prg"));
        QVERIFY(runProgram("prg --help").out.contains("--basic"));
        QVERIFY(runProgram("prg --help --language de").out.contains("BASIC-Programm"));
    }
};

QTEST_GUILESS_MAIN(PrgTest)
#include "tst_prg.moc"
