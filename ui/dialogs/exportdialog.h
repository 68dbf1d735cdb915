#pragma once

#include "export.h"
#include "job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace nqueens {

class FileField;
class PictureBox;

// Something in the window that can be exported.
struct ExportSource
{
    QString key;
    QString label;
    ExportRequest request; // with its index, subject, range and scene
    bool isRangeEditable = false;
    std::optional<Count> total; // of its steps or solutions, where known
};

// Chooses what to export and how, with a preview. It deletes itself when closed.
class ExportDialog final : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(QList<ExportSource> sources, const QString &firstChoice, QWidget *parent);

    void accept() override;

signals:
    void chosen(const nqueens::ExportRequest &request, const QString &path);

private:
    const ExportSource &source() const;
    // Throws a Failure for choices that do not go together.
    ExportRequest request() const;
    Count expectedCount(const ExportRequest &request) const;
    void buildForm();
    void restoreChoices();
    void rememberChoices() const;
    void followSuffix();
    void showSource();
    void showChoices();
    void startPreview();
    void showSummary(const QString &text, bool isProblem);

    QList<ExportSource> m_sources;
    QList<Format> m_formats;
    QFormLayout *m_form;
    QComboBox *m_source, *m_format, *m_layout, *m_theme, *m_numbering, *m_speed;
    QLineEdit *m_from, *m_to;
    QSpinBox *m_width;
    QCheckBox *m_coordinates, *m_sentence;
    FileField *m_file;
    PictureBox *m_picture;
    QPlainTextEdit *m_text;
    QLabel *m_summary;
    QPushButton *m_export = nullptr;
    std::optional<double> m_expectedBytes;
    Job m_previewing;
};

} // namespace nqueens
