#pragma once

#include "job.h"
#include "worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace nqueens {

class FileField;
class PictureBox;

// Chooses worksheets, with a preview. It deletes itself when closed.
class WorksheetDialog final : public QDialog
{
    Q_OBJECT

public:
    WorksheetDialog(int size, Convention convention, QWidget *parent);

    void accept() override;

signals:
    void chosen(const nqueens::WorksheetRequest &request, const QString &path,
                const QString &keyPath);

private:
    WorksheetRequest request() const;
    void startPreview();
    void showSummary(const QString &text, bool isProblem);

    Convention m_convention;
    QComboBox *m_kind;
    QSpinBox *m_size, *m_copies, *m_seed;
    QCheckBox *m_showsKey;
    PictureBox *m_picture;
    FileField *m_file;
    QLabel *m_summary;
    QPushButton *m_save = nullptr;
    Job m_previewing;
};

} // namespace nqueens
