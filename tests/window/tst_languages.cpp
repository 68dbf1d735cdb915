#include "backtracking/code/listing.h"
#include "backtracking/methodsetting.h"
#include "base/simd.h"
#include "core/language.h"
#include "core/numbers.h"
#include "features/c64/c64painter.h"
#include "features/marking/dialog/markingdialog.h"
#include "features/marking/dialog/markingtable.h"
#include "features/marking/zipfile.h"
#include "features/play/playpage.h"
#include "features/play/predictpage.h"
#include "features/search/neartree.h"
#include "features/solutions/solutiongrid.h"
#include "support/paintedtext.h"
#include "support/program.h"
#include "support/pseudolanguage.h"
#include "support/windowtest.h"
#include "widgets/prompts.h"

#include "backtracking/panesettings.h"
#include "features/lessons/contents.h"
#include "window/workspace.h"
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>
#include <QTextBrowser>

using namespace nqueens;
using namespace nqueens::test;

// With NQUEENS_SCREENSHOTS set to a folder, it saves a picture of all that it visits.
class LanguagesTest final : public WindowTest
{
    Q_OBJECT

    using Visit = std::function<void(QWidget &shown, const QString &name)>;

    void reopenIn(const QString &code)
    {
        closeWindow();
        useLanguage(code);
        openWindow();
    }

    static void settle()
    {
        // Each round of layouts can ask for another.
        for (int round = 0; round < 4; ++round)
            QCoreApplication::processEvents();
    }

    void openReady(const QString &name) const
    {
        const QString before = stage().lesson().lesson().title;
        choose("lesson." + name);
        QVERIFY(waitFor([&] { return stage().lesson().lesson().title != before; }));
    }

    void visitPages(const Visit &visit)
    {
        const auto show = [&](const QString &name) {
            settle();
            visit(window(), name);
        };
        QVERIFY(waitUntilIndexed());
        show("start");
        for (const QString page : {"showPlay", "showEditor", "showPredict", "showCompare",
                                   "showRepair", "showSolutions"}) {
            choose(page);
            QVERIFY(!find<SolutionGrid>().isVisible()
                    || waitFor([this] { return find<QWidget>("image0").isEnabled(); }));
            QVERIFY(waitFor([this] { return find<Workspace>().page().transport().reached() > 0; }));
            show(page);
            if (page == "showRepair") {
                choose("runTrials");
                QVERIFY(waitFor([this] { return find<QWidget>("histograms").isVisible(); }));
                show("runTrials");
                choose("closeTrials");
            }
        }
        choose("showSearch");
        press(Qt::Key_Right, {}, 2);
        for (const QString pane : {"pane.tree", "pane.code", "pane.statistics"}) {
            choose(pane);
            QVERIFY(waitFor([this] { return !find<NearTree>().nodes().empty(); }));
            show(pane);
            choose(pane);
        }
        choose("c64");
        show("c64");
        choose("c64");
        choose("showFollow");
        show("showFollow");
        for (const QString lesson : {"methods-2-arc-consistency", "repair-1-hill-climbing",
                                     "yours-1-find-the-bug", "2-size-4"}) {
            openReady(lesson);
            QVERIFY(waitFor([this] { return stage().transports.shown().isReady(); }));
            choose("nextNote");
            QVERIFY(waitUntilPaused());
            show(lesson);
        }
    }

    void openClass() const
    {
        store(path("0.zip"), zipOf({{"1/1", "2 4 1 3\n3 1 4 2\n7 7\n"},
                                    {"2/2", "2 4 1 3\n1 3 4 2\n7 7\n"},
                                    {"3/3", "%PDF-1.4"}}));
        QMimeData offered;
        offered.setUrls({QUrl::fromLocalFile(path("0.zip"))});
        find<MarkingDialog>().add(offered);
        QVERIFY(waitFor([this] {
            return qobject_cast<QWidget *>(find<QAction>("demandAll").parent())->isVisible();
        }));
    }

