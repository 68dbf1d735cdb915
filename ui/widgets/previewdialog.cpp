#include "widgets/previewdialog.h"

#include "core/settings.h"
#include "widgets/controls.h"
#include "widgets/filefield.h"
#include "widgets/flatstyle.h"
#include "widgets/focus.h"
#include "widgets/picturebox.h"
#include "widgets/prompts.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace nqueens {

PreviewDialog::PreviewDialog(const QString &title, QWidget *parent)
    : QDialog(parent), m_form(new QFormLayout), m_picture(new PictureBox),
      m_text(new QPlainTextEdit),
      m_file(new FileField(readSettings("export")["folder"].toString())), m_summary(makeLabel()),
      m_buttonBox(new QDialogButtonBox(QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(codeFont());
    describe(*m_text, tr("Preview"), tr("How the file begins"));
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_buttonBox->button(QDialogButtonBox::Cancel)->setToolTip(tr("Close without writing a file"));

    auto *choices = new QWidget;
    choices->setFixedWidth(fontMetrics().horizontalAdvance('0') * 42);
    choices->setLayout(m_form);
    m_form->setContentsMargins({});
    auto *layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(choices, 0, 0, Qt::AlignTop);
    layout->addWidget(m_picture, 0, 1, 1, 2);
    layout->addWidget(m_text, 0, 1, 1, 2);
    layout->addWidget(m_file, 1, 0, 1, 3);
    layout->addWidget(m_summary, 2, 0, 1, 2);
    layout->addWidget(m_buttonBox, 2, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    m_text->hide();

    connect(m_buttonBox, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_previewing, &Job::failed, this, &PreviewDialog::showObstacle);
}

void PreviewDialog::addChoice(const QString &label, QWidget *field, const QString &tip)
{
    QLabel *name = makeLabel(label);
    name->setBuddy(orderTabs({field}).first());
    // The form would set it above the middle of its field.
    name->setMinimumHeight(field->sizeHint().height());
    field->setToolTip(tip);
    m_form->addRow(name, field);
}

QPushButton *PreviewDialog::addButton(const char *id, const QString &text, const QString &tip)
{
    const bool isFirst = m_buttons.isEmpty();
    QPushButton *button = m_buttonBox->addButton(text, isFirst ? QDialogButtonBox::AcceptRole
                                                               : QDialogButtonBox::ActionRole);
    button->setObjectName(id);
    button->setToolTip(tip);
    if (isFirst) {
        FlatStyle::makePrimary(button);
        button->setDefault(true);
    }
    m_buttons << button;
    return button;
}

void PreviewDialog::showPreview(const QImage &picture, const QString &text)
{
    m_picture->setPicture(picture);
    m_picture->setVisible(text.isEmpty());
    m_text->setPlainText(text);
    m_text->setVisible(!text.isEmpty());
}

void PreviewDialog::showSummary(const QString &text)
{
    m_summary->setText(text);
    setUsable(true);
}

void PreviewDialog::showObstacle(const QString &text)
{
    m_previewing.cancel();
    showPreview({});
    m_summary->setText(text);
    setUsable(false);
}

void PreviewDialog::setUsable(bool isUsable)
{
    m_summary->setForegroundRole(isUsable ? QPalette::WindowText : QPalette::BrightText);
    for (QPushButton *button : std::as_const(m_buttons))
        button->setEnabled(isUsable);
}

bool PreviewDialog::canWrite()
{
    return m_buttons.first()->isEnabled() && m_file->isUsable();
}

void PreviewDialog::finish(const QStringList &paths, const std::function<void()> &write)
{
    confirmOverwriting(this, paths, [this, write] {
        writeSettings("export", {{"folder", QFileInfo(m_file->path()).path()}});
        QDialog::accept();
        write();
    });
}

void PreviewDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    if (!event->spontaneous())
        orderTabs({this}).first()->setFocus();
}

} // namespace nqueens
