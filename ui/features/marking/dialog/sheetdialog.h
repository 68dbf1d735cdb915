#pragma once

#include "features/marking/schoolsheet.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace nqueens {

// Shows which columns of a downloaded sheet will be filled in, and who will get no grade.
class SheetDialog final : public QDialog
{
    Q_OBJECT

public:
    SheetDialog(SchoolSheet sheet, Gradebook book, QWidget *parent);

signals:
    void filled(const QByteArray &bytes, double fullPoints);

private:
    void fill();

    SchoolSheet m_sheet;
    Gradebook m_book;
    double m_ownPoints;
    QByteArray m_bytes;
    QComboBox *m_id;
    QComboBox *m_grade;
    QComboBox *m_comment;
    QPlainTextEdit *m_outcome;
    QPushButton *m_save;
};

} // namespace nqueens