    void visitDialogs(const Visit &visit)
    {
        for (const QString action : {"mark", "worksheets", "export", "goTo", "listNotes", "addNote",
                                     "shortcuts", "about"}) {
            choose(action);
            QDialog *dialog = nullptr;
            QVERIFY(waitFor([&] {
                return (dialog = qobject_cast<QDialog *>(QApplication::activeWindow())) != nullptr;
            }));
            const auto show = [&](const QString &name) {
                settle();
                visit(*dialog, name);
            };
            if (const auto *summary = dialog->findChild<QLabel *>("summary")) {
                // In every language it trails off until the preview is there.
                QVERIFY(waitFor(
                    [&] { return !summary->text().isEmpty() && !summary->text().contains(u'…'); }));
            }
            show(action);
            if (action == "mark") {
                openClass();
                show("mark-task");
                choose("demandAll");
                QVERIFY(waitFor([this] { return find<MarkingTable>().isVisible(); }));
                find<MarkingTable>().setCurrentItem(find<MarkingTable>().topLevelItem(1));
                show("mark-table");
                choose("showKinds");
                show("mark-kinds");
            }
            dialog->reject();
            refocus();
        }
    }

    void visitEverything(const Visit &visit)
    {
        window().resize(800, 600);
        stage().view.set(setting::listing, QString("pseudocode"));
        stage().view.set(setting::animate, false);
        visitPages(visit);
        visitDialogs(visit);
    }

    static QStringList textsOf(QWidget &shown)
    {
        QStringList texts = textPaintedBy(shown) << shown.windowTitle();
        for (const QWidget *widget : shown.findChildren<QWidget *>())
            texts << widget->toolTip() << widget->accessibleName()
                  << widget->accessibleDescription();
        for (const QAction *action : shown.findChildren<QAction *>())
            texts << action->text() << action->iconText() << action->statusTip();
        for (const QComboBox *box : shown.findChildren<QComboBox *>()) {
            for (int item = 0; item < box->count(); ++item)
                texts << box->itemText(item);
        }
        return texts;
    }

    static bool isClipped(const QWidget &widget)
    {
        if (const auto *area = qobject_cast<const QScrollArea *>(&widget))
            return area->widget() != nullptr && area->widget()->width() > area->viewport()->width();
        if (const auto *label = qobject_cast<const QLabel *>(&widget);
            label != nullptr && label->wordWrap())
            return !label->text().isEmpty()
                   && label->heightForWidth(label->width()) > label->height();
        const bool hasText = widget.inherits("QLabel") || widget.inherits("QAbstractButton")
                             || widget.inherits("QMenuBar");
        return hasText && widget.property("text") != ""
               && widget.width() < widget.sizeHint().width();
    }

    static void addLanguages()
    {
        QTest::addColumn<QString>("code");
        for (const QString &code : languageCodes())
            QTest::newRow(qPrintable(code)) << code;
    }

private slots:
    void initTestCase() { QVERIFY(languageCodes().size() >= 4); }
    void cleanup()
    {
        WindowTest::cleanup();
        useLanguage("en");
    }

    void noVisibleStringEscapesTranslation()
    {
        closeWindow();
        PseudoLanguage pseudo;
        QCoreApplication::installTranslator(&pseudo);
        openWindow();
        // Names and code, which no language changes.
        const QRegularExpression names(
            R"(^(System\.out|cout <<).*|^ *\+ Arrays\..*|)"
            R"(^(print|for|console)\b.*\bqueens\b.*|^python3 mine\.py .*|ada\.py|JavaScript|)"
            R"(Python|Java|MAC|MRV|LCV|Commodore BASIC|English|Deutsch|Español|0\.zip|\.\w+$|)"
            + QString::fromStdString(vectorInstructions()) + '|'
            + QRegularExpression::escape(QDir::toNativeSeparators(folderOrHome({}))));
        const QRegularExpression word("[A-Za-z]{3}");
        QSet<QString> escaped;
        visitEverything([&](QWidget &shown, const QString &name) {
            for (QString text : textsOf(shown)) {
                if (text.remove(names).contains(word))
                    escaped << name + ": " + text;
            }
        });
        QVERIFY2(escaped.isEmpty(), qPrintable(escaped.values().join('\n')));

        // Each was asked for under the context in which the catalogues have it.
        QTranslator german;
        QVERIFY(german.load(":/languages/de"));
        QVERIFY(pseudo.asked().size() > 500);
        QStringList unknown;
        for (const auto &[context, text] : pseudo.asked()) {
            if (!context.startsWith('Q') && german.translate(context, text, nullptr, 1).isEmpty())
                unknown << QString::fromUtf8(context + ": " + text);
        }
        QVERIFY2(unknown.isEmpty(), qPrintable(unknown.join('\n')));
    }

