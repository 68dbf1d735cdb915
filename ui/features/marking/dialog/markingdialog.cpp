#include "features/marking/dialog/markingdialog.h"

#include "core/numbers.h"
#include "features/marking/dialog/markingdetail.h"
#include "features/marking/dialog/markingtable.h"
#include "features/marking/dialog/markingtask.h"
#include "widgets/controls.h"
#include "widgets/flatstyle.h"
#include "widgets/focus.h"
#include "widgets/progressstrip.h"
#include "widgets/prompts.h"

#include "core/language.h"
#include "features/marking/dialog/gradeoutput.h"
#include "features/marking/dialog/markingkinds.h"
#include "features/marking/feedback.h"
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainterPath>
#include <QSplitter>
#include <QStackedWidget>

namespace nqueens {
namespace {

enum StackPage : std::uint8_t { Welcome, Question, Marks, Kinds };

// A card with a heading, a note and a body in its middle.
QWidget *makePrompt(const QString &heading, const QString &note, QLayout *body)
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    QLabel *title = makeLabel(heading);
    title->setFont(sizedFont(22, QFont::DemiBold));
    layout->addStretch(2);
    for (QLabel *label : {title, makeNote(note)}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    auto *middle = new QHBoxLayout;
    middle->addStretch();
    middle->addLayout(body);
    middle->addStretch();
    layout->addSpacing(18);
    layout->addLayout(middle);
    layout->addStretch(3);
    return card;
}

} // namespace

MarkingDialog::MarkingDialog(const Playback &playback, const Appearance &appearance,
                             QWidget *parent)
    : QDialog(parent), m_playback(playback), m_appearance(appearance), m_task(new MarkingTask),
      m_pages(new QStackedWidget), m_table(new MarkingTable(appearance)),
      m_detail(new MarkingDetail(m_session, appearance)), m_kinds(new MarkingKinds(m_session)),
      m_totals(makeLabel()),
      m_shares(new PaintedWidget(
          [this](QPainter &painter, const QRectF &area) { paintShares(painter, area); })),
      m_mistakes(makeLabel()), m_strip(new ProgressStrip), m_trouble(makeLabel()),
      m_output(new GradeOutput(m_session, *m_strip))
{
    setAcceptDrops(true);
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    for (QWidget *page : {makeWelcome(), makeQuestion(), makeMarks()})
        m_pages->addWidget(page);
    m_pages->addWidget(m_kinds);
    m_trouble->setObjectName("markingTrouble");
    m_trouble->setWordWrap(true);
    m_trouble->hide();
    m_undo = makeButton(
        {"undoMark", tr("Undo"), tr("Take back your last change"), {QKeySequence::Undo}, "undo"},
        [this] { m_session.undo(); });
    m_redo = makeButton(
        {"redoMark", tr("Redo"), tr("Make that change again"), {QKeySequence::Redo}, "redo"},
        [this] { m_session.redo(); });
    for (QToolButton *button : {m_undo, m_redo}) {
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        m_task->layout()->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_task);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_trouble);
    layout->addWidget(m_strip);
    layout->addLayout(makeButtons());

