#include "features/worksheets/worksheetdialog.h"

#include "backtracking/methodnarrator.h"
#include "backtracking/methodsetting.h"
#include "core/language.h"
#include "core/numbers.h"
#include "core/settings.h"
#include "widgets/controls.h"

#include "widgets/filefield.h"
#include <QAbstractItemView>
#include <QDir>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace nqueens {
namespace {

constexpr int previewWidth = 900;

} // namespace

WorksheetDialog::WorksheetDialog(int size, Convention convention, Method method, QWidget *parent)
    : PreviewDialog(tr("Worksheets"), parent), m_convention(convention),
      m_method(makeChoice("worksheetMethod")),
      m_kinds{makeCheckBox("traceKind", tr("&Trace"), tr("Fill in a trace table")),
              makeCheckBox("treeKind", tr("T&ree"), tr("Complete a search tree")),
              makeCheckBox("boardKind", tr("&Board"), tr("Complete a board")),
              makeCheckBox(
                  "strikeKind", tr("Stri&ke"),
                  tr("Strike out the squares that forward checking or arc consistency rules out"))},
      m_size(makeNumber("worksheetSize", leastExerciseSize, mostExerciseSize, size)),
      m_copies(makeNumber("copies", 1, WorksheetRequest::mostCopies, 4)),
      m_seed(makeNumber("seed", 0, 999'999'999, 1)),
      m_points(makeNumber("points", 0, WorksheetHeading::mostPoints, 0)), m_title(new QLineEdit),
      m_date(new QLineEdit), m_instructions(new QPlainTextEdit),
      m_listsRejects(makeCheckBox("listsRejects", tr("&List rejected squares"),
                                  tr("The trace has a row for each square that is attacked, too"))),
      m_repeats(makeCheckBox("repeats", tr("Repeat the variants"),
                             tr("Several students get the same exercise"))),
      m_showsKey(makeCheckBox("showsKey", tr("Show the &answers"),
                              tr("Preview or print the answer key in place of the sheets")))
{
    buildForm();
    // The key is printed after the sheets, and must be for the same choices.
    restoreChoices(size, method);
    connect(this, &QDialog::finished, this, [=, this] { rememberChoices(size, method); });

    connect(m_method, &QComboBox::currentIndexChanged, this, &WorksheetDialog::startPreview);
    for (const QCheckBox *box : m_kinds + QList{m_listsRejects, m_repeats, m_showsKey})
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::startPreview);
    for (const QSpinBox *box : {m_size, m_copies, m_seed, m_points})
        connect(box, &QSpinBox::valueChanged, this, &WorksheetDialog::startPreview);
    for (const QLineEdit *line : {m_title, m_date})
        connect(line, &QLineEdit::textChanged, this, &WorksheetDialog::startPreview);
    connect(m_instructions, &QPlainTextEdit::textChanged, this, &WorksheetDialog::startPreview);

    startPreview();
    resize(780, std::clamp(parent->height() - 40, 480, 760));
}

void WorksheetDialog::buildForm()
{
    m_points->setSpecialValueText(tr("None"));
    m_title->setObjectName("course");
    m_date->setObjectName("date");
    m_instructions->setObjectName("instructions");
    m_instructions->setTabChangesFocus(true);
    m_instructions->setFixedHeight(fontMetrics().lineSpacing() * 2 + 12);
    // All the rows must fit a screen of 800 by 600.
    form().setVerticalSpacing(4);

    auto *kinds = new QWidget;
    auto *grid = new QGridLayout(kinds);
    grid->setContentsMargins({});
    for (int kind = 0; kind < m_kinds.size(); ++kind)
        grid->addWidget(m_kinds[kind], kind / 2, kind % 2);
    addChoice(tr("Exercises"), kinds, tr("The kinds of exercise on each sheet"));
    form().labelForField(kinds)->setFixedHeight(m_kinds.first()->sizeHint().height());
    form().addRow(QString(), m_listsRejects);
    for (const NamedMethod &named : namedMethods)
        offer(named.method);
    addChoice(tr("Met&hod"), m_method, tr("The search that the students follow"));
    addChoice(
        tr("Si&ze"), m_size,
        tr("The number of queens, from %1 to %2").arg(leastExerciseSize).arg(mostExerciseSize));
    addChoice(tr("&Variants"), m_copies, tr("How many different sheets to make"));
    form().addRow(QString(), m_repeats);
    form().setRowVisible(m_repeats, false);
    addChoice(tr("S&eed"), m_seed,
              tr("The same number gives the same sheets, and another gives others"));
    addChoice(tr("&Course"), m_title, tr("The title at the top of each sheet"));
    addChoice(tr("&Date"), m_date, tr("The date, as it should be printed"));
    addChoice(tr("P&oints"), m_points, tr("What each exercise is worth"));
    addChoice(tr("&Instructions"), m_instructions, tr("Your own words, above the task"));
    form().labelForField(m_instructions)->setFixedHeight(m_date->sizeHint().height());
    form().addRow(QString(), m_showsKey);
    addButton("saveWorksheets", tr("Save"), tr("Write the sheets and the answer key as PDF files"));
    connect(addButton("printWorksheets", tr("&Print…"),
                      tr("Print every variant of what the preview shows")),
            &QPushButton::clicked, this,
            [this] { emit printRequested(request(), m_showsKey->isChecked()); });
}

