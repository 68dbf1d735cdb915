#include "core/wildcards.h"
#include "support/program.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens;

class WildcardsTest final : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_before = QDir::currentPath();

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        QVERIFY(QDir().mkdir("Ada [2]") && QDir().mkdir("Bo") && QDir().mkdir("Cy"));
        for (const char *name : {"b.txt", "A.TXT", "张伟.txt", "c.csv", "[a].md", "a.md",
                                 "Ada [2]/out.txt", "Bo/out.txt"})
            test::store(name, "1");
    }

    void cleanupTestCase() { QVERIFY(QDir::setCurrent(m_before)); }

    void patternsBecomeTheirFiles_data()
    {
        QTest::addColumn<QStringList>("paths");
        QTest::newRow("*.txt") << QStringList{"A.TXT", "b.txt", "张伟.txt"};
        QTest::newRow("?.csv") << QStringList{"c.csv"};
        QTest::newRow("[a]*") << QStringList{"[a].md"};
        QTest::newRow("*/out.txt") << QStringList{"Ada [2]/out.txt", "Bo/out.txt"};
        QTest::newRow("./Ada [2]/*") << QStringList{"./Ada [2]/out.txt"};
        QTest::newRow("B*/o*") << QStringList{"Bo/out.txt"};
        QTest::newRow("C?") << QStringList{"Cy"};
    }

    void patternsBecomeTheirFiles()
    {
        QFETCH(QStringList, paths);
        QCOMPARE(expandWildcards({QTest::currentDataTag()}), paths);
    }

    void whatMatchesNothingStays()
    {
        const QStringList words{"8", "-", "", "*.pdf", "nowhere/*", "b.txt"};
        QCOMPARE(expandWildcards(words), words);
    }
};

QTEST_GUILESS_MAIN(WildcardsTest)
#include "tst_wildcards.moc"