    connect(m_task, &MarkingTask::changed, this,
            [this] { m_session.setAssignment(m_task->assignment()); });
    connect(&m_session, &MarkingSession::marked, this, &MarkingDialog::showClass);
    connect(&m_session, &MarkingSession::ruled, this, [this](qsizetype student) {
        m_table->updateRow(book(), student);
        showSummary();
    });
    connect(&m_session, &MarkingSession::reverted, this, [this](qsizetype student) {
        m_table->updateRow(book(), student);
        m_table->selectStudent(student);
        m_detail->setStudent(student);
        showSummary();
    });
    connect(&m_session.keeper(), &MarksKeeper::troubleChanged, this, [this] {
        m_trouble->setText(
            "⚠ "
            + tr("Your marks are not saved yet, and saving is tried again every few seconds. %1")
                  .arg(m_session.keeper().trouble()));
        m_trouble->setVisible(!m_session.keeper().trouble().isEmpty());
    });
    connect(&m_watch, &QTimer::timeout, &m_session.keeper(), &MarksKeeper::synchronise);
    connect(m_kinds, &MarkingKinds::finished, this, [this] {
        m_pages->setCurrentIndex(Marks);
        m_table->setFocus();
    });
    connect(m_table, &QTreeWidget::currentItemChanged, this,
            [this] { m_detail->setStudent(m_table->currentStudent()); });
    connect(&m_session.marking(), &Job::progressed, this, [this] {
        if (m_session.marking().isRunning())
            m_strip->showProgress(tr("Marking"), m_session.marking());
    });
    connect(m_strip, &ProgressStrip::cancelled, this, [this] {
        if (m_output->saving().isRunning()) {
            m_output->saving().interrupt();
            return;
        }
        m_session.cancel();
        m_strip->showMessage(tr("Cancelled. The table is as it was before."));
    });
    const auto complain = [this](const QString &message) {
        m_strip->hide();
        showProblem(this, message);
    };
    connect(&m_session, &MarkingSession::failed, this, complain);
    connect(&m_output->saving(), &Job::failed, this, complain);
    connect(m_detail, &MarkingDetail::failed, m_strip, &ProgressStrip::showMessage);
    orderTabs({this});
    showClass();
    resize(parent->size().boundedTo({1240, 800}) - QSize(20, 20));
}

// A field that loses the focus hands its value to the session, which must still be there.
MarkingDialog::~MarkingDialog()
{
    hide();
}

bool MarkingDialog::isSaving() const
{
    return m_output->saving().isRunning();
}

QWidget *MarkingDialog::makeWelcome()
{
    auto *body = new QHBoxLayout;
    QToolButton *button = makeButton(
        {"markClass", tr("Open the download…"), tr("Mark the zip with the work of a class")},
        [this] { askForWork(QFileDialog::ExistingFiles); });
    FlatStyle::makePrimary(button);
    button->setMinimumSize(220, 40);
    body->addWidget(button);
    return makePrompt(tr("Drop the work of your class here"),
                      tr("The zip from Moodle or Canvas as it is, a folder, files or text.\n"
                         "What the programs printed is read. Nothing is run."),
                      body);
}

QWidget *MarkingDialog::makeQuestion()
{
    auto *body = new QGridLayout;
    body->setHorizontalSpacing(16);
    body->setVerticalSpacing(10);
    for (const MarkingTask::Choice &choice : MarkingTask::choices()) {
        QToolButton *button =
            makeButton({choice.id, choice.name, choice.meaning}, [this, demand = choice.demand] {
                Assignment assignment = m_task->assignment();
                assignment.demand = demand;
                m_session.setAssignment(assignment);
            });
        button->setMinimumSize(220, 40);
        const int row = body->rowCount();
        body->addWidget(button, row, 0);
        body->addWidget(makeLabel(choice.meaning), row, 1);
    }
    m_continue = makeButton({"continueMarks", tr("Continue your marking"),
                             tr("Take over the task, and your marks for the unchanged students")},
                            [this] { m_session.takeEarlierMarks(); });
    FlatStyle::makePrimary(m_continue);
    m_continue->setMinimumSize(220, 40);
    m_unchanged = makeLabel();
    m_unchanged->setObjectName("markingUnchanged");
    m_unchanged->setWordWrap(true);
    body->addWidget(m_continue, 0, 0);
    body->addWidget(m_unchanged, 0, 1);
    m_names = makeNote();
    m_names->setObjectName("markingNames");
    m_names->setAlignment(Qt::AlignCenter);
    m_names->setWordWrap(true);
    m_names->setContentsMargins(0, 12, 0, 0);
    body->addWidget(m_names, body->rowCount(), 0, 1, 2);
    return makePrompt(tr("What did you ask them to print?"),
                      tr("Check the size and the students above, too. You can change all that "
                         "there at any time."),
                      body);
}

