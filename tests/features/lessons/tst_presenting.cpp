#include "backtracking/panesettings.h"
#include "support/lessontest.h"

#include "features/lessons/lessondocument.h"
#include "features/lessons/slideview.h"
#include "features/search/searchboard.h"
#include "output/slidelayout.h"
#include "window/features.h"
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QWindow>

using namespace nqueens;
using namespace nqueens::test;

class PresentingTest final : public LessonTest
{
    Q_OBJECT

    void present(Qt::KeyboardModifiers modifiers = {})
    {
        press(Qt::Key_F5, modifiers);
        QVERIFY(window().isFullScreen() && !window().menuBar()->isVisible());
        refocus();
    }

    SlideView &slides() const { return find<SlideView>(); }

    // Past the title slide.
    void begin()
    {
        present();
        if (slides().showsTitle())
            press(Qt::Key_PageDown);
    }

    bool isAtRest() const
    {
        const Transport &shown = stage().transports.shown();
        return waitFor(
            [&] { return !shown.isMoving() && shown.isReady() && slides().isUpToDate(); });
    }

    void clickTo(qsizetype note) const
    {
        for (int presses = 0;
             presses < 14 && (player().noteAtThisStep() != note || player().currentNote() != note);
             ++presses) {
            press(Qt::Key_Down);
            if (stage().transports.shown().isPlaying())
                press(Qt::Key_Down);
            QVERIFY(isAtRest());
        }
    }

    static QStringList figuresOf(const Slide &slide)
    {
        QStringList titles;
        if (slide.board)
            titles << slide.board->title;
        for (const Figure &pane : slide.panes)
            titles << pane.title;
        return titles;
    }

    Storyboard exported(PictureFormat kind) const
    {
        ExportRequest request = requestOfLesson(stage(), features());
        for (const Format &format : Format::forPictures())
            request.format = format.is(kind) ? format : request.format;
        return request.document->shoot(request, {});
    }

    static QImage pictureOf(const Slide &slide)
    {
        QImage picture(640, 480, QImage::Format_RGB32);
        QPainter painter(&picture);
        SlideLayout(slide, picture.size()).paint(painter, {});
        return picture;
    }

    QRect placeOf(const QWidget &widget) const
    {
        return {widget.mapTo(&window(), QPoint()), widget.size()};
    }

private slots:
    void pageDownAloneShowsEveryStepOfALesson()
    {
        openReady("lesson.2-size-4");
        press(Qt::Key_Plus, {}, 9);
        present(Qt::ShiftModifier);
        QVERIFY(slides().showsTitle());
        press(Qt::Key_PageDown);
        QVERIFY(!slides().showsTitle() && stepNumber() == 0);
        const QSignalSpy stepped(&playback(), &Playback::stepped);
        for (const Note &note : player().lesson().notes) {
            while (stepNumber() < note.step) {
                press(Qt::Key_PageDown);
                QVERIFY(waitUntilPaused());
            }
            QCOMPARE(noteShown(), note.text);
            QCOMPARE(stepNumber(), note.step);
        }
        QCOMPARE(stepped.size(), 93);
        press(Qt::Key_PageUp);
        QCOMPARE(stepNumber(), Count{55});
        press(Qt::Key_Right);
        QCOMPARE(stepNumber(), Count{56});
        press(Qt::Key_Up, {}, 2);
        QCOMPARE(stepNumber(), Count{36});
        press(Qt::Key_Up, {}, 7);
        QVERIFY(slides().showsTitle());
    }

