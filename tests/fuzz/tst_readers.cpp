#include "fuzz/readers.h"
#include "support/mutation.h"

#include <QDirIterator>
#include <QTest>

using namespace nqueens::test;

// Replays the fuzzers' inputs: their seeds, and whatever they have found.
class ReadersTest final : public QObject
{
    Q_OBJECT

private slots:
    void keepTheirPromises_data()
    {
        QTest::addColumn<QString>("path");
        const QDir inputs(QFINDTESTDATA("inputs"));
        for (QDirIterator walk(inputs.path(), QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext();) {
            const QString path = walk.next();
            QTest::newRow(qPrintable(inputs.relativeFilePath(path))) << path;
        }
    }

    void keepTheirPromises()
    {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QFile::ReadOnly));
        const QByteArray bytes = file.readAll();
        const QByteArray reader = QFileInfo(path).dir().dirName().toUtf8();
        exerciseReader(reader, bytes);
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round)
            exerciseReader(reader, mutated(bytes, random));
    }
};

QTEST_APPLESS_MAIN(ReadersTest)
#include "tst_readers.moc"