QWidget *MarkingDialog::makeMarks()
{
    m_totals->setObjectName("markingTotals");
    m_totals->setWordWrap(true);
    m_shares->setFixedHeight(8);
    m_mistakes->setObjectName("markingMistakes");
    m_mistakes->setWordWrap(true);
    auto *everyone = new QWidget;
    auto *layout = new QVBoxLayout(everyone);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(m_totals);
    layout->addWidget(m_shares);
    layout->addWidget(m_table, 1);
    m_next = makeButton({"nextOpen",
                         tr("Next to look at"),
                         tr("Go to the next student who needs a look"),
                         {Qt::Key_F8}},
                        [this] { m_table->selectNextOpen(book()); });
    m_showKinds = makeButton({"showKinds",
                              tr("Leftover lines"),
                              tr("Accept or reject each kind of line once, for the whole class"),
                              {Qt::Key_F7}},
                             [this] {
                                 m_kinds->start();
                                 m_pages->setCurrentIndex(Kinds);
                                 m_kinds->setFocus();
                             });
    for (QToolButton *button : {m_showKinds, m_next})
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    layout->addWidget(makeRow({m_showKinds, m_next}));
    auto *mistakes = new QVBoxLayout(new Card);
    mistakes->setSpacing(2);
    mistakes->addWidget(makeHeading(tr("Mistakes in the class")));
    mistakes->addWidget(m_mistakes);
    layout->addWidget(mistakes->parentWidget());
    auto *split = new QSplitter;
    split->setChildrenCollapsible(false);
    split->addWidget(everyone);
    split->addWidget(m_detail);
    split->setSizes({4200, 5800});
    return split;
}

QLayout *MarkingDialog::makeButtons()
{
    const auto paste = [this] {
        if (const QMimeData *pasted = QGuiApplication::clipboard()->mimeData())
            add(*pasted);
    };
    auto *row = new QHBoxLayout;
    row->addWidget(makeButton(
        {"markFiles", tr("Open…"), tr("Mark a zip, or add single files"), {QKeySequence::Open}},
        [this] { askForWork(QFileDialog::ExistingFiles); }));
    row->addWidget(
        makeButton({"markFolder", tr("Open a folder…"), tr("Mark the class in a folder")},
                   [this] { askForWork(QFileDialog::Directory); }));
    row->addWidget(makeButton(
        {"markPasted", tr("Paste"), tr("Mark the text on the clipboard"), {QKeySequence::Paste}},
        paste));
    m_clear = makeButton({"clearMarks", tr("Clear"), tr("Empty the table. Your marks stay saved")},
                         [this] { m_session.clear(); });
    row->addWidget(m_clear);
    row->addStretch();

    row->addWidget(m_output);
    row->addWidget(makeButton({"closeMarks", tr("Close"), tr("Your marks are saved as you go")},
                              [this] { reject(); }));
    return row;
}

void MarkingDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    m_watch.start(std::chrono::seconds(1));
    m_session.setFill(m_playback.convention().fill);
    // The theme may have changed.
    if (!event->spontaneous())
        showClass();
}

void MarkingDialog::hideEvent(QHideEvent *event)
{
    QDialog::hideEvent(event);
    m_watch.stop();
}

void MarkingDialog::askForWork(QFileDialog::FileMode mode)
{
    const QString folder = QFileInfo(m_session.sources().paths.value(0)).path();
    askToOpen(this, {tr("Answers to mark"), folderOrHome(folder)}, mode,
              [this](const QStringList &paths) { m_session.open({paths}); });
}

void MarkingDialog::add(const QMimeData &offered)
{
    ClassSources sources;
    for (const QUrl &url : offered.urls()) {
        if (url.isLocalFile())
            sources.paths << url.toLocalFile();
    }
    if (sources.paths.isEmpty() && !offered.text().isEmpty())
        sources.texts << offered.text();
    m_session.open(sources);
}

