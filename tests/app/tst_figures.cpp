#include "features/marking/handedfile.h"
#include "support/program.h"

#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens::test;

// Lessons, panes and the textbook's tree, as `render` writes them.
class FiguresTest final : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString &name) const { return m_folder->filePath(name); }

    Outcome render(const QString &options, const QString &name = "a.pdf") const
    {
        QStringList words = options.split(' ');
        if (words.contains("--notes"))
            words << "--puzzle" << path("lesson");
        return runProgram(QStringList{"render", "-o", path(name)} + words);
    }

    // Of each page, in the order of painting.
    QStringList pagesOf(const QString &options) const
    {
        if (const Outcome outcome = render(options); outcome.status != 0)
            return {outcome.error};
        return QString(runTool("pdftotext", {"-raw", path("a.pdf"), "-"}))
            .split('\f', Qt::SkipEmptyParts);
    }

    // The numbers of a tree of small boards, which stand after the last row's name.
    QStringList nodeNumbers(const QString &options, const QString &lastRow) const
    {
        return pagesOf(options + " --tree --nodes boards")
            .first()
            .section(lastRow, 1)
            .simplified()
            .split(' ');
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        store(
            path("lesson"),
            R"({"format": 1, "size": 4, "title": "<i>Week</i> %1", "view": {"panes": ["tree"], "listing": "java"}, "notes": [
            {"step": 2, "text": "Alpha <b>"},
            {"step": 9, "text": "Beta", "view": {"panes": ["code"], "numbering": "0"}},
            {"step": 35, "text": "Gamma", "view": {"listing": "python"}},
            {"step": 0, "size": 6, "text": "Delta", "view": {"page": "solutions"}}]})");
    }

    void eachNoteHasASlideInTheViewsUpToIt()
    {
        const QStringList pages = pagesOf("--notes");
        QCOMPARE(pages.size(), 5);
        const QList<QStringList> expected{
            {"<i>Week</i> %1"},
            {"<i>Week</i> %1", "Alpha <b>", "Search tree", "Row 2, column 1 is attacked."},
            {"Beta", "Java", "Call stack", "row 2 has no safe square"},
            {"Gamma", "Python", "1 3 0 2"},
            {"Delta", "4 solutions"}};
        for (qsizetype page = 0; page < pages.size(); ++page) {
            for (QString text : expected[page])
                QVERIFY2(QString(pages[page]).remove(' ').contains(text.remove(' ')),
                         qPrintable(pages[page]));
        }
        QVERIFY(!pages[2].contains("Search tree"));
    }

    void optionsLieOverTheLesson()
    {
        const QStringList pages = pagesOf("--notes --pane tree --base 1");
        QVERIFY(pages[2].contains("Search tree") && pages[2].contains("row 3 has no safe square"));
        QCOMPARE(render("--notes --theme print --layout sheet", "a.png").status, 0);
        QVERIFY(QImage(path("a.png")).allGray());
    }

    void aHandoutHasSeveralNotesAPageAndPicturesAreNumbered()
    {
        const QStringList pages = pagesOf("--notes --layout sheet");
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("Beta") && pages[1].contains("Delta"));
        QCOMPARE(render("--notes", "n.svg").status, 0);
        QCOMPARE(QDir(path("")).entryList({"n-*.svg"}).size(), 4);
    }

    void aHandoutsCodeIsAtLeast8Points()
    {
        for (const char *listing : {"python", "java", "cpp"}) {
            QCOMPARE(
                render(QString("4 --steps 9-10 --pane code --layout sheet --listing ") + listing)
                    .status,
                0);
            const QString words = runTool("pdftotext", {"-bbox", path("a.pdf"), "-"});
            const QRegularExpressionMatch word =
                QRegularExpression(R"(xMin=.([\d.]+)\S+ \S+ xMax=.([\d.]+)\S+ \S+>for<)")
                    .match(words);
            // Three letters of a typewriter's, each 0.6 of the type's size.
            QVERIFY2(word.captured(2).toDouble() - word.captured(1).toDouble() >= 3 * 0.6 * 8,
                     listing);
        }
    }

    void aLongNoteIsWholeOrRefused()
    {
        const auto storeNote = [&](const QByteArray &text) {
            store(path("lesson"),
                  R"({"format": 1, "size": 4, "notes": [{"text": ")" + text + R"("}]})");
        };
        storeNote(QByteArray(900, 'z'));
        QCOMPARE(pagesOf("--notes").first().count('z'), 900);
        storeNote(QByteArray(3'000'000, 'z'));
        QVERIFY(render("--notes").error.contains("too long for a slide"));
        QVERIFY(render("--notes --layout sheet").error.contains("too long for a page"));
    }

    void aRangeHasItsPaneInSlidesAndInAGif()
    {
        const QStringList pages = pagesOf("4 --steps 8-9 --pane code --listing python");
        QVERIFY(!pages[0].contains("returns") && pages[1].contains("returns"));
        QCOMPARE(render("4 --steps 8-9 --pane tree --speed 30", "a.gif").status, 0);
        QCOMPARE(QImageReader(path("a.gif")).size(), QSize(960, 540));
    }

    void aSheetHasOneSizeOfCaption()
    {
        QCOMPARE(render("6 --steps 0-17 --layout sheet").status, 0);
        const QString boxes = runTool("pdftotext", {"-bbox", path("a.pdf"), "-"});
        QSet<int> heights;
        const QRegularExpression word(R"re(yMin="([\d.]+)".*yMax="([\d.]+)">(Place|Row)<)re");
        for (const QRegularExpressionMatch &found : word.globalMatch(boxes))
            heights << qRound(20 * (found.captured(2).toDouble() - found.captured(1).toDouble()));
        QCOMPARE(heights.size(), 1);
    }

    // Horowitz and Sahni, and Levitin, up to the first solution. 34 and 50 are still to come.
    void nodesHaveTheNumbersOfTheTextbooks()
    {
        QCOMPARE(nodeNumbers("4 --step 35 --numbers place", "row 4").join(' '),
                 "1 2 3 8 9 11 13 14 15 16 18 19 24 29 30 31 34 50");
        QCOMPARE(nodeNumbers("4 --step 35 --numbers visit --no-rejected", "row 4").join(' '),
                 "0 1 2 3 4 5 6 7 8");
    }

    void nodesThatAreNotDrawnStillCount()
    {
        // Each of the last two numbers is followed by the one solution below its node, or by none.
        QCOMPARE(nodeNumbers("4 --depth 1 --numbers visit", "row 1").join(' '), "0 1 5 1 9 1 13");
    }

    void theLegendHasExactlyTheMarksUsed()
    {
        const QString whole = pagesOf("4 --tree").first();
        QVERIFY(whole.contains("A rejected square") && whole.contains("A solution"));
        QVERIFY(!whole.contains("subtree") && !whole.contains("still to be tried"));
        QVERIFY(!pagesOf("4 --tree --no-rejected").first().contains("rejected"));
        QVERIFY(!pagesOf("3 --tree").first().contains("A solution"));
        QVERIFY(pagesOf("6 --tree --depth 2").first().contains("A whole subtree"));
    }

    void sizeSevenIsWholeAndALargerTreeSaysWhereItStops()
    {
        const QString seven = pagesOf("7 --tree").first();
        QVERIFY(seven.contains("row 7") && !seven.contains("subtree"));
        QVERIFY(pagesOf("10 --tree").first().contains("drawn to depth"));
    }

    void anSvgNeedsNoFontAndMatchesThePng()
    {
        for (const char *name : {"a.svg", "a.png"})
            QCOMPARE(render("8 --step 1309 --width 600", name).status, 0);
        QVERIFY(!contentOf(path("a.svg")).contains("<text")
                && !contentOf(path("a.svg")).contains("font"));
        const QImage picture(path("a.png"));
        QImage drawing(picture.size(), QImage::Format_RGB32);
        QPainter painter(&drawing);
        QSvgRenderer(path("a.svg")).render(&painter);
        const auto inkOfCaption = [](const QImage &image) {
            QRect ink;
            for (int y = image.height() - 80; y < image.height() - 2; ++y) {
                for (int x = 0; x < image.width(); ++x)
                    ink |= qGray(image.pixel(x, y)) < 170 ? QRect(x, y, 1, 1) : QRect();
            }
            return ink;
        };
        const QRect expected = inkOfCaption(picture);
        QVERIFY(expected.width() > 400);
        QVERIFY((inkOfCaption(drawing).topLeft() - expected.topLeft()).manhattanLength() <= 3);
        QVERIFY((inkOfCaption(drawing).bottomRight() - expected.bottomRight()).manhattanLength()
                <= 3);
    }

    void aMethodThatFillsRowsOutOfOrderNamesWholeSquares()
    {
        const QString tree = pagesOf("6 --tree --method fewest").first();
        QVERIFY2(tree.contains("queen 3") && tree.contains("1,1"), qPrintable(tree));
        QCOMPARE(pagesOf("6 --steps 1-9 --pane tree --method fewest --order middle").size(), 9);
        QCOMPARE(pagesOf("6 --solutions 1-4 --layout pages --theme c64 --order middle").size(), 4);
    }

    void whatCannotBeDoneIsNamed()
    {
        QVERIFY(render("--notes", "a.gif").error.contains("PDF, HTML, PNG or SVG"));
        QVERIFY(render("--notes --block 1,1").error.contains("--block"));
        QVERIFY(render("4 --tree", "a.html").error.contains("PNG, SVG or PDF"));
        QVERIFY(render("4 --solution 1 --pane tree").error.contains("--pane"));
        QVERIFY(render("4 --step 1 --depth 2").error.contains("--tree"));
        QVERIFY(render("12 --tree --depth 12").error.contains("10,000 nodes"));
        QVERIFY(render("21 --tree --step 5 --numbers place").error.contains("size 20"));
        store(path("lesson"), R"({"format": 1, "size": 4})");
        QVERIFY(render("--notes").error.contains("no notes"));
    }
};

QTEST_MAIN(FiguresTest)
#include "tst_figures.moc"
