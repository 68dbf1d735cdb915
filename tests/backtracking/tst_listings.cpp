#include "backtracking/code/listing.h"
#include "run/backtracking.h"
#include "support/methodreference.h"
#include "support/program.h"
#include "support/reference.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class ListingsTest final : public QObject
{
    Q_OBJECT

    static constexpr std::array conventions{Convention{},
                                            Convention{Fill::Columns, Numbering::FromZero}};

    static QByteArray run(const QString &tool, const QString &file)
    {
        if (tool == "go")
            return runTool(tool, {"run", file});
        if (tool != "g++")
            return runTool(tool, {file});
        runTool(tool, {"-Wall", "-Werror", file, "-o", file + ".out"});
        return runTool(file + ".out", {});
    }

private slots:
    void everyEventHasItsOwnLineInEveryListing()
    {
        int listings = 0;
        for (const CodeLanguage &language : CodeLanguage::all()) {
            for (const Form form : {Form::Recursive, Form::Iterative}) {
                if (!language.has(form))
                    continue;
                const Listing listing = language.listing(form, 8, conventions[listings++ % 2]);
                const QList<int> lines = listing.lineOf.values() << listing.resumeLine;
                QCOMPARE(QSet<int>(lines.begin(), lines.end()).size(), 7);
                QVERIFY2(!listing.program().contains(QRegularExpression("[$@«»]")),
                         qPrintable(language.id()));
            }
        }
        QCOMPARE(listings, 11);
    }

    void programsPrintTheSolutions_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::newRow("python") << "python3";
        QTest::newRow("cpp") << "g++";
        QTest::newRow("java") << "java";
        QTest::newRow("go") << "go";
        QTest::newRow("basic") << "bwbasic";
    }

    void programsPrintTheSolutions()
    {
        QFETCH(QString, tool);
        if (QStandardPaths::findExecutable(tool).isEmpty()
            && !qEnvironmentVariableIsSet("NQUEENS_ALL_LISTINGS"))
            QSKIP("This language is not installed.");
        const QString id = QTest::currentDataTag();
        const CodeLanguage &language = CodeLanguage::named(id);
        const QTemporaryDir folder;
        const QString file = folder.filePath(language.fileName());
        for (const Form form : {Form::Recursive, Form::Iterative}) {
            for (const Convention convention : conventions) {
                if (!language.has(form))
                    continue;
                store(file, language.listing(form, 6, convention).program().toUtf8());
                std::vector<Queens> printed;
                for (const QString &line :
                     QString(run(tool, file)).remove('[').remove(']').split('\n')) {
                    const QStringList numbers = line.simplified().split(' ');
                    if (numbers.size() != 6 || !numbers.first().front().isDigit())
                        continue;
                    printed.emplace_back();
                    for (const QString &number : numbers)
                        printed.back().push(number.toInt() - convention.base());
                }
                QVERIFY(printed == referenceSolutions(Puzzle(6)));
            }
        }
    }

    // At size 9, where filling the fewest first changes the order of the solutions.
    void eachMethodsProgramPlacesAndPrintsAsTheMethodDoes()
    {
        const QTemporaryDir folder;
        for (int at = 1; at < std::ssize(namedMethods); ++at) {
            const Method method = namedMethods[at].method;
            const Convention convention = conventions[at % 2];
            const int size = method.pick == Pick::Fewest ? 9 : 7;
            Listing listing =
                CodeLanguage::named("python").listing(Form::Recursive, size, convention, method);
            for (const auto &[event, line] : listing.lineOf.asKeyValueRange()) {
                if (event == Event::Place)
                    listing.lines[line] += QString("; print('place', %1, %2)")
                                               .arg(listing.variables[1], listing.variables[2]);
            }
            store(folder.filePath("method.py"), listing.program().toUtf8());

            QByteArray expected;
            const std::shared_ptr<Search> search = makeBacktrackingWith(Puzzle(size), method);
            for (const auto cursor = search->cursor({}); cursor->forward();) {
                Position position = search->position(cursor->step());
                const auto number = [&](int line) {
                    return QByteArray::number(line + convention.base());
                };
                if (position.event == Event::Place)
                    expected += "place " + number(position.square->row) + ' '
                                + number(position.square->column) + '\n';
                std::ranges::sort(position.queens);
                for (int row = 0; position.event == Event::Solution && row < size; ++row)
                    expected += number(position.queens[row].column) + (row + 1 < size ? ' ' : '\n');
            }
            QCOMPARE(runTool("python3", {folder.filePath("method.py")}), expected);
        }
    }

    void onlyNamedMethodsHaveCode()
    {
        for (const Method &method : allMethods()) {
            for (const char *id : {"pseudocode", "python"}) {
                const Listing listing =
                    CodeLanguage::named(id).listing(Form::Recursive, 8, {}, method);
                const int events = !namedIndexOf(method) ? 0 : method.looksAhead() ? 5 : 6;
                QCOMPARE(listing.lineOf.size(), events);
                QVERIFY(!listing.program().contains(QRegularExpression("[$@«»]")));
            }
            QCOMPARE(CodeLanguage::named("basic").has(Form::Iterative, method), method.isPlain());
        }
    }

    // Python reports its own variables after each marked line, and the pane must show the same.
    void theStateShownIsThatOfTheRunningProgram()
    {
        const QTemporaryDir folder;
        for (const Convention convention : conventions) {
            Listing listing = CodeLanguage::named("python").listing(Form::Iterative, 4, convention);
            const Listing shown = listing;
            const QString report =
                QString(
                    R"(print("state", f"%1 = {%1}", f"%2 = {%2}", *(f"queens[{k}] = {v}" for k, v in reversed(queens.items())), sep=";"))")
                    .arg(listing.variables[1], listing.variables[2]);
            for (const auto &[event, line] : shown.lineOf.asKeyValueRange()) {
                QString &code = listing.lines[line];
                if (event == Event::Reject)
                    code.replace(code.size() - 1, 1, " or " + report + ':');
                else if (event == Event::Backtrack) // After a solution the line runs too, and is no
                                                    // event.
                    code = code.section('#', 0, 0) + "; len(queens) < n and " + report;
                else
                    code = code.section('#', 0, 0) + "; " + report;
            }
            store(folder.filePath("traced.py"), listing.program().toUtf8());
            const QStringList states = QString(runTool("python3", {folder.filePath("traced.py")}))
                                           .split('\n')
                                           .filter("state;");

            QStringList expected;
            for (const Step &step : referenceSteps(Puzzle(4))) {
                expected << "state";
                for (const StateLine &line :
                     programState(shown, Form::Iterative, backtrackingPosition(Puzzle(4), step), 4,
                                  convention.base()))
                    expected.last() += ';' + line.text;
            }
            QCOMPARE(states, expected);
        }
    }
};

QTEST_GUILESS_MAIN(ListingsTest)
#include "tst_listings.moc"