void MarkingDialog::showClass()
{
    const StackPage grades = m_pages->currentIndex() == Kinds ? Kinds : Marks;
    const StackPage page = book().grades.isEmpty() ? Welcome
                           : m_session.hasGrades() ? grades
                                                   : Question;
    const bool turnsPage = page != m_pages->currentIndex() || focusWidget() == nullptr;
    const QString name = QFileInfo(m_session.sources().paths.value(0)).fileName();
    setWindowTitle(name.isEmpty() ? tr("Mark answers") : tr("Mark answers: %1").arg(name));
    m_task->setAssignment(m_session.marks().assignment, book(), m_playback.puzzle());
    m_task->setVisible(page != Welcome);
    m_table->setBook(book());
    m_detail->setStudent(page >= Marks ? m_table->currentStudent() : -1);
    m_kinds->refresh();
    showQuestion();
    showSummary();
    m_clear->setEnabled(page != Welcome);
    if (!m_session.marking().isRunning() && !isSaving() && m_strip->isShowingProgress())
        m_strip->hide();
    m_pages->setCurrentIndex(page);
    if (turnsPage && page == Marks)
        m_table->setFocus();
    else if (turnsPage && page == Question && m_session.earlierMarks())
        m_continue->setFocus();
    else if (turnsPage)
        m_pages->currentWidget()->findChild<QToolButton *>()->setFocus();
}

void MarkingDialog::showQuestion()
{
    constexpr qsizetype mostNames = 5;
    QStringList names;
    for (const Grade &grade : book().grades.mid(0, mostNames))
        names << fontMetrics().elidedText(grade.student, Qt::ElideMiddle, 160);
    if (book().grades.size() > mostNames)
        names << "…";
    m_names->setText((book().groupings.value(0).description + '\n' + names.join(", ")).trimmed());

    const std::optional<EarlierMarks> &earlier = m_session.earlierMarks();
    m_continue->setVisible(earlier.has_value());
    m_unchanged->setVisible(earlier.has_value());
    if (earlier)
        //: %2 is a date.
        m_unchanged->setText(
            plural(tr,
                   QT_TR_N_NOOP("The files of %1 of %# {student|students} are unchanged since you "
                                "marked them on %2."),
                   book().grades.size())
                .arg(formatCount(earlier->unchanged),
                     localeOfLanguage().toString(earlier->saved.date(), QLocale::ShortFormat)));
}

void MarkingDialog::showSummary()
{
    const auto countOf = [this](Verdict verdict) { return formatCount(book().count(verdict)); };
    m_totals->setText(
        tr("Correct: %1    Wrong: %2    Needs a look: %3")
            .arg(countOf(Verdict::Correct), countOf(Verdict::Wrong), countOf(Verdict::Unreadable))
        + (book().count(Verdict::Graded) > 0
               ? "    " + tr("Graded: %1").arg(countOf(Verdict::Graded)).replace(' ', QChar::Nbsp)
               : QString()));
    m_shares->update();
    m_next->defaultAction()->setEnabled(book().count(Verdict::Unreadable) > 0);
    const qsizetype kinds = m_kinds->openKinds();
    m_showKinds->defaultAction()->setEnabled(kinds > 0 || !book().rules.kinds.isEmpty());
    setActionText(*m_showKinds->defaultAction(), tr("Leftover lines: %1").arg(formatCount(kinds)));
    m_undo->defaultAction()->setEnabled(m_session.canUndo());
    m_redo->defaultAction()->setEnabled(m_session.canRedo());
    QStringList mistakes = book().mistakes();
    m_mistakes->setText(mistakes.replaceInStrings(" ", QChar(QChar::Nbsp)).join("     "));
    m_mistakes->parentWidget()->setVisible(!mistakes.isEmpty());
}

void MarkingDialog::paintShares(QPainter &painter, const QRectF &area) const
{
    QPainterPath outline;
    outline.addRoundedRect(area, area.height() / 2, area.height() / 2);
    painter.setClipPath(outline);
    const auto students = static_cast<double>(std::max<qsizetype>(1, book().grades.size()));
    double left = area.left();
    for (const Verdict verdict :
         {Verdict::Correct, Verdict::Graded, Verdict::Wrong, Verdict::Unreadable}) {
        const double width = area.width() * static_cast<double>(book().count(verdict)) / students;
        painter.fillRect(QRectF(left, area.top(), width, area.height()),
                         colourOf(verdict, m_appearance.theme()));
        left += width;
    }
}

void MarkingDialog::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MarkingDialog::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    add(*event->mimeData());
}

} // namespace nqueens