    void nothingIsClippedOnASmallScreen_data() { addLanguages(); }
    void nothingIsClippedOnASmallScreen()
    {
        QFETCH(QString, code);
        reopenIn(code);
        const QString folder = qEnvironmentVariable("NQUEENS_SCREENSHOTS");
        QStringList faults;
        visitEverything([&](QWidget &shown, const QString &name) {
            if (shown.width() > 800 || shown.height() > 600)
                shown.resize(shown.size().boundedTo({800, 600}));
            settle();
            if (!folder.isEmpty())
                shown.grab().save(folder + '/' + code + '-' + name + ".png");
            if (shown.width() > 800 || shown.height() > 600
                || shown.minimumSizeHint().width() > 800)
                faults << name + " is too large";
            for (const QWidget *widget : shown.findChildren<QWidget *>()) {
                if (widget->isVisible() && widget->window() == &shown && isClipped(*widget))
                    faults << name + ": " + widget->metaObject()->className() + ' '
                                  + widget->property("text").toString().left(40);
            }
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theControlsKeepTheirLabels_data() { addLanguages(); }
    void theControlsKeepTheirLabels()
    {
        QFETCH(QString, code);
        reopenIn(code);
        window().resize(code == "en" ? QSize(800, 600) : QSize(1024, 768));
        stage().view.set(setting::speed, Speed::of(8));
        settle();
        for (const QWidget *control :
             button("play").parentWidget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
            QVERIFY2(control->isVisible(), qPrintable(control->property("text").toString()));
    }

    void noMenuUsesAMnemonicTwice_data() { addLanguages(); }
    void noMenuUsesAMnemonicTwice()
    {
        QFETCH(QString, code);
        reopenIn(code);
        QStringList twice;
        for (const QWidget *menu : window().findChildren<QWidget *>()) {
            if (!menu->inherits("QMenu") && !menu->inherits("QMenuBar"))
                continue;
            QHash<QKeySequence, QString> used;
            for (const QAction *action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                if (!key.isEmpty() && used.contains(key))
                    twice << used[key] + " / " + action->text();
                used[key] = action->text();
            }
        }
        QVERIFY2(twice.isEmpty(), qPrintable(twice.join('\n')));
    }

    void theC64HasEveryLetterOfItsSentencesOrStaysEnglish_data() { addLanguages(); }
    void theC64HasEveryLetterOfItsSentencesOrStaysEnglish()
    {
        QFETCH(QString, code);
        setSize(4);
        const auto screen = [this] {
            return drawC64(playback().scene(stage().appearance),
                           Frame::still(playback().position()), {}, false)
                .image();
        };
        const QImage english = screen();
        useLanguage(code);
        const bool isLatin = QLocale(code).script() == QLocale::LatinScript;
        QCOMPARE(screen() == english, code == "en" || !isLatin);
        for (const NamedMethod &named : namedMethods) {
            chooseMethod(playback(), named.method);
            for (playback().restart(); isLatin && !playback().step().isLast();
                 press(Qt::Key_Right)) {
                const QString text =
                    playback().narrator().describe(playback().position()).joined().toUpper();
                QVERIFY2(std::ranges::all_of(text, C64Screen::hasCharacter), qPrintable(text));
            }
        }
    }

    void aRestartInAnotherLanguageKeepsUnsavedWork()
    {
        setSize(5);
        press(Qt::Key_Right, {}, 3);
        press(Qt::Key_T, Qt::ControlModifier);
        find<QInputDialog>().setTextValue("Mine");
        find<QInputDialog>().accept();
        refocus();
        choose("language.de");
        QVERIFY(answer("Restart").contains("next start"));
        QVERIFY(!window().isVisible() && window().workToReopen());
        const MainWindow::Work work = window().workToReopen().value_or(MainWindow::Work());
        QCOMPARE(windowLanguage(), "de");

        reopenIn(windowLanguage());
        window().takeOver(work);
        QVERIFY(waitUntilPaused() && window().isWindowModified());
        QCOMPARE(playback().puzzle().size(), 5);
        QCOMPARE(stepNumber(), 3);
        QCOMPARE(stage().lesson().lesson().notes.value(0).text, "Mine");
        QVERIFY(sentence().contains("Zeile 2") && find<QAction>("language.de").isChecked());
        QCOMPARE(find<QAction>("language.zh_CN").text(), "简体中文");
    }

    void aReadyLessonGoesOnFromItsNoteInTheNewLanguage()
    {
        openReady("2-size-4");
        stage().lesson().goToNote(2);
        QVERIFY(waitUntilPaused());
        const QString english = stage().lesson().lesson().title;
        choose("language.es");
        answer("Restart");
        const MainWindow::Work work = window().workToReopen().value_or(MainWindow::Work());
        reopenIn(windowLanguage());
        window().takeOver(work);
        QVERIFY(waitFor([this] { return stage().lesson().currentNote() == 2; }));
        QVERIFY(stage().lesson().lesson().title != english && !window().isWindowModified());
    }

    void aGameAndARoundGoOnInTheNewLanguage()
    {
        const auto restartIn = [this](const QString &code) {
            choose("language." + code);
            answer(code == "de" ? "Restart" : "Neu starten");
            const MainWindow::Work work = window().workToReopen().value_or(MainWindow::Work());
            reopenIn(code);
            window().takeOver(work);
        };
        choose("nextChallenge");
        press(Qt::Key_Space);
        const Puzzle board = find<PlayPage>().game().board();
        QCOMPARE(find<PlayPage>().game().queens().size(), 1);
        restartIn("de");
        QVERIFY(find<PlayPage>().isVisible() && find<PlayPage>().game().board() == board);
        QVERIFY(find<PlayPage>().game().canUndo());

        setSize(6);
        choose("showPredict");
        press(Qt::Key_PageDown, {}, 3);
        restartIn("es");
        QVERIFY(find<PredictPage>().isVisible());
        QCOMPARE(find<PredictPage>().prediction().outcomes().size(), 3);
    }

    void aLargeSizeIsWrittenAsTheLanguageDoes()
    {
        reopenIn("de");
        choose("showRepair");
        setSize(20'000);
        QCOMPARE(find<QSpinBox>("size").text(), "20.000");
    }

    void spanishGroupsTheMillionsToo()
    {
        reopenIn("es");
        QCOMPARE(formatCount(2057), "2057");
        QCOMPARE(formatCount(2'140'557), "2.140.557");
        QCOMPARE(formatDecimal(1'234'567.5), "1.234.567,5");
        choose("showRepair");
        setSize(1'000'000);
        QCOMPARE(find<QSpinBox>("size").text(), "1.000.000");
    }

    void theSystemsLanguagesAreMatchedByLanguageAndScript()
    {
        QVERIFY(languageFor({"fr-FR", "de-AT", "en"}) == "de");
        QVERIFY(languageFor({"en-GB", "de"}) == "en");
        QVERIFY(languageFor({"es-419"}) == "es");
        QVERIFY(languageFor({"zh-Hans-SG"}) == "zh_CN");
        QVERIFY(!languageFor({"zh-TW", "", "C", "xx"}));
    }

    void lessonsCodeAndTheFirstLessonFollowTheLanguage()
    {
        const QString english = readLessonFile(":/lessons/2-size-4.nqueens").notes.first().text;
        reopenIn("es");
        QVERIFY(readLessonFile(":/lessons/2-size-4.nqueens").notes.first().text != english);
        const auto program = [](const char *language) {
            return CodeLanguage::named(language).listing(Form::Recursive, 8, {}).program();
        };
        QVERIFY(program("pseudocode").contains("fila") && !program("pseudocode").contains("row"));
        QVERIFY(program("python").contains("def solve(row")
                && !program("python").contains("no square"));
        choose("firstLesson");
        QCOMPARE(find<QTextBrowser>().source(), QUrl("qrc:/docs/first-lesson.es.md"));
    }
};

QTEST_MAIN(LanguagesTest)
#include "tst_languages.moc"
