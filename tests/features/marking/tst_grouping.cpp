#include "features/marking/gradebook.h"
#include "features/marking/zipfile.h"
#include "support/program.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace nqueens;
using namespace nqueens::test;

class GroupingTest final : public QObject
{
    Q_OBJECT

    // Every file holds one right board, but for Blackboard's receipts.
    static Download open(const QStringList &paths, const QString &zip, const QString &grouping = {})
    {
        QList<std::pair<QString, QByteArray>> files;
        for (const QString &path : paths)
            files.emplace_back(path, path.contains(QRegularExpression(R"(-\d\d\.txt$)"))
                                         ? "Name: Ada L (s_1)\n"
                                         : "2 4 1 3");
        store(zip, zipOf(files));
        return {{{zip}}, grouping, {}};
    }

    static QString rowsOf(const Download &download)
    {
        QStringList rows;
        for (const Grade &grade : markClass(download, {Puzzle(4)}, {}))
            rows << grade.student + (grade.id.isEmpty() ? "" : " #" + grade.id)
                        + (grade.attempts > 1 ? "*" : "") + ": "
                        + QString::number(grade.marking.boards);
        return rows.join(", ");
    }

    QTemporaryDir m_folder;

private slots:
    void eachStudentGetsOneRowHoweverItIsWrapped_data()
    {
        QTest::addColumn<QStringList>("paths");
        const auto row = [](const char *rows, const QStringList &paths) {
            QTest::newRow(rows) << paths;
        };
        row("a.txt: 1, b.txt: 1", {"Queens/a.txt", "Queens/b.txt"});
        row("a: 2, b: 1, roster.csv: 1", {"Queens/a/1", "Queens/a/2", "Queens/b/1", "roster.csv"});
        row("ann.txt: 1, bob.txt: 1",
            {"CS101_HW3_Fall_2026/ann.txt", "CS101_HW3_Fall_2026/bob.txt"});
        row("ann: 1, bob: 1, grades.csv: 1, list.txt: 1",
            {"class/ann/1", "class/bob/1", "grades.csv", "list.txt"});
        row("Ann #1: 1, Bob #2: 1",
            {"A/Ann_1_assignsubmission_file/1", "B/Bob_2_assignsubmission_file/1"});
        row("ann #11: 1, team_a #12: 2",
            {"ann_11_501_8_queens.txt", "team_a_12_502_8_queens.txt", "team_a_12_503_out.txt"});
        row("team_12 #501: 1, team_13 #502: 1", {"team_12_501_901_a.txt", "team_13_502_902_a.txt"});
        row("a.txt: 1, b.txt: 1, c: 2", {"a.txt", "b.txt", "c/1", "c/2"});
        row("a_2026_12_01.txt: 1, b_2026_12_02.txt: 1", {"a_2026_12_01.txt", "b_2026_12_02.txt"});
        row("hw_1_7001_out.txt: 1, hw_1_7002_out.txt: 1",
            {"hw_1_7001_out.txt", "hw_1_7002_out.txt"});
        row("Ada #11: 2", {"Ada_11_assignsubmission_file/1", "Ada_11_assignsubmission_file/2"});
        row("Default group: 2, Group 1 #7: 1",
            {"Default group_assignsubmission_file_1", "Default group_assignsubmission_file_2",
             "Group 1_7_assignsubmission_file_1"});
        row("ada #21: 2, bo #22: 1",
            {"ada_21_901_hw_1_2_a.txt", "ada_LATE_21_902_b.txt", "bo_22_link.html"});
        row("team_1 #501: 2, team_2 #502: 1",
            {"team_1_501_901_a.txt", "team_1_LATE_501_902_b.txt", "team_2_502_903_a.txt"});
        row("anon_aB3 #aB3: 2, anon_Qw8 #Qw8: 1",
            {"anon_aB3_901_a.txt", "anon_aB3_902_b.txt", "LATE_anon_Qw8_903_a.txt"});
        row("L_Ada_al1 #301: 2, M_Bo_bm2 #302: 1",
            {"Hw/Abgaben/L_Ada_al1_301/1", "Hw/Abgaben/L_Ada_al1_301/2",
             "Hw/Abgaben/M_Bo_bm2_302/1", "Hw/Hw.xlsx"});
        row("s2: 1, Ada L #s_1*: 1",
            {"Lab_3_s_1_attempt_2026-03-02-09-00-00_a", "Lab_3_s_1_attempt_2026-03-02-09-00-00_b",
             "Lab_3_s_1_attempt_2026-03-02-15-00-00.txt", "Lab_3_s_1_attempt_2026-03-02-15-00-00_a",
             "Lab_3_s2_attempt_2026-03-02-09-00-00_a"});
        row("Ada #71*: 1, Bo #72: 1",
            {"71-5 - Ada - Mar 2, 2026 922 AM - a", "71-5 - Ada - Mar 2, 2026 922 AM - b",
             "71-5 - Ada - Mar 2, 2026 1205 PM - a", "72-5 - Bo - Mar 2, 2026 122 PM - a",
             "index.html"});
        row("Ada*: 1, Bo: 1",
            {"Submitted files/Ada/Hw/Version 9/a", "Submitted files/Ada/Hw/Version 9/b",
             "Submitted files/Ada/Hw/Version 10/a", "Submitted files/Bo/Hw/Version 1/a"});
    }

    void eachStudentGetsOneRowHoweverItIsWrapped()
    {
        QFETCH(QStringList, paths);
        const QStringList names{"Queens", "a", "class", "hw_1_2", "Submitted files", "Ada"};
        std::mt19937 random(static_cast<unsigned>(paths.join("").size()));
        for (int round = 0; round < 12; ++round) {
            QStringList wrapped = paths;
            for (int depth = 0; depth < round % 3; ++depth)
                wrapped.replaceInStrings(QRegularExpression("^"),
                                         names[static_cast<qsizetype>(random() % 4)] + '/');
            const QString zip =
                m_folder.filePath(names[static_cast<qsizetype>(random() % names.size())] + ".zip");
            QCOMPARE(rowsOf(open(wrapped, zip)), QTest::currentDataTag());
        }
    }

    void theOtherGroupingsAreOffered()
    {
        const QStringList paths{"Year/Monday/ada/1", "Year/Monday/ada/2", "Year/Monday/bo.txt",
                                "Year/Tuesday/cy.txt"};
        const QString zip = m_folder.filePath("class.zip");
        QStringList keys;
        const Download download = open(paths, zip);
        for (const GroupingChoice &choice : download.groupings())
            keys << choice.key;
        QCOMPARE(keys, QStringList({"entries", "outer", "inner", "files"}));
        QCOMPARE(download.groupings().first().description,
                 "Each folder, and each loose file: 2 students");
        QCOMPARE(rowsOf(open(paths, zip, "inner")),
                 "Monday/ada: 2, Monday/bo.txt: 1, Tuesday/cy.txt: 1");
    }
};

QTEST_GUILESS_MAIN(GroupingTest)
#include "tst_grouping.moc"
