#include "support/program.h"

#include <QImage>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens::test;

// Boards for a paper or a wall.
class TakingAwayTest final : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path(const QString &name) const { return m_folder.filePath(name); }

    Outcome render(const QString &options, const QString &name) const
    {
        return runProgram(QStringList{"render", "-o", path(name)} + options.split(' '));
    }

private slots:
    void aPosterIsOnePageOfItsPaper()
    {
        QCOMPARE(render("8 --solutions 1-92 --layout poster --paper a3", "a.pdf").status, 0);
        const QString facts = runTool("pdfinfo", {path("a.pdf")});
        QVERIFY2(facts.contains(QRegularExpression(R"(Pages: +1\s)")) && facts.contains("(A3)"),
                 qPrintable(facts));
        const QString text =
            QString(runTool("pdftotext", {"-raw", path("a.pdf"), "-"})).simplified().remove(' ');
        QVERIFY(text.startsWith("8queens:solutions1to92") && text.endsWith("Solution92"));
    }

    void aFewBoardsFillTheirSheet()
    {
        QCOMPARE(render("8 --solutions 1-4 --layout sheet", "few.pdf").status, 0);
        const QString text = runTool("pdftotext", {"-layout", path("few.pdf"), "-"});
        QVERIFY2(text.contains(QRegularExpression(R"(\n *Solution 3 +Solution 4 *\n)"))
                     && text.contains("Page 1 of 1"),
                 qPrintable(text));
    }

    void whatCannotBeMadeIsRefusedWithItsCause()
    {
        const QList<std::array<QString, 3>> cases{
            {"8 --steps 1-9 --layout poster", "a.pdf", "poster shows solutions"},
            {"8 --solutions 1-9 --layout poster", "a.gif", "poster shows solutions"},
            {"12 --solutions 1-5000 --layout poster", "a.pdf", "at most 1,000"},
            {"8 --solutions 1-9 --paper a3", "a.pdf", "--layout poster"},
            {"4 --tree --plain", "a.png", "steps or solutions"},
            {"4 --tree", "a.tex", "only boards"}};
        for (const auto &[options, name, cause] : cases) {
            const Outcome outcome = render(options, name);
            QVERIFY2(outcome.status == 2 && outcome.error.contains(cause),
                     qPrintable(outcome.error));
        }
    }

    void aPlainFigureHasOnlyTheQueensThatStand()
    {
        // Step 1 places a queen, and step 2 rejects the square below her.
        QCOMPARE(render("4 --step 1 --plain", "placed.png").status, 0);
        QCOMPARE(render("4 --step 2 --plain", "rejected.png").status, 0);
        QCOMPARE(render("4 --step 0 --plain", "empty.png").status, 0);
        const QImage placed(path("placed.png"));
        QVERIFY(placed == QImage(path("rejected.png")) && placed != QImage(path("empty.png")));
        QCOMPARE(placed.width(), placed.height());
    }

    void latexNeedsOnlyTikz()
    {
        QCOMPARE(render("4 --solution 1 --by columns", "a.tex").status, 0);
        QVERIFY(contentOf(path("a.tex")).contains("{2/1, 4/2, 1/3, 3/4}"));
        if (QStandardPaths::findExecutable("pdflatex").isEmpty())
            QSKIP("TeX Live is not installed.");
        QCOMPARE(render("1 --step 0", "b.tex").status, 0);
        QCOMPARE(render("32 --step 90 --chess --block a1", "c.tex").status, 0);
        QByteArray document = R"(\documentclass{article}\usepackage{tikz}\begin{document})";
        for (const char *name : {"a.tex", "b.tex", "c.tex"})
            document += '\n' + contentOf(path(name));
        store(path("paper.tex"), document + R"(\end{document})");
        const QByteArray log = runTool("pdflatex", {"-halt-on-error", "-output-directory",
                                                    m_folder.path(), path("paper.tex")});
        QVERIFY2(log.contains("Output written"), log);
    }
};

QTEST_GUILESS_MAIN(TakingAwayTest)
#include "tst_takingaway.moc"
