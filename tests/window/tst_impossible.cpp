#include "features/compare/race.h"
#include "features/compare/scoreboard.h"
#include "features/play/editboard.h"
#include "features/play/hints.h"
#include "support/impossible.h"
#include "support/windowtest.h"
#include "widgets/gotodialog.h"
#include "widgets/progressstrip.h"

#include <QComboBox>
#include <QLabel>

using namespace nqueens;
using namespace nqueens::test;

// No page searches for a solution that an empty row or column rules out.
class ImpossibleTest final : public WindowTest
{
    Q_OBJECT

    void open(const Puzzle &puzzle) const { window().openLesson({.puzzle = puzzle}, {}); }

    bool aBoardSays(const QString &text) const
    {
        return waitFor([&] {
            return std::ranges::any_of(window().findChildren<EditBoard *>(), [&](EditBoard *board) {
                return board->isVisible() && board->accessibleDescription().contains(text);
            });
        });
    }

private slots:
    void theEditorCountsAndHints()
    {
        for (const Puzzle &puzzle : puzzlesWithAnEmptyLine()) {
            open(puzzle);
            choose("showEditor");
            QVERIFY(aBoardSays("no way to complete"));
            press(Qt::Key_H);
            QVERIFY(
                aBoardSays(puzzle.givenQueens().empty() ? "not enough" : "take away the queen"));
            stage().lesson().open({});
        }
    }

    void aStudentsQueenThatEmptiesARowIsNamed()
    {
        Game game(withShortLastRow(28, 2));
        game.toggle({26, 0});
        game.toggle({0, 5});
        Hints hints;
        hints.ask(game);
        hints.ask(game);
        QVERIFY(waitFor([&] { return hints.queenToMove().has_value(); }));
        QVERIFY(hints.queenToMove() == Square({26, 0}));
    }

    void theSolutionsPageKnowsThatThereAreNone()
    {
        open(withAttackedLastRow());
        click(button("showSolutions"));
        QVERIFY(waitFor([&] { return find<QLabel>("solutionCount").text() == "0 solutions"; }));
    }

    void theSearchPageSaysSoAndStillSteps()
    {
        open(withAttackedLastRow());
        QVERIFY(find<ProgressStrip>("countStrip").text().contains("no square left"));
        press(Qt::Key_S);
        QVERIFY(playback().state() == Playback::State::Paused);
        press(Qt::Key_Right);
        QCOMPARE(stepNumber(), 1U);
        open(Puzzle(28));
        QCOMPARE(find<ProgressStrip>("countStrip").text(), "");
    }

    void goToOffersNoSolution()
    {
        open(withAttackedLastRow());
        press(Qt::Key_G, Qt::ControlModifier);
        auto &dialog = find<GoToDialog>();
        QTest::keyClick(dialog.findChild<QComboBox *>(), Qt::Key_Down);
        QVERIFY(std::ranges::any_of(dialog.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->text().contains("has no solution");
        }));
        dialog.reject();
    }

    void theRaceLooksForNone()
    {
        Race race;
        race.set(withAttackedLastRow(), {Method{}, Method{}});
        race.make(Move::NextSolution);
        QVERIFY(!race.isBusy());
        QCOMPARE(Scores().withNext(withAttackedLastRow(), {}).table()[1][1], "no solution");
    }
};

QTEST_MAIN(ImpossibleTest)
#include "tst_impossible.moc"
