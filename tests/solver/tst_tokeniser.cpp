#include "c64/tokeniser.h"

#include <QTest>

using namespace nqueens;

class TokeniserTest final : public QObject
{
    Q_OBJECT

    static QByteArray fileOf(const QByteArray &listing)
    {
        return QByteArray::fromStdString(c64::tokenise(listing.toStdString()).value_or(""));
    }

    static QByteArray tokensOf(const QByteArray &statements)
    {
        return fileOf("1 " + statements).mid(6).chopped(3).toHex(' ');
    }

private slots:
    void eachLineLinksToTheNext()
    {
        const QByteArray file =
            QByteArray::fromHex("0108  0b08 0a00 9e32303631 00  1108 2c01 80 00  0000");
        QCOMPARE(fileOf("10 SYS2061\n300 END\n"), file);
        QCOMPARE(fileOf("10SYS2061\r\n\r\n300   END"), file);
        QCOMPARE(fileOf(""), QByteArray::fromHex("0108 0000"));
    }

    void theFirstKeywordThatFitsBecomesItsToken()
    {
        QCOMPARE(tokensOf("GOTO GO TO"), "89 20 cb 20 a4");
        QCOMPARE(tokensOf("PRINT#PRINT?"), "98 99 99");
        QCOMPARE(tokensOf("A<=-B^2"), "41 b3 b2 ab 42 ae 32");
        QCOMPARE(tokensOf("TAB(MID$(CHR$"), "a3 ca 28 c7");
        QCOMPARE(tokensOf("SCORE"), "53 43 b0 45");
    }

    void stringsRemarksAndDataStayAsTheyAre()
    {
        QCOMPARE(tokensOf("\"OR?\"OR"), "22 4f 52 3f 22 b0");
        QCOMPARE(tokensOf("REM OR:OR"), "8f 20 4f 52 3a 4f 52");
        QCOMPARE(tokensOf("DATA\":\"OR:OR"), "83 22 3a 22 4f 52 3a b0");
    }

    void whatTheMachineWouldNotTakeIsRefused()
    {
        for (const char *listing : {"END", "-1 END", "64000 END", "99999999999 END", "10", "10  ",
                                    "20 END\n10 END", "10 END\n10 END", "10 end", "10 REM Ä"})
            QVERIFY2(!c64::tokenise(listing), listing);
        QVERIFY(c64::tokenise("0 END\n63999 END"));
        QVERIFY(c64::tokenise("1 " + std::string(78, 'A')));
        QVERIFY(!c64::tokenise("1 " + std::string(79, 'A')));

        std::string tooLong;
        for (int line = 0; line < 600; ++line)
            tooLong += std::to_string(line) + std::string(70, 'A') + '\n';
        QVERIFY(!c64::tokenise(tooLong));
    }
};

QTEST_GUILESS_MAIN(TokeniserTest)
#include "tst_tokeniser.moc"
