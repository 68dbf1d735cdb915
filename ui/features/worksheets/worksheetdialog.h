#pragma once

#include "features/worksheets/worksheet.h"
#include "widgets/previewdialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace nqueens {

// Chooses worksheets, with a preview.
class WorksheetDialog final : public PreviewDialog
{
    Q_OBJECT

public:
    WorksheetDialog(int size, Convention convention, Method method, QWidget *parent);

    void accept() override;

signals:
    void chosen(const nqueens::WorksheetRequest &request, const QString &path,
                const QString &keyPath);
    void printRequested(const nqueens::WorksheetRequest &request, bool isKey);

private:
    WorksheetRequest request() const;
    void buildForm();
    void restoreChoices(int boardSize, Method windowMethod);
    void rememberChoices(int boardSize, Method windowMethod) const;
    int offer(Method method);
    Method chosenMethod() const;
    void startPreview();
    void showVariants(const WorksheetRequest &wanted, const Variants &variants, const QImage &page);

    Convention m_convention;
    QList<Method> m_methods; // that m_method lists
    QComboBox *m_method;
    QList<QCheckBox *> m_kinds; // in the order of ExerciseKind
    QSpinBox *m_size, *m_copies, *m_seed, *m_points;
    QLineEdit *m_title, *m_date;
    QPlainTextEdit *m_instructions;
    QCheckBox *m_listsRejects, *m_repeats, *m_showsKey;
};

} // namespace nqueens
