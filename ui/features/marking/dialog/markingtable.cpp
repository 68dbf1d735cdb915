#include "features/marking/dialog/markingtable.h"

#include "core/numbers.h"
#include "features/marking/diagnosis.h"
#include "features/marking/feedback.h"

#include <QHeaderView>

namespace nqueens {
namespace {

constexpr int placeRole = Qt::UserRole;
constexpr int orderRole = Qt::UserRole + 1;
constexpr int widthForMistakes = 440;

class Row final : public QTreeWidgetItem
{
public:
    bool operator<(const QTreeWidgetItem &other) const override
    {
        const int column = treeWidget()->sortColumn();
        const double own = data(column, orderRole).toDouble();
        const double others = other.data(column, orderRole).toDouble();
        return own != others
                   ? own < others
                   : text(0).toCaseFolded().localeAwareCompare(other.text(0).toCaseFolded()) < 0;
    }
};

// Namesakes get their ID or, if that is no help, a number.
QStringList distinctNames(const QList<Grade> &grades)
{
    QHash<QString, QStringList> ids;
    for (const Grade &grade : grades)
        ids[grade.student] << grade.id;
    QHash<QString, int> seen;
    QStringList names;
    for (const Grade &grade : grades) {
        const QStringList &namesakes = ids[grade.student];
        const QString number = QString::number(++seen[grade.student]);
        const bool hasOwnId = !grade.id.isEmpty() && namesakes.count(grade.id) == 1;
        names << (namesakes.size() == 1
                      ? grade.student
                      : grade.student + " (" + (hasOwnId ? grade.id : number) + ')');
    }
    return names;
}

} // namespace

MarkingTable::MarkingTable(const Appearance &appearance) : m_appearance(appearance)
{
    setHeaderLabels({tr("Student"), tr("Verdict"), tr("Points"), tr("Mistake")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle); // The end tells namesakes apart.
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Students"));
    setAccessibleDescription(tr("One line for each student"));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const Column column : {VerdictColumn, PointsColumn})
        header()->setSectionResizeMode(column, QHeaderView::Fixed);
    setColumnWidth(VerdictColumn,
                   fontMetrics().horizontalAdvance(nameOf(Verdict::Unreadable)) + 38);
    setColumnWidth(PointsColumn, header()->sectionSizeHint(PointsColumn) + 16);
    // Sorted only on request, so that ruling on a row does not move it.
    header()->setSectionsClickable(true);
    header()->setSortIndicator(StudentColumn, Qt::AscendingOrder);
    header()->setSortIndicatorShown(true);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, &QTreeWidget::sortItems);
}

void MarkingTable::setBook(const Gradebook &book)
{
    const QString selected = currentItem() != nullptr ? currentItem()->text(0) : QString();
    const qsizetype place = currentStudent();
    const QSignalBlocker blocker(this);
    clear();
    m_rows.clear();
    const QStringList names = distinctNames(book.grades);
    for (qsizetype student = 0; student < book.grades.size(); ++student) {
        m_rows << new Row;
        const int attempts = book.grades[student].attempts;
        //: %1 is a student, of whose attempts the latest counts.
        m_rows.last()->setText(
            StudentColumn, attempts > 1
                               ? tr("%1, attempt %2").arg(names[student], QString::number(attempts))
                               : names[student]);
        updateRow(book, student);
    }
    addTopLevelItems(m_rows);
    sortItems(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
    QTreeWidgetItem *same = m_rows.value(place);
    setCurrentItem(same != nullptr && same->text(0) == selected ? same : topLevelItem(0));
}

void MarkingTable::updateRow(const Gradebook &book, qsizetype student)
{
    const Grade &grade = book.grades[student];
    QTreeWidgetItem &row = *m_rows[student];
    row.setData(StudentColumn, placeRole, student);
    row.setSizeHint(StudentColumn, {0, fontMetrics().height() + 10});

    const Verdict verdict = grade.verdict();
    const bool isOwn = grade.ruling != Ruling();
    row.setText(VerdictColumn, symbolOf(verdict) + ' ' + nameOf(verdict) + (isOwn ? " ✎" : ""));
    row.setToolTip(VerdictColumn,
                   isOwn ? tr("With your own verdict, points or comment") : QString());
    row.setForeground(VerdictColumn, colourOf(verdict, m_appearance.theme()));
    row.setBackground(VerdictColumn, softColourOf(verdict, m_appearance.theme()));
    // What needs the teacher comes first.
    row.setData(VerdictColumn, orderRole,
                verdict == Verdict::Graded ? 1 : -static_cast<int>(verdict));

    const std::optional<double> points = grade.points(book.fullPoints);
    row.setText(PointsColumn, points ? formatDecimal(*points) : "–");
    row.setData(PointsColumn, orderRole, points.value_or(-1));
    row.setTextAlignment(PointsColumn, Qt::AlignCenter);

    const std::optional<Diagnosis> diagnosis = grade.diagnosis();
    row.setText(MistakeColumn, diagnosis ? nameOf(*diagnosis) : QString());
    row.setData(MistakeColumn, orderRole, diagnosis ? static_cast<int>(*diagnosis) : 99);
}

void MarkingTable::selectStudent(qsizetype student)
{
    setCurrentItem(m_rows[student]);
}

void MarkingTable::selectNextOpen(const Gradebook &book)
{
    const int current = indexOfTopLevelItem(currentItem());
    for (int step = 1; step <= topLevelItemCount(); ++step) {
        QTreeWidgetItem *row = topLevelItem((current + step) % topLevelItemCount());
        if (book.grades[row->data(StudentColumn, placeRole).toLongLong()].verdict()
            == Verdict::Unreadable) {
            setCurrentItem(row);
            return;
        }
    }
}

qsizetype MarkingTable::currentStudent() const
{
    return currentItem() != nullptr ? currentItem()->data(StudentColumn, placeRole).toLongLong()
                                    : -1;
}

void MarkingTable::resizeEvent(QResizeEvent *event)
{
    setColumnHidden(MistakeColumn, width() < widthForMistakes);
    QTreeWidget::resizeEvent(event);
}

} // namespace nqueens
