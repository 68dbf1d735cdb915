#pragma once

#include "core/job.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;

namespace nqueens {

class FileField;
class PictureBox;

// Choices beside a preview of the file that they make, and the name of that file. It deletes
// itself when closed.
class PreviewDialog : public QDialog
{
    Q_OBJECT

protected:
    PreviewDialog(const QString &title, QWidget *parent);

    void addChoice(const QString &label, QWidget *field, const QString &tip);
    // The first button accepts the dialog. All are disabled while there is a problem.
    QPushButton *addButton(const char *id, const QString &text, const QString &tip);
    QFormLayout &form() const { return *m_form; }
    FileField &file() const { return *m_file; }
    Job &previewing() { return m_previewing; }

    void showPreview(const QImage &picture, const QString &text = {});
    void showSummary(const QString &text);
    void showObstacle(const QString &text);

    // If the file's name is the reason, it tells the user.
    bool canWrite();
    // Asks before any of the files is replaced, closes the dialog and calls `write`.
    void finish(const QStringList &paths, const std::function<void()> &write);

    void showEvent(QShowEvent *event) override;

private:
    void setUsable(bool isUsable);

    QFormLayout *m_form;
    PictureBox *m_picture;
    QPlainTextEdit *m_text;
    FileField *m_file;
    QLabel *m_summary;
    QDialogButtonBox *m_buttonBox;
    QList<QPushButton *> m_buttons;
    Job m_previewing;
};

} // namespace nqueens
