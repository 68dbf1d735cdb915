#include "features/marking/handedfile.h"
#include "features/marking/zipfile.h"
#include "show/speed.h"
#include "support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

#include <filesystem>

using namespace nqueens;
using namespace nqueens::test;

class MarkTest final : public QObject
{
    Q_OBJECT

    static constexpr const char *both = "2 4 1 3\n3 1 4 2\n";

    QString path(const QString &name) const { return m_folder->filePath(name); }

    QString zip(const QList<std::pair<QString, QByteArray>> &files) const
    {
        store(path("class.zip"), zipOf(files));
        return path("class.zip");
    }

    static QJsonArray mark(const QString &source)
    {
        const Outcome outcome = runProgram(
            {"mark", source, "--size", "4", "--all", "--points", "2.5", "--format", "json"});
        return QJsonDocument::fromJson(outcome.out).array();
    }

    static QStringList rowsOf(const QJsonArray &students)
    {
        QStringList rows;
        for (const QJsonValue student : students)
            rows << QStringList{student["student"].toString(), student["verdict"].toString(),
                                student["points"].toVariant().toString(),
                                student["diagnosis"].toString()}
                        .join(' ')
                        .simplified();
        return rows;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void checkMarksEveryFileAndSaysHowItWent()
    {
        store(path("a"), "[2 4 1 3]");
        QCOMPARE(runProgram({"check", path("")}).status, 0);
        QCOMPARE(runProgram({"check", path(""), "--all"}).status, 1);
        QVERIFY(runProgram({"check", path(""), "--all", "--last"}).error.contains("only one of"));
        store(path("b"), QByteArray("\177DAT\0\0\1\1\1\0", 10));
        QFile huge(path("c"));
        QVERIFY(huge.open(QFile::WriteOnly) && huge.resize(300'000'000));
        zip({{"ada.txt", both}});
        QDir(path("")).mkdir("d");

        QProcess process;
        startProgram(process, {"check", path(""), "-", "--format", "json"});
        process.write("3 1 4 2");
        const Outcome outcome = finish(process);
        QCOMPARE(outcome.status, 2);
        const QJsonArray files = QJsonDocument::fromJson(outcome.out).array();
        QCOMPARE(files.size(), 6);
        QCOMPARE(files[0].toObject().keys(),
                 (QStringList{"boards", "diagnosis", "duplicates", "file", "invalid", "missing",
                              "problems", "reading", "remarks", "size", "verdict"}));
        QVERIFY(files[1]["problems"][0].toString().contains("binary")
                && files[2]["problems"][0].toString().contains("256 MB"));
        QCOMPARE(files[3]["file"].toString(), path("class.zip/ada.txt"));
        QCOMPARE(files[4]["verdict"].toString(), "unreadable");
        QCOMPARE(files[5]["verdict"].toString(), "correct");
    }

    void aMoodleDownloadHasARowForEachId()
    {
        const QJsonArray students =
            mark(zip({{"Ada L_11_assignsubmission_file/queens.py", "board = [0, 0, 0, 0]"},
                      {"Ada L_11_assignsubmission_file/first.txt", "2 4 1 3"},
                      {"Ada L_11_assignsubmission_onlinetext_/onlinetext.html", "<p>3 1 4 2</p>"},
                      {"Ada L_12_assignsubmission_file_out.txt", "2 4 1 3"},
                      {"Bo_13_assignsubmission_file_/work.zip",
                       zipOf({{"hw/out.txt", both}, {"hw/q.c", ""}})},
                      {"Cy_14_assignsubmission_file/q.java", "class Q {}"},
                      {"Di_15_assignsubmission_file/a.txt", "2 4 1 3"},
                      {"Di_15_assignsubmission_file/b.pdf", "%PDF-1.4"},
                      {"Ed_16_assignsubmission_file/a.txt", both},
                      {"Ed_16_assignsubmission_file/b.txt", "[1, 3, 2, 4]"},
                      {"Zoë_17_assignsubmission_file/", ""},
                      {"__MACOSX/._Ada", "x"}}));
        QCOMPARE(rowsOf(students),
                 (QStringList{"Ada L correct 2.5", "Ada L wrong 0 stopped-at-first",
                              "Bo correct 2.5", "Cy unreadable source-code", "Di unreadable",
                              "Ed unreadable", "Zoë unreadable empty"}));
        QCOMPARE(students[2]["files"].toArray(),
                 (QJsonArray{"work.zip/hw/out.txt", "work.zip/hw/q.c"}));
    }

    void aLayoutWithAStrayFileIsOfferedAndNotTaken()
    {
        const QString source = zip({{"ada_21_901_a.txt", "2 4 1 3"},
                                    {"ada_LATE_21_902_b.txt", "3 1 4 2"},
                                    {"bo_LATE_22_text.html", "<p>2 4 1 3<br>3 1 4 2</p>"},
                                    {"loose.txt", both}});
        const QStringList command{"mark", source, "--size", "4", "--all", "--format", "json"};
        const QString told = runProgram(command).error;
        QVERIFY2(told.contains("loose file: 4 students") && told.contains("--group canvas"),
                 qPrintable(told));
        QCOMPARE(rowsOf(QJsonDocument::fromJson(
                            runProgram(command + QStringList{"--group", "canvas"}).out)
                            .array()),
                 (QStringList{"ada correct 1", "bo correct 1", "loose.txt correct 1"}));
        QVERIFY(runProgram(command + QStringList{"--group", "teams"})
                    .error.contains("cannot be grouped"));
    }

    void aMoodleWorksheetGetsItsGradesAndNothingElse()
    {
        const QString source = zip({{"Zoë O'Neil_101_assignsubmission_file/a", both},
                                    {"Bo_102_assignsubmission_file/a", "2 4 1 3"},
                                    {"Cy_103_assignsubmission_file/a", "%PDF-"},
                                    {"Group 4_104_assignsubmission_file/a", both}});
        const QString sheet =
            "\uFEFFIdentifier,\"Full name\",Grade,\"Maximum Grade\",\"Feedback comments\"\r\n"
            "\"Participant 101\",\"Zoë O'Neil\",%1,2.50,\"Said \"\"hi\"\",\nthen left\"\r\n"
            "\"Participant 102\",Bo,%2,2.50,\r\n\"Participant 103\",Cy,1.00,2.50,\r\n\"Participant "
            "104\",Di,,2.50,";
        store(path("sheet.csv"), sheet.arg("", "2.00").toUtf8());
        const QStringList command{"mark",  source,    "--size",         "4",
                                  "--all", "--sheet", path("sheet.csv")};
        const Outcome outcome = runProgram(command);
        QCOMPARE(outcome.out, sheet.arg("2.5", "0").toUtf8());
        for (const char *note : {"replaced: Bo (2.00)", "need a look: Cy", "without a row: Group 4",
                                 "without a student: Di (104)"})
            QVERIFY2(outcome.error.contains(note), qPrintable(outcome.error));
        QVERIFY(
            runProgram(command + QStringList{"--points", "10"}).error.contains("maximum is 2.5"));
        QVERIFY(runProgram(command + QStringList{"-o", path("sheet.csv")})
                    .error.contains("also an input"));
    }

    void aCanvasGradebookNeedsItsColumnNamed()
    {
        const QString source =
            zip({{"lovelaceada_21_901_a.txt", both}, {"bo_22_902_a.txt", "2 4 1 3"}});
        const QString sheet = "Student;ID;Section;Sorting (7);Queens (8)\n    Points "
                              "Possible;;;5,00;1,50\nLovelace, Ada;21;A;4,00;%1\nBo;22;A;;%2\n";
        store(path("sheet.csv"), sheet.arg("", "").toUtf8());
        const QStringList command{"mark",  source,    "--size",         "4",
                                  "--all", "--sheet", path("sheet.csv")};
        QVERIFY(runProgram(command).error.contains("(--column). The sheet has: Student; ID;"));
        QCOMPARE(runProgram(command + QStringList{"--column", "Queens"}).out,
                 sheet.arg("1,5", "0").toUtf8());
        store(path("sheet.csv"), "Student,ID,Queens (8)\nEve,99,\n");
        QVERIFY(runProgram(command).error.contains("No row of the sheet"));
    }

    void whatRepairWritesIsCorrect()
    {
        for (const char *format :
             {"text", "list", "csv", "json", "chess", "fen", "grid", "leetcode"}) {
            for (const char *size : {"9", "40", "1400"}) {
                const bool isDrawn = QStringList{"text", "grid", "leetcode"}.contains(format);
                const Outcome written =
                    runProgram({"repair", size, "--format", format, "-o", path("board")});
                if (written.status != 0 && isDrawn)
                    continue;
                const Outcome checked = runProgram({"check", path("board")});
                // The report of a large board leaves its queens out.
                QVERIFY2(checked.status == (contentOf(path("board")).contains("too many") ? 2 : 0),
                         format + checked.out.left(400));
            }
        }
    }

    void nobodyInAFolderIsLeftOut()
    {
#ifndef Q_OS_LINUX
        QSKIP("Other systems have no such names or links.");
#endif
        const QDir top(path(""));
        QVERIFY(top.mkpath("class/empty") && top.mkpath("class/jose") && top.mkpath("elsewhere"));
        store(path("class/jose/out.txt"), both);
        store(path("elsewhere/out.txt"), both);
        std::filesystem::rename(path("class/jose").toStdString(), path("class/jos").toStdString()
                                                                      + "\xE9 mu\xF1oz garc\xED"
                                                                        "a");
        QVERIFY(QFile::link(path("elsewhere"), path("class/linked"))
                && QFile::link(path("class"), path("elsewhere/circle"))
                && QFile::link(path("gone"), path("class/lost")));
        QCOMPARE(rowsOf(mark(path("class"))),
                 (QStringList{"empty unreadable empty", "josé muñoz garcía correct 2.5",
                              "linked unreadable", "lost unreadable"}));
        QFile::remove(path("elsewhere/circle"));
        QCOMPARE(rowsOf(mark(path("class")))[2], "linked correct 2.5");
        std::filesystem::remove_all(path("class").toStdString());
    }

    void whatIsPastALimitCostsOnlyItsOwnRow()
    {
        QByteArray nested = zipOf({{"out.txt", both}});
        for (int depth = 0; depth < 3; ++depth)
            nested = zipOf({{"inner.zip", nested}});
        const QJsonArray students = mark(zip({{"a/endless.txt", QByteArray(33 << 20, '0')},
                                              {"b/deep.zip", nested},
                                              {"c/broken.zip", nested.left(60)},
                                              {"d/many.txt", QByteArray("[]").repeated(500'001)},
                                              {"e/out.txt", both}}));
        QCOMPARE(students.size(), 5);
        int student = 0;
        for (const char *cause : {"32 MB", "3 deep", "zip cannot be read", "500,000 boards"}) {
            QCOMPARE(students[student]["verdict"].toString(), "unreadable");
            QVERIFY2(students[student++]["problems"][0].toString().contains(cause), cause);
        }
        QCOMPARE(students[4]["verdict"].toString(), "correct");
    }

    void aClassThatUnpacksToTooMuchIsRefusedUnread()
    {
        QList<std::pair<QString, QByteArray>> files;
        for (int student = 0; student < 200; ++student)
            files.emplace_back(QString::number(student), both);
        QByteArray bytes = zipOf(files);
        constexpr qsizetype sizePlace = 24;
        for (qsizetype at = 0; (at = bytes.indexOf("PK\1\2", at + 1)) > 0;)
            qToLittleEndian<quint32>(30 << 20, bytes.data() + at + sizePlace);
        store(path("class.zip"), bytes);
        const Outcome outcome = runProgram({"mark", path("class.zip"), "--size", "4", "--any"});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.error.contains("4,096 MB"), qPrintable(outcome.error));
    }

    void theGradeSheetOpensInAnyExcel()
    {
        const QStringList command{
            "mark", zip({{"=Zoë/a", both}}), "--size", "4", "--any", "--points", "2.5", "--format",
            "csv"};
        QCOMPARE(runProgram(command).out, "\xEF\xBB\xBFstudent,id,verdict,diagnosis,points,files,"
                                          "problems,comment,marked_by,attempts\r\n"
                                          "\"'=Zoë\",,correct,,2.5,\"a\",\"\",\"\",program,1\r\n");
        QVERIFY(runProgram(command + QStringList{"--separator", "semicolon"})
                    .out.endsWith("\n\"'=Zoë\";;correct;;2,5;\"a\";\"\";\"\";program;1\r\n"));
    }

    void feedbackGoesBackUnderTheNamesThatTheWorkCameIn()
    {
        const QString source = zip({{"Ada_11_assignsubmission_file/a.txt", "2 4 1 3"},
                                    {"Bo_12_assignsubmission_file_a.txt", both}});
        QCOMPARE(runProgram({"mark", source, "--size", "4", "--any", "--feedback", source}).status,
                 2);
        QCOMPARE(
            runProgram({"mark", source, "--size", "4", "--all", "--feedback", path("back.zip")})
                .status,
            1);
        const ZipReader feedback(contentOf(path("back.zip")));
        QCOMPARE(feedback.count(), 2);
        QCOMPARE(feedback.entry(0).name, "Ada_11_assignsubmission_file/feedback.pdf");
        QCOMPARE(feedback.entry(1).name, "Bo_12_assignsubmission_file_feedback.pdf");

        store(path("ada.pdf"), feedback.read(0));
        const QString page = runTool("pdftotext", {path("ada.pdf"), "-"}).simplified();
        QVERIFY2(page.contains("Ada") && page.contains("Points: 0 of 1")
                     && page.contains("go on backtracking") && !page.contains("Bo"),
                 qPrintable(page));

        const Outcome canvas = runProgram({"mark", zip({{"cy_13_900_a.txt", both}}), "--size", "4",
                                           "--all", "--feedback", path("back.zip")});
        QVERIFY(canvas.error.contains("Hand the pages out another way"));
        QCOMPARE(ZipReader(contentOf(path("back.zip"))).entry(0).name, "cy_13_900_feedback.pdf");
    }

    void badUsageNamesItsCause()
    {
        store(path("one.txt"), both);
        QVERIFY(runProgram({"mark", path(""), "--any"}).error.contains("--size"));
        QVERIFY(runProgram({"mark", path(""), "--size", "4"}).error.contains("--any, --all"));
        QVERIFY(runProgram({"mark", path(""), "--size", "4", "--any", "--points", "x"})
                    .error.contains("--points"));
        QVERIFY(runProgram({"mark", path("one.txt"), "--size", "4", "--any"})
                    .error.contains("neither"));
        QVERIFY(runProgram({"mark", path("gone.zip"), "--size", "4", "--any"})
                    .error.contains("gone.zip"));
    }
};

QTEST_GUILESS_MAIN(MarkTest)
#include "tst_mark.moc"
