#include "features/marking/handedfile.h"
#include "support/posix.h"
#include "support/program.h"
#include "support/reference.h"

#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace nqueens;
using namespace nqueens::test;

// Every kind of file, read back by something other than what wrote it.
class RenderTest final : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString &name) const { return m_folder->filePath(name); }
    QStringList files() const
    {
        return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden | QDir::System);
    }

    Outcome write(const QString &command, const QString &name,
                  const QString &shellPrefix = {}) const
    {
        return runProgram(command.split(' ') + QStringList{"-o", path(name)}, shellPrefix);
    }

    // For a picture that is nothing but a light board: the rows with a dark figure in them.
    static Queens queensIn(const QImage &picture, int size)
    {
        const double margin = picture.width() * 0.02;
        const double side = (picture.width() - 2 * margin) / size;
        Queens queens;
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                if (qGray(picture.pixel(int(margin + (column + 0.5) * side),
                                        int(margin + (row + 0.55) * side)))
                    < 50)
                    queens.push(column);
            }
        }
        return queens;
    }

    static QString pdfText(const QString &file)
    {
        return runTool("pdftotext", {"-layout", file, "-"});
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aBoardIsTheSameInEveryPictureFormat()
    {
        const Queens expected = referenceSolutions(Puzzle(8))[36];
        const QString command = "render 8 --solution 37 --no-coordinates --no-sentence --width 600";
        for (const char *name : {"b.png", "b.svg", "b.pdf", "b.gif"}) {
            const Outcome outcome = write(command, name);
            QCOMPARE(outcome.error, "");
            QCOMPARE(outcome.status, 0);
        }
        QCOMPARE(QImage(path("b.png")).width(), 600);
        QVERIFY(queensIn(QImage(path("b.png")), 8) == expected);
        QVERIFY(queensIn(QImage(path("b.gif")), 8) == expected);
        QVERIFY(queensIn(QImage::fromData(runTool("pdftoppm", {"-png", path("b.pdf")})), 8)
                == expected);
        QImage drawing(600, 600, QImage::Format_RGB32);
        QPainter painter(&drawing);
        QSvgRenderer(path("b.svg")).render(&painter);
        QVERIFY(queensIn(drawing, 8) == expected);
    }

    void drawingsHoldNoBitmaps()
    {
        for (const QString theme : {"light", "dark", "contrast", "c64", "print"}) {
            QCOMPARE(write("render 8 --step 1309 --theme " + theme, "b.svg").status, 0);
            QCOMPARE(write("render 8 --step 1309 --theme " + theme, "b.pdf").status, 0);
            QVERIFY(QSvgRenderer(path("b.svg")).isValid());
            QVERIFY(!contentOf(path("b.svg")).contains("<image"));
            QCOMPARE(runTool("pdfimages", {"-list", path("b.pdf")}).count('\n'), 2);
        }
    }

    void thePrintThemeHasNoColour()
    {
        QCOMPARE(write("render 8 --steps 1080-1090 --layout sheet --theme print", "b.png").status,
                 0);
        QVERIFY(QImage(path("b.png")).allGray());
    }

    void slidesHaveOneStepAndItsSentenceEach()
    {
        QCOMPARE(write("render 4 --steps 33-35", "s.pdf").status, 0);
        const QStringList pages = pdfText(path("s.pdf")).split('\f');
        QCOMPARE(pages.size(), 4);
        QVERIFY2(pages[0].contains("Step 33") && pages[0].contains("Row 4, column 2 is attacked."),
                 qPrintable(pages[0]));
        QVERIFY(pages[2].contains("Solution 1"));
    }

    void contactSheetsHoldEverySolutionOnLocalPaper()
    {
        QCOMPARE(write("render 8 --solutions 1-92", "us.pdf", "export LC_ALL=en_US.UTF-8").status,
                 0);
        QCOMPARE(write("render 8 --solutions 1-92", "de.pdf", "export LC_ALL=de_DE.UTF-8").status,
                 0);
        const QString text = pdfText(path("de.pdf")).remove(' ');
        for (const QByteArray &line : runProgram("solve 8").out.trimmed().split('\n'))
            QVERIFY2(text.contains(QString(line).remove(' ')), line);
        NEEDS_POSIX("LC_ALL to choose the paper by");
        QVERIFY(runTool("pdfinfo", {path("us.pdf")}).contains("(letter)"));
        QVERIFY(runTool("pdfinfo", {path("de.pdf")}).contains("(A4)"));
    }

    void aRangeOfStepsBecomesNumberedFiles()
    {
        QCOMPARE(
            write("render 4 --steps 9-11 --no-coordinates --no-sentence --width 300", "шаг.png")
                .status,
            0);
        QCOMPARE(files(), (QStringList{"шаг-09.png", "шаг-10.png", "шаг-11.png"}));
        QVERIFY(queensIn(QImage(path("шаг-11.png")), 4) == (Queens{0, 3}));
    }

    void theTreeIsDrawnWholeOrSoFar()
    {
        QCOMPARE(write("render 6 --tree", "t.pdf").status, 0);
        QVERIFY(pdfText(path("t.pdf")).contains("Nodes: 153. Solutions: 4."));
        QCOMPARE(write("render 32 --tree --step 5000", "t.svg").status, 0);
        QVERIFY(contentOf(path("t.svg")).contains("at step 5,000"));
        QCOMPARE(write("render 12 --tree --theme print", "t.png").status, 0);
        QVERIFY(QImage(path("t.png")).height() > 100);
        QCOMPARE(write("render 19 --tree", "u.png").status, 2);
    }

    void anAnimationLoopsAtItsSpeed()
    {
        QCOMPARE(
            write("render 4 --steps 1-34 --speed 2 --no-coordinates --no-sentence", "a.gif").status,
            0);
        QImageReader reader(path("a.gif"));
        QCOMPARE(reader.loopCount(), -1);
        QVERIFY(reader.imageCount() > 3 * 34);
        QImage last;
        int milliseconds = 0;
        for (int frame = reader.imageCount(); frame > 0; --frame) {
            last = reader.read();
            milliseconds += reader.nextImageDelay();
        }
        QCOMPARE(milliseconds, 34 * 500 + 1500);
        QVERIFY(queensIn(last, 4) == (Queens{1, 3, 0, 2}));
    }

    void absurdRequestsAreRefusedWithTheirLimit_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("limit");
        QTest::newRow("render 32 --steps 1-1000000") << "a.gif" << "2,000";
        QTest::newRow("render 8 --step 1 --width 100000") << "a.png" << "8192";
        QTest::newRow("render 32 --solutions 1-1000000") << "a.pdf" << "20,000";
        QTest::newRow("render 8 --steps 1-9 --speed max") << "a.gif" << "50";
        QTest::newRow("render 8 --solution 93") << "a.svg" << "92";
        QTest::newRow("render 8 --steps 9-3") << "a.svg" << "from 9";
        QTest::newRow("render 8 --step 1") << "a.bmp" << ".png";
        QTest::newRow("render 8") << "a.png" << "--step";
    }

    void absurdRequestsAreRefusedWithTheirLimit()
    {
        QFETCH(QString, name);
        QFETCH(QString, limit);
        const Outcome outcome = write(QTest::currentDataTag(), name);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.error.contains(limit), qPrintable(outcome.error));
        QCOMPARE(files(), QStringList());
    }

    void aFailedWriteLeavesTheOldFile_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("a.csv") << "solve 8";
        QTest::newRow("a.json") << "solve 10";
        QTest::newRow("a.jsonl") << "trace 8";
        QTest::newRow("a.txt") << "solve 8 --format c64";
        for (const char *name : {"a.png", "a.svg", "a.pdf", "a.gif"})
            QTest::newRow(name) << "render 8 --steps 1-5 --layout sheet";
        QTest::newRow("numbered.png") << "render 8 --steps 1-5";
        QTest::newRow("numbered.svg") << "render 8 --steps 1-5";
        QTest::newRow("sheets.pdf") << "worksheet 8 --kind trace";
    }

    void aFailedWriteLeavesTheOldFile()
    {
        NEEDS_POSIX("a limit on a file's size");
        QFETCH(QString, command);
        const QString name = QTest::currentDataTag();
        store(path(name), "old");
        const Outcome outcome = write(command, name, "ulimit -f 1");
        QCOMPARE(outcome.status, 3);
        QVERIFY2(outcome.error.contains("too large") && outcome.error.count('\n') == 1,
                 qPrintable(outcome.error));
        QCOMPARE(contentOf(path(name)), "old");
        QCOMPARE(files(), QStringList(name));
    }

    void aFailedSeriesReplacesNoneOfItsFiles()
    {
        store(path("n-1.png"), "old");
        QVERIFY(QDir(path("")).mkdir("n-3.png"));
        const Outcome outcome = write("render 4 --steps 1-3", "n.png");
        QCOMPARE(outcome.status, 3);
        QVERIFY2(outcome.error.contains("n-3.png"), qPrintable(outcome.error));
        QCOMPARE(contentOf(path("n-1.png")), "old");
        QCOMPARE(QDir(path("")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"n-1.png", "n-3.png"}));
    }

    void aMissingFolderIsNamed()
    {
        const Outcome outcome = write("stats 4", "nowhere/a.json");
        QCOMPARE(outcome.status, 3);
        QVERIFY2(outcome.error.contains(QDir::toNativeSeparators("nowhere/a.json"))
                     && saysNotFound(outcome.error),
                 qPrintable(outcome.error));
    }

    void interruptingLeavesTheOldFile()
    {
        NEEDS_POSIX("signals");
        store(path("a.csv"), "old");
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        startProgram(process, {"solve", "24", "-o", path("a.csv")});
        QVERIFY(process.waitForReadyRead(120'000));
#ifdef Q_OS_UNIX
        ::kill(static_cast<pid_t>(process.processId()), SIGINT);
#endif
        QVERIFY(finish(process).status != 0);
        QCOMPARE(process.state(), QProcess::NotRunning);
        QCOMPARE(contentOf(path("a.csv")), "old");
        QCOMPARE(files(), QStringList("a.csv"));
    }

    void linksAndPipesStayWhatTheyAre()
    {
        NEEDS_POSIX("such links and named pipes");
        store(path("real.txt"), "old");
        QVERIFY(QFile::link(path("real.txt"), path("link.txt")));
        QCOMPARE(write("solve 1", "link.txt").status, 0);
        QVERIFY(QFileInfo(path("link.txt")).isSymLink());
        QCOMPARE(contentOf(path("real.txt")), "[1]\n");

        QVERIFY(QFile::link(path("link.txt"), path("n-1.svg")));
        QCOMPARE(write("render 4 --steps 1-2", "n.svg").status, 0);
        QVERIFY(QFileInfo(path("link.txt")).isSymLink()
                && contentOf(path("real.txt")).contains("<svg"));

        runTool("mkfifo", {path("pipe")});
        QProcess reader;
        reader.start("cat", {path("pipe")});
        QCOMPARE(write("solve 1", "pipe").status, 0);
        QCOMPARE(finish(reader).out, "[1]\n");
        QVERIFY(QFileInfo::exists(path("pipe")) && !QFileInfo(path("pipe")).isFile());
    }
};

QTEST_MAIN(RenderTest)
#include "tst_render.moc"
