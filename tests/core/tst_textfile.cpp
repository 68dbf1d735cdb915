#include "core/failure.h"
#include "core/textfile.h"
#include "features/marking/codepage.h"

#include <QStringEncoder>
#include <QTest>

using namespace nqueens;

class TextFileTest final : public QObject
{
    Q_OBJECT

private slots:
    void unicodeReadsTheSameInEveryForm()
    {
        using Converter = QStringConverter;
        for (const QString text : {"2 4 1 3\n", "Zoë\n", "Lösung 1\n", "· ♛ · ·\n"}) {
            QByteArrayList forms{text.toUtf8()};
            for (const auto encoding : {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE,
                                        Converter::Utf32LE, Converter::Utf32BE})
                forms << QStringEncoder(encoding, Converter::Flag::WriteBom).encode(text);
            for (const QByteArray &bytes : std::as_const(forms)) {
                QCOMPARE(decodeUnicode(bytes), text.toUtf8());
                QCOMPARE(toUtf8(bytes), text.toUtf8());
            }
        }
        QCOMPARE(decodeUnicode("a\r\nb\rc\r\r\nd"), "a\nb\nc\nd");
    }

    void whatIsNotUnicodeIsRefused()
    {
        for (const QByteArray &bytes :
             {QByteArray("Zo\xEB"), QByteArray("\xB0\xCB\xBB\xCA\xBA\xF3"),
              QByteArray("L\xC3\xB6sung \xE9!"), QByteArray("cut off \xE2\x99"),
              QByteArray("a\0b\0", 4)})
            QVERIFY_THROWS_EXCEPTION(Failure, decodeUnicode(bytes));
    }

    void aStudentsTextMayBeInAnyCodePage()
    {
        QCOMPARE(toUtf8("\xB7 Q \xB7 \xB7\n"), "· Q · ·\n");
        QCOMPARE(toUtf8("\x96 \x95 \x96 \x96\n"), "– • – –\n");
        QCOMPARE(
            toUtf8("\xB5\xDA\xD2\xBB\xD6\xD6\xBD\xE2\xB7\xA8\xB5\xC4\xBD\xE1\xB9\xFB\xCA\xC7 2413"),
            "第一种解法的结果是 2413");
    }

    // In Shift-JIS, the second byte of 表 is that of a backslash.
    void namesAreDecodedTogether()
    {
        const QByteArray student = "\x8A\x77\x90\xB6\x95\x5C";
        QCOMPARE(decodeNames({student + "\x88\xEA/a", "Zoë/a", student + "\x93\xF1/a",
                              "\x8A\x77\x90\xB6\x8D\x62/a"}),
                 (QStringList{"学生表一/a", "Zoë/a", "学生表二/a", "学生甲/a"}));
    }
};

QTEST_GUILESS_MAIN(TextFileTest)
#include "tst_textfile.moc"
