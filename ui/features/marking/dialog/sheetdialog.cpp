#include "features/marking/dialog/sheetdialog.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace nqueens {

SheetDialog::SheetDialog(SchoolSheet sheet, Gradebook book, QWidget *parent)
    : QDialog(parent), m_sheet(std::move(sheet)), m_book(std::move(book)),
      m_ownPoints(m_book.fullPoints), m_id(makeChoice("sheetId")),
      m_grade(makeChoice("sheetGrade")), m_comment(makeChoice("sheetComment")),
      m_outcome(new QPlainTextEdit)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Fill in the sheet"));
    auto *form = new QFormLayout(this);
    const auto add = [&](const QString &name, QComboBox *choice, qsizetype column) {
        choice->addItems(QStringList("–") + m_sheet.header());
        choice->setCurrentIndex(static_cast<int>(column) + 1);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form->addRow(name, choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &SheetDialog::fill);
    };
    const SchoolSheet::Columns columns = m_sheet.columns();
    add(tr("Column of the &IDs"), m_id, columns.id);
    add(tr("Column for the &grades"), m_grade, columns.grade);
    add(tr("Column for your co&mments"), m_comment, columns.comment);
    m_outcome->setObjectName("sheetOutcome");
    m_outcome->setReadOnly(true);
    m_outcome->setTabChangesFocus(true);
    m_outcome->setAccessibleName(tr("What will be filled in"));
    form->addRow(m_outcome);

    auto *buttons = new QDialogButtonBox;
    m_save = buttons->addButton(tr("Save a copy…"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        accept();
        emit filled(m_bytes, m_book.fullPoints);
    });
    fill();
    resize(560, 360);
}

void SheetDialog::fill()
{
    const SchoolSheet::Columns columns{m_id->currentIndex() - 1, m_grade->currentIndex() - 1,
                                       m_comment->currentIndex() - 1};
    m_save->setEnabled(false);
    try {
        if (columns.id < 0 || columns.grade < 0
            || QSet{columns.id, columns.grade, columns.comment}.size() < 3)
            throw Failure(tr("Choose one column for the IDs, and another for the grades."));
        m_book.fullPoints = m_sheet.fullPoints(columns).value_or(m_ownPoints);
        const SchoolSheet::Filled sheet = m_sheet.fill(m_book, columns);
        QStringList lines{plural(
            tr, QT_TR_N_NOOP("%# {grade goes|grades go} into the sheet. No other cell changes."),
            sheet.grades)};
        if (m_book.fullPoints != m_ownPoints)
            lines << tr("The full points become the sheet's maximum, %1, and all points follow.")
                         .arg(formatDecimal(m_book.fullPoints));
        m_outcome->setPlainText((lines + sheet.notes).join("\n\n"));
        m_bytes = sheet.bytes;
        m_save->setEnabled(true);
    } catch (const Failure &failure) {
        m_outcome->setPlainText(failure.message());
    }
}

} // namespace nqueens
