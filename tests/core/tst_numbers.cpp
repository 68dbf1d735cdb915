#include "core/language.h"
#include "core/numbers.h"

#include <QTest>

using namespace nqueens;

class NumbersTest final : public QObject
{
    Q_OBJECT

private slots:
    void sentencesAreSpacedAsTheirScriptDoes()
    {
        QCOMPARE(inTurn({{}, "One.", {}, "Two.", {}}), "One. Two.");
        QCOMPARE(inTurn({"一。", "二？", "三。"}), "一。二？三。");
    }

    void numbersAreReadWithAnySeparators()
    {
        for (const QString text : {"1234567", "1,234,567", "1.234.567", "1 234 567", "1'234'567",
                                   "12,34,567", " 1\u202f234\u202f567 "})
            QCOMPARE(parseCount(text).value_or(0), Count{1'234'567});
        for (const QString text : {"", "-1", "1,23", "1e6", "12abc", "18446744073709551616"})
            QVERIFY2(!parseCount(text), qPrintable(text));
    }

    void sentencesFollowTheirCount()
    {
        const char *text = "There {is|are} %# {queen|queens} in %1.";
        QCOMPARE(plural(tr, text, 1).arg("row 2"), "There is 1 queen in row 2.");
        QCOMPARE(plural(tr, text, 0), "There are 0 queens in %1.");
        QCOMPARE(plural(tr, text, 4'294'967'297), "There are 4,294,967,297 queens in %1.");
    }
};

QTEST_APPLESS_MAIN(NumbersTest)
#include "tst_numbers.moc"