// Returns its place in the list, which has the named methods and any mixture that is in use.
int WorksheetDialog::offer(Method method)
{
    if (!m_methods.contains(method)) {
        m_methods << method;
        m_method->addItem(MethodNarrator::name(method));
        m_method->view()->setMinimumWidth(m_method->view()->sizeHintForColumn(0));
    }
    return static_cast<int>(m_methods.indexOf(method));
}

Method WorksheetDialog::chosenMethod() const
{
    return m_methods[m_method->currentIndex()];
}

void WorksheetDialog::restoreChoices(int boardSize, Method windowMethod)
{
    const QVariantMap stored = readSettings("worksheets");
    // The first release stored its one kind as a number.
    m_kinds[numberOr(stored["kind"], 0, static_cast<int>(m_kinds.size()) - 1, 0)]->setChecked(true);
    for (QCheckBox *box : m_kinds + QList{m_listsRejects, m_repeats})
        box->setChecked(flagOr(stored[box->objectName()], box->isChecked()));
    for (QSpinBox *box : {m_copies, m_seed, m_points})
        box->setValue(
            numberOr(stored[box->objectName()], box->minimum(), box->maximum(), box->value()));
    for (QLineEdit *line : {m_title, m_date})
        line->setText(stored[line->objectName()].toString());
    m_instructions->setPlainText(stored["instructions"].toString());
    if (stored["boardSize"].toInt() == boardSize)
        m_size->setValue(numberOr(stored["size"], leastExerciseSize, mostExerciseSize, boardSize));
    // Every window opens with Plain, so only another method is a choice that the teacher made
    // there.
    const bool isNewlyChosen =
        !windowMethod.isPlain() && windowMethod != readMethod(stored["windowMethod"]);
    const int ofWindow = offer(windowMethod);
    const int remembered = offer(readMethod(stored["method"]).value_or(windowMethod));
    m_method->setCurrentIndex(isNewlyChosen ? ofWindow : remembered);
}

void WorksheetDialog::rememberChoices(int boardSize, Method windowMethod) const
{
    QVariantMap choices{{"size", m_size->value()},
                        {"boardSize", boardSize},
                        {"method", storedMethod(chosenMethod())},
                        {"windowMethod", storedMethod(windowMethod)},
                        {"instructions", m_instructions->toPlainText()}};
    for (const QCheckBox *box : m_kinds + QList{m_listsRejects, m_repeats})
        choices[box->objectName()] = box->isChecked();
    for (const QSpinBox *box : {m_copies, m_seed, m_points})
        choices[box->objectName()] = box->value();
    for (const QLineEdit *line : {m_title, m_date})
        choices[line->objectName()] = line->text();
    writeSettings("worksheets", choices);
}

WorksheetRequest WorksheetDialog::request() const
{
    std::vector<ExerciseKind> kinds;
    for (qsizetype at = 0; at < m_kinds.size(); ++at) {
        if (m_kinds[at]->isChecked())
            kinds.push_back(static_cast<ExerciseKind>(at));
    }
    return {.kinds = kinds,
            .size = m_size->value(),
            .copies = m_copies->value(),
            .seed = static_cast<Count>(m_seed->value()),
            .convention = m_convention,
            .options = {.method = chosenMethod(), .listsRejects = m_listsRejects->isChecked()},
            .repeatsVariants = m_repeats->isChecked(),
            .heading = {m_title->text().trimmed(), m_date->text().trimmed(),
                        m_instructions->toPlainText().trimmed(), m_points->value()}};
}

void WorksheetDialog::startPreview()
{
    const WorksheetRequest wanted = request();
    m_listsRejects->setEnabled(m_kinds.first()->isChecked() && !chosenMethod().looksAhead());
    file().suggest(tr("%1-queens-worksheets").arg(m_size->value()), "pdf");
    showSummary(tr("Making the preview…"));
    previewing().start(
        [wanted, isKey = m_showsKey->isChecked()](const Task &task) {
            const Variants variants = findVariants(wanted, task);
            return std::pair(
                variants, renderPage(layOutWorksheets(wanted, variants, isKey), 0, previewWidth));
        },
        [this, wanted](const std::pair<Variants, QImage> &made) {
            showVariants(wanted, made.first, made.second);
        });
}

void WorksheetDialog::showVariants(const WorksheetRequest &wanted, const Variants &variants,
                                   const QImage &page)
{
    form().setRowVisible(m_repeats, variants.fewest < wanted.copies);
    if (const std::optional<QString> shortage = shortageOf(wanted, variants))
        showObstacle(inTurn(
            {*shortage, tr("Tick “Repeat the variants”, or ask for fewer or for a larger size.")}));
    else
        showSummary(inTurn({plural(tr,
                                   QT_TR_N_NOOP("%# {variant|different variants}, in the window's "
                                                "language and convention. The "
                                                "answers go into a second file beside this one."),
                                   variants.exercises.size()),
                            tr("Both have the code %1.").arg(variants.code)}));
    showPreview(page);
}

void WorksheetDialog::accept()
{
    if (!canWrite())
        return;
    const QFileInfo sheets(file().path());
    const QString keyPath = sheets.dir().filePath(tr("%1-key.pdf").arg(sheets.completeBaseName()));
    finish({sheets.filePath(), keyPath},
           [=, this] { emit chosen(request(), sheets.filePath(), keyPath); });
}

} // namespace nqueens
