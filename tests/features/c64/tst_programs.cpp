#include "features/c64/programs.h"
#include "support/program.h"
#include "support/published.h"
#include "support/sim65.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

#define NEEDS_CC65()                                                                               \
    if (!m_machine)                                                                                \
    QSKIP("cc65 is not installed.")

class ProgramsTest final : public QObject
{
    Q_OBJECT

    static constexpr char runStop = 3;
    std::optional<Sim65> m_machine;

    static QString countLine(int size)
    {
        return QString("SOLUTIONS %1").arg(publishedSolutions[size]);
    }

    static void addSizes(int largest)
    {
        QTest::addColumn<int>("size");
        for (int size = 4; size <= largest; ++size)
            QTest::addRow("%d", size) << size;
    }

    // What BASIC and the KERNAL would find changed.
    static QStringList damageOf(const MachineRun &run)
    {
        if (!run.hasReturned)
            return {"no return"};
        constexpr int keysWaiting = 0xC6;
        QStringList damage;
        // The zero page, the system's variables, the program itself, and the video chip.
        for (const auto &[first, end] : {std::pair(0, 0x100),
                                         {0x200, 0x400},
                                         {0x7FF, 0x7FF + int(machineCodeProgram().size())},
                                         {0xD000, 0xD030}}) {
            for (int at = first; at < end; ++at) {
                if (run.memoryAfter[at] != (at == keysWaiting ? '\0' : run.memoryBefore[at]))
                    damage << QString::number(at, 16);
            }
        }
        return damage;
    }

    // Q is a queen and x an attacked square, by the top left character of each.
    static QString boardOf(const MachineRun &run, int size)
    {
        const int corner = 0x401 + 41 * (12 - size);
        const QHash<int, char> signs{{0x1C, 'Q'}, {0x24, 'x'}, {0x20, '.'}};
        QStringList rows(size);
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column)
                rows[row] += QLatin1Char(
                    signs.value(run.memoryAfter[corner + 80 * row + 2 * column] & 0x3F, '?'));
        }
        return rows.join(' ');
    }

    MachineRun watchFor(int size, int jiffies) const
    {
        return m_machine->run(
            {.keys = QByteArray::number(size) + "\rW" + QByteArray(jiffies, '\0') + runStop});
    }

    // That dialect has no screen to POKE, and wants each FOR and NEXT on a line of its own.
    static QString forBywaterBasic(QString listing)
    {
        listing.replace(QRegularExpression("POKE ([^,]*),"), R"(M(\1)=)");
        QString program = "1 DIM M(2023)\n";
        for (const QString &line : listing.split('\n', Qt::SkipEmptyParts)) {
            int number = line.section(' ', 0, 0).toInt();
            const QString text = line.section(' ', 1);
            const bool staysWhole = text.startsWith("IF") || text.startsWith("REM");
            for (const QString &statement : staysWhole ? QStringList(text) : text.split(':'))
                program += QString::number(number++) + ' ' + statement + '\n';
        }
        return program;
    }

