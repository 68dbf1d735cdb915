#include "features/marking/handedfile.h"
#include "support/program.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens::test;

// What a program written against a release relies on.
class ReleaseTest final : public QObject
{
    Q_OBJECT

    static Outcome check(const char *format)
    {
        return runProgram(
            {"check", "right.txt", "wrong.txt", "prose.txt", "--all", "--format", format});
    }

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(releasedFile({}))); }

    void commandsPrintTheSameBytes_data()
    {
        QTest::addColumn<QByteArray>("out");
        QTest::addColumn<int>("status");
        const QRegularExpression entry(R"(\$ nqueens (.*?)\n(.*?)\[status (\d)\]\n)",
                                       QRegularExpression::DotMatchesEverythingOption);
        for (const auto &match : entry.globalMatch(QString(contentOf("commands.txt"))))
            QTest::newRow(qPrintable(match.captured(1)))
                << match.captured(2).toUtf8() << match.captured(3).toInt();
    }

    void commandsPrintTheSameBytes()
    {
        QFETCH(QByteArray, out);
        QFETCH(int, status);
        const Outcome outcome = runProgram(QTest::currentDataTag());
        QCOMPARE(outcome.out, out);
        QCOMPARE(outcome.status, status);
    }

    // It may gain fields, columns at the end and remarks.
    void checkKeepsItsFields()
    {
        const QJsonArray released = QJsonDocument::fromJson(contentOf("check.json")).array();
        const Outcome outcome = check("json");
        const QJsonArray now = QJsonDocument::fromJson(outcome.out).array();
        QCOMPARE(outcome.status, 2);
        QCOMPARE(now.size(), 3);
        for (qsizetype file = 0; file < now.size(); ++file) {
            for (const QString &key : released[file].toObject().keys())
                QCOMPARE(now[file][key], released[file][key]);
        }

        const QByteArrayList rows = check("csv").out.split('\n');
        const QByteArrayList releasedRows = contentOf("check.csv").split('\n');
        QCOMPARE(rows.size(), releasedRows.size());
        for (qsizetype row = 0; row < rows.size(); ++row)
            QVERIFY2(rows[row].startsWith(releasedRows[row].trimmed()), rows[row]);

        const QByteArrayList lines = check("text").out.split('\n');
        for (const QByteArray &line : contentOf("check.txt").split('\n'))
            QVERIFY2(lines.contains(line), line);
    }

    void picturesKeepTheirNamesAndSizes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QSize>("size");
        QTest::newRow("--step 9 -o a.png") << "a.png" << QSize(1200, 1320);
        QTest::newRow("--solutions 1-2 -o a.png") << "a.png" << QSize(1920, 1151);
        QTest::newRow("--steps 1-3 --layout sheet --width 600 -o a.png")
            << "a.png" << QSize(600, 240);
        QTest::newRow("--step 9 --theme c64 -o a.png") << "a.png" << QSize(1152, 816);
        QTest::newRow("--steps 1-3 -o a.gif") << "a.gif" << QSize(480, 528);
        QTest::newRow("--steps 9-10 -o a.png") << "a-09.png" << QSize(1200, 1320);
    }

    void picturesKeepTheirNamesAndSizes()
    {
        QFETCH(QString, file);
        QFETCH(QSize, size);
        const QTemporaryDir folder;
        QStringList words = QString(QTest::currentDataTag()).split(' ');
        words.last() = folder.filePath(words.last());
        QCOMPARE(runProgram(QStringList{"render", "4"} + words).status, 0);
        QCOMPARE(QImageReader(folder.filePath(file)).size(), size);
    }

    void aCheckpointResumes()
    {
        const QTemporaryDir folder;
        const QString checkpoint = folder.filePath("19.checkpoint");
        store(checkpoint, contentOf("19.checkpoint"));
        QCOMPARE(runProgram({"count", "19", "--checkpoint", checkpoint}).out, "4968057848\n");
    }

    void finishedCheckpointsAddUp()
    {
        QCOMPARE(runProgram("sum 1.1.0/12-1.checkpoint 1.1.0/12-2.checkpoint").out, "14200\n");
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "tst_release.moc"
