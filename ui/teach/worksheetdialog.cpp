#include "teach/worksheetdialog.h"

#include "dialogs/filefield.h"
#include "dialogs/picturebox.h"
#include "shell/controls.h"
#include "shell/flatstyle.h"
#include "shell/settings.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace nqueens {
namespace {

constexpr int previewWidth = 900;

QSpinBox *makeNumber(const char *id, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(id);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

} // namespace

WorksheetDialog::WorksheetDialog(int size, Convention convention, QWidget *parent)
    : QDialog(parent), m_convention(convention), m_kind(makeChoice("kind")),
      m_size(makeNumber("worksheetSize", leastExerciseSize, mostExerciseSize, size)),
      m_copies(makeNumber("copies", 1, WorksheetRequest::mostCopies, 4)),
      m_seed(makeNumber("seed", 0, 999'999'999, 1)),
      m_showsKey(new QCheckBox(tr("Preview the &answers"))), m_picture(new PictureBox),
      m_file(new FileField(readSettings("export")["folder"].toString())), m_summary(makeLabel())
{
    setWindowTitle(tr("Worksheets"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_kind->addItems(
        {tr("Fill in a trace table"), tr("Complete a search tree"), tr("Complete a board")});
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    auto *form = new QFormLayout;
    form->addRow(tr("&Kind"), m_kind);
    form->addRow(tr("Si&ze"), m_size);
    form->addRow(tr("&Variants"), m_copies);
    form->addRow(tr("S&eed"), m_seed);
    form->addRow(
        makeNote(tr("The same seed gives the same sheets. The convention is the window's.")));
    form->addRow(m_showsKey);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("Save"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("saveWorksheets");
    FlatStyle::makePrimary(m_save);

    auto *layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addLayout(form, 0, 0);
    layout->addWidget(m_picture, 0, 1, 1, 2);
    layout->addWidget(m_file, 1, 0, 1, 3);
    layout->addWidget(m_summary, 2, 0, 1, 2);
    layout->addWidget(buttons, 2, 2);
    layout->setColumnStretch(1, 1);
    m_save->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &WorksheetDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &WorksheetDialog::startPreview);
    connect(m_showsKey, &QCheckBox::toggled, this, &WorksheetDialog::startPreview);
    for (const QSpinBox *box : {m_size, m_copies, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &WorksheetDialog::startPreview);
    connect(&m_previewing, &Job::failed, this,
            [this](const QString &message) { showSummary(message, true); });
    startPreview();
    resize(760, std::clamp(parent->height() - 40, 480, 760));
}

WorksheetRequest WorksheetDialog::request() const
{
    return {static_cast<ExerciseKind>(m_kind->currentIndex()), m_size->value(), m_copies->value(),
            static_cast<Count>(m_seed->value()), m_convention};
}

void WorksheetDialog::startPreview()
{
    m_file->suggest(tr("%1-queens-worksheets").arg(m_size->value()), "pdf");
    showSummary(tr("Making the preview…"), false);
    m_previewing.start(
        [wanted = request(), isKey = m_showsKey->isChecked()](const Task &task) {
            return renderPage(layOutWorksheets(wanted, exercisesFor(wanted, task), isKey), 0,
                              previewWidth);
        },
        [this](const QImage &page) {
            m_picture->setPicture(page);
            showSummary(
                tr("One page for each variant. The answers go into a second file beside this one."),
                false);
        });
}

void WorksheetDialog::showSummary(const QString &text, bool isProblem)
{
    m_summary->setText(text);
    m_summary->setForegroundRole(isProblem ? QPalette::BrightText : QPalette::WindowText);
    m_save->setEnabled(!isProblem);
}

void WorksheetDialog::accept()
{
    if (!m_save->isEnabled() || !m_file->isUsable())
        return;
    const QFileInfo file(m_file->path());
    const QString keyPath = file.dir().filePath(tr("%1-key.pdf").arg(file.completeBaseName()));
    confirmOverwriting(this, {file.filePath(), keyPath}, [=, this] {
        writeSettings("export", {{"folder", file.path()}});
        QDialog::accept();
        emit chosen(request(), file.filePath(), keyPath);
    });
}

} // namespace nqueens