    void eachNoteSaysHowTheClickerGetsToIt()
    {
        openLesson(
            R"({"format":2,"size":4,"notes":[{"text":"question"},{"text":"answer"},{"step":3},
        {"step":9,"approach":"jump"},{"step":35,"approach":"steps"},{"step":40,"approach":"play"},
        {"size":5,"step":9,"approach":"play","text":"five"},{"size":6,"step":2,"approach":"steps","text":"six"}]})");
        begin();
        const auto after = [&](int presses) {
            press(Qt::Key_PageDown, {}, presses);
            return stepNumber();
        };
        QVERIFY(after(1) == 0 && noteShown() == "answer");
        QVERIFY(after(2) == 2 && !playback().isPlaying());
        QCOMPARE(after(2), Count{9});
        QCOMPARE(after(26), Count{35});
        QVERIFY(after(1) < 40 && playback().isPlaying());
        press(Qt::Key_PageUp);
        QVERIFY(!playback().isPlaying() && stepNumber() >= 35 && stepNumber() < 40);
        QCOMPARE(after(2), Count{40});

        stage().view.set(setting::speed, Speed::of(60));
        QVERIFY(after(1) < 9 && playback().isPlaying() && playback().puzzle().size() == 5);
        QVERIFY(waitUntilPaused());
        QVERIFY(stepNumber() == 9 && noteShown() == "five");
        QVERIFY(after(1) == 0 && playback().puzzle().size() == 6);
        QVERIFY(after(2) == 2 && noteShown() == "six");
    }

    void everyReadyLessonIsTheSamePresentedInPdfAndOnTheWeb()
    {
        choose("animate");
        present();
        const QString folder = qEnvironmentVariable("NQUEENS_SCREENSHOTS");
        for (const QAction *action :
             window().findChildren<QAction *>(QRegularExpression("^lesson\\."))) {
            openReady(action->objectName());
            const Lesson lesson = player().lesson();
            const Storyboard pdf = exported(PictureFormat::Pdf);
            std::vector<Slide> web = exported(PictureFormat::Html).slides;
            std::erase_if(web, [](const Slide &slide) { return !slide.note; });
            QVERIFY(isAtRest());
            for (qsizetype at = 0; at < lesson.notes.size(); ++at) {
                const Note &note = lesson.notes[at];
                const QByteArray name =
                    (action->objectName() + '-' + QString::number(at + 10)).toUtf8();
                clickTo(at);
                QCOMPARE(stage().transports.shown().place(), note.step);
                QVERIFY(playback().puzzle() == lesson.puzzleOf(note));
                QVERIFY2(waitFor([&] {
                             return slides().isUpToDate()
                                    && figuresOf(slides().slide()) == figuresOf(pdf.slides[at]);
                         }),
                         name);
                if (!folder.isEmpty())
                    window().grab().save(folder + '/' + name + ".png");
                const Slide shown = slides().slide();
                QCOMPARE(shown.note.value_or(RichText()).text(), note.text);
                QCOMPARE(shown.label, pdf.slides[at].label);
                QVERIFY2(pictureOf(web[at]) == pictureOf(pdf.slides[at]), name);
                QVERIFY2(stage().view[setting::c64]
                             || pictureOf(shown) == pictureOf(pdf.slides[at]),
                         name);
                QVERIFY2(SlideLayout(shown).isReadable(), name);
                QVERIFY2(!note.text.contains(QRegularExpression("[Pp]ress|Point at|Ctrl| key ")),
                         name);
            }
            press(Qt::Key_PageUp, {}, int(lesson.notes.size()) - 1);
            QCOMPARE(noteShown(), lesson.notes.first().text);
            QVERIFY(!window().isWindowModified());
        }
    }

    void anAnswerAtTheSameStepDoesNotRewindAndTheCuesGoAway()
    {
        openLesson(
            R"({"format":2,"size":4,"notes":[{"step":9},{"step":9,"approach":"steps","text":"answer"},
        {"view":{"page":"solutions","classes":true}},{"view":{"classes":false,"selected":2}}]})");
        choose("listNotes");
        refocus();
        begin();
        QVERIFY(std::ranges::none_of(window().findChildren<QDialog *>(), &QDialog::isVisible));
        press(Qt::Key_PageDown);
        QVERIFY(stepNumber() == 9 && noteShown() == "answer");
        press(Qt::Key_PageDown, {}, 2);
        QVERIFY(waitFor([&] {
            return figuresOf(slides().slide()).contains("Solution 2, turned and mirrored");
        }));
    }

    void aFarNoteIsPlayedToBriskly()
    {
        openLesson(R"({"format":1,"size":8,"notes":[{"step":0},{"step":19000}]})");
        present();
        press(Qt::Key_PageDown);
        QVERIFY(playback().isPlaying() && playback().pace().stepsPerSecond() > 1000);
        QVERIFY(playback().options().speed == Speed::guided());
    }

    void theSelectedSolutionIsOnTheSlideAndInItsNote()
    {
        choose("showSolutions");
        QVERIFY(waitFor([&] { return find<QLabel>("solutionTitle").text() == "Solution 1"; }));
        press(Qt::Key_Right, {}, 4);
        QVERIFY(waitFor([&] { return find<QLabel>("solutionTitle").text() == "Solution 5"; }));
        writeNote("five");
        const QStringList figures{"92 solutions", "Solution 5, turned and mirrored"};
        QCOMPARE(figuresOf(exported(PictureFormat::Pdf).slides.front()), figures);
        press(Qt::Key_Right);
        begin();
        stage().lesson().goToNote(0);
        QVERIFY(waitFor([&] { return figuresOf(slides().slide()) == figures; }));
        QVERIFY(waitFor([&] { return find<QLabel>("solutionTitle").text() == "Solution 5"; }));
    }

    void theMouseReachesTheBoardOfASlide()
    {
        choose("method.forward");
        press(Qt::Key_Right);
        begin();
        QVERIFY(isAtRest());
        const QRectF board = squaresIn(SlideLayout(slides().slide(), slides().size()).board(),
                                       static_cast<BoardView &>(find<SearchBoard>()).picture());
        QMouseEvent move(QEvent::MouseMove, board.topLeft() + QPointF(2.5, 2.5) * board.width() / 8,
                         QPointF(), {}, {}, {});
        QCoreApplication::sendEvent(&slides(), &move);
        QVERIFY2(slides().slide().sentence.joined().startsWith("Row 3, column 3"),
                 qPrintable(slides().slide().sentence.joined()));
    }

    void blankingKeepsThePlace()
    {
        present();
        press(Qt::Key_PageDown, {}, 2);
        press(Qt::Key_Down, {}, 2);
        press(Qt::Key_Up);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            press(key);
            QCOMPARE(window().grab().toImage().pixelColor(window().rect().center()), Qt::black);
            press(key == Qt::Key_B ? key : Qt::Key_PageDown);
            QVERIFY(!find<QWidget>("curtain").isVisible());
        }
        press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(window().isFullScreen());
        QCOMPARE(stepNumber(), Count{3});
        press(Qt::Key_Escape);
        QVERIFY(!window().isFullScreen() && window().menuBar()->isVisible());
        refocus();
        press(Qt::Key_B);
        QCOMPARE(playback().step().event, Event::Backtrack);
    }

    void everyOpenPaneIsOnTheSlideAndTheControlsCoverNothing()
    {
        press(Qt::Key_B);
        begin();
        press(Qt::Key_T);
        press(Qt::Key_C);
        QVERIFY(isAtRest());
        QCOMPARE(figuresOf(slides().slide()), QStringList({"The board", "Search tree", "Python"}));

        const auto &controls = find<QWidget>("presentationControls");
        QVERIFY(!controls.isVisible());
        QTest::mouseMove(window().windowHandle(), {100, 100});
        QVERIFY(waitFor([&] { return controls.isVisible(); }));
        settleLayout();
        QVERIFY(window().childAt(placeOf(controls).center()) != &slides());
        QVERIFY(!placeOf(controls).intersects(
            SlideLayout(slides().slide(), slides().size()).board().toRect()));
    }
};

QTEST_MAIN(PresentingTest)
#include "tst_presenting.moc"