private slots:
    void initTestCase()
    {
        if (Sim65::isInstalled() || qEnvironmentVariableIsSet("NQUEENS_DEMAND_CC65"))
            m_machine.emplace(testSource(".."), machineCodeProgram());
    }

    void theSourceGivesTheCommittedFile()
    {
        NEEDS_CC65();
        QVERIFY2(m_machine->assembled() == machineCodeProgram(),
                 "Assemble queens.s again, as its first lines say.");
    }

    void flatOutItFindsThePublishedCount_data() { addSizes(12); }
    void flatOutItFindsThePublishedCount()
    {
        NEEDS_CC65();
        QFETCH(int, size);
        const MachineRun run = m_machine->run({.keys = QByteArray::number(size) + "\rF"});
        QCOMPARE(damageOf(run), QStringList());
        QCOMPARE(run.lines.last(3), QStringList({countLine(size), "CYCLES 0", "SECONDS 0.0000"}));
    }

    void watchedItFindsThePublishedCount_data() { addSizes(9); }
    void watchedItFindsThePublishedCount()
    {
        NEEDS_CC65();
        QFETCH(int, size);
        const MachineRun run = m_machine->run({.keys = QByteArray::number(size) + "\rW++++++"});
        QCOMPARE(damageOf(run), QStringList());
        QCOMPARE(run.lines.last(2).first(), countLine(size));
        QCOMPARE(boardOf(run, size), QStringList(size, QString(size, '.')).join(' '));
    }

    void theBoardShowsEachStep()
    {
        NEEDS_CC65();
        constexpr int keysReadInAStep = 13;
        const QStringList boards{"Q... xx.. x.x. x..x", "Q... xxQ. xxxx x.xx",
                                 "Q... xx.. x.x. x..x", "Q... xx.Q x.xx xx.x"};
        for (int step = 0; step < boards.size(); ++step)
            QCOMPARE(boardOf(watchFor(4, step * keysReadInAStep), 4), boards[step]);

        const MachineRun solved = watchFor(4, 12 * keysReadInAStep);
        QCOMPARE(boardOf(solved, 4), ".Q.. xxxQ Qxxx xxQx");
        QVERIFY(solved.lines.contains("SOLUTIONS 1"));
        // A diagonal that leaves the largest board must not come back at the other side.
        QVERIFY(boardOf(watchFor(12, keysReadInAStep), 12).endsWith("x.x.......xx x.x........x"));
    }

    void minusSlowsTheSearchDown()
    {
        NEEDS_CC65();
        const auto seconds = [&](const QByteArray &keys) {
            return m_machine->run({.keys = "4\rW" + keys}).lines.last().section(' ', 1).toDouble();
        };
        QVERIFY(seconds("+") > 0);
        QVERIFY(seconds("") > 1.5 * seconds("+"));
        QVERIFY(seconds("-") > 1.5 * seconds(""));
        QCOMPARE(seconds("-----"), seconds("--"));
    }

    void theTimeFollowsTheMachinesClock()
    {
        NEEDS_CC65();
        const auto shown = [&](quint32 cycles, bool isPal) {
            return m_machine->run({.keys = "4\rF", .isPal = isPal, .timerCycles = cycles})
                .lines.last(2)
                .join(", ");
        };
        QCOMPARE(shown(50'000, false), "CYCLES 50000, SECONDS 0.0488");
        QCOMPARE(shown(50'000, true), "CYCLES 50000, SECONDS 0.0507");
        QCOMPARE(shown(102'272'700, false), "CYCLES 102272700, SECONDS 100.0000");
        QCOMPARE(shown(98'524'799, true), "CYCLES 98524799, SECONDS 99.9999");
    }

    void runStopReturnsToBasicFromAnywhere()
    {
        NEEDS_CC65();
        for (const QByteArray keys : {"", "1", "8\r", "8\rW", "12\rW++++"}) {
            const MachineRun run = m_machine->run({.keys = keys + runStop});
            QCOMPARE(damageOf(run), QStringList());
            QCOMPARE(run.lines.last(), "STOPPED.");
        }
        for (const QByteArray size : {"9", "12"}) {
            const MachineRun run = m_machine->run({.keys = size + "\rF", .holdsStop = true});
            QCOMPARE(damageOf(run), QStringList());
            QCOMPARE(run.lines.last(), "STOPPED.");
            QVERIFY(run.lines.contains("SOLUTIONS 0"));
        }
    }

    void aBadSizeIsAskedForAgain()
    {
        NEEDS_CC65();
        for (const QByteArray typed : {"", "0", "3", "13", "20", "104", "264", "-5", "4.5", "X",
                                       ":", "1/", "8Q", "44444444444444444444"}) {
            const MachineRun run = m_machine->run({.keys = typed + "\r6\rF"});
            QCOMPARE(damageOf(run), QStringList());
            QVERIFY2(run.lines.count("TYPE A NUMBER FROM 4 TO 12.") == 1, typed);
            QVERIFY2(run.lines.contains(countLine(6)), typed);
        }
    }

    void deleteWorksAndStrayKeysDoNothing()
    {
        NEEDS_CC65();
        const MachineRun run = m_machine->run({.keys = "\024\02419\024\223\"0\rX\r8F"});
        QCOMPARE(run.lines.value(1), "BOARD SIZE (4-12)? 10");
        QVERIFY(run.lines.contains("W OR F? F") && run.lines.contains(countLine(10)));
    }

    void theSecondsAreThoseOfTheCycles_data() { addSizes(12); }
    void theSecondsAreThoseOfTheCycles()
    {
        NEEDS_CC65();
        QFETCH(int, size);
        QCOMPARE(qRound64(machineCodeSeconds(size).value_or(0) * 1'022'727),
                 m_machine->searchCycles(size));
    }

    void itKeepsItsSpeed()
    {
        NEEDS_CC65();
        QVERIFY(m_machine->searchCycles(8) <= 50'000);
        QVERIFY(m_machine->searchCycles(10) <= 1'500'000);
    }

    void otherSizesHaveNoTime()
    {
        for (const int size : {-1, 0, 3, 13})
            QVERIFY(!machineCodeSeconds(size));
    }

    void theBasicProgramFindsThePublishedCount_data() { addSizes(7); }
    void theBasicProgramFindsThePublishedCount()
    {
        if (QStandardPaths::findExecutable("bwbasic").isEmpty()
            && !qEnvironmentVariableIsSet("NQUEENS_ALL_LISTINGS"))
            QSKIP("bwbasic is not installed.");
        QFETCH(int, size);
        const QTemporaryDir folder;
        store(folder.filePath("queens.bas"), forBywaterBasic(basicListing()).toLatin1());
        QProcess basic;
        basic.start("bwbasic", {folder.filePath("queens.bas")});
        basic.write("3\n13\n4.5\n" + QByteArray::number(size) + '\n');
        const QString printed = QString::fromLatin1(finish(basic).out);
        QCOMPARE(printed.count("BOARD SIZE"), 4);
        QCOMPARE(QRegularExpression(R"((\d+) *SOLUTIONS IN)").match(printed).captured(1),
                 QString::number(publishedSolutions[size]));
    }

    void theListingFitsTheScreen()
    {
        const QStringList lines = basicListing().split('\n', Qt::SkipEmptyParts);
        QVERIFY(!lines.isEmpty() && lines.size() <= 40);
        for (const QString &line : lines)
            QVERIFY2(line.size() < 40, qPrintable(line));
        QVERIFY(basicProgram().startsWith("\x01\x08"));
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "tst_programs.moc"
