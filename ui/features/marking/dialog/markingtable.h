#pragma once

#include "features/marking/gradebook.h"
#include "widgets/appearance.h"

#include <QTreeWidget>

namespace nqueens {

// A row for each student, sorted by any column.
class MarkingTable final : public QTreeWidget
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { StudentColumn, VerdictColumn, PointsColumn, MistakeColumn };

    explicit MarkingTable(const Appearance &appearance);

    // The same student stays selected.
    void setBook(const Gradebook &book);
    void updateRow(const Gradebook &book, qsizetype student);
    void selectStudent(qsizetype student);
    // The next student who needs a look, going round.
    void selectNextOpen(const Gradebook &book);
    // A place in the book, or -1.
    qsizetype currentStudent() const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    const Appearance &m_appearance;
    QList<QTreeWidgetItem *> m_rows; // in the book's order
};

} // namespace nqueens
