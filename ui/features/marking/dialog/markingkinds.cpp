#include "features/marking/dialog/markingkinds.h"

#include "core/numbers.h"
#include "features/marking/dialog/markingsession.h"
#include "widgets/controls.h"
#include "widgets/flatstyle.h"

#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace nqueens {
namespace {

enum KindColumn : std::uint8_t { ExampleColumn, HeldColumn, DecisionColumn };

constexpr qsizetype mostKindsListed = 500;

struct Held
{
    Marking::Query query;
    Count students = 0;
};

// Those that hold back the most come first.
QList<Held> heldIn(const Gradebook &book)
{
    QMap<QString, Held> byKind;
    for (const Grade &grade : book.grades) {
        for (const Marking::Query &query : grade.marking.queries) {
            if (grade.verdict() == Verdict::Unreadable)
                byKind[query.kind] = {query, byKind.value(query.kind).students + 1};
        }
    }
    QList<Held> held = byKind.values();
    std::ranges::sort(held, [](const Held &one, const Held &other) {
        return std::tie(other.students, one.query.kind) < std::tie(one.students, other.query.kind);
    });
    return held;
}

} // namespace

MarkingKinds::MarkingKinds(MarkingSession &session) : m_session(session), m_list(new QTreeWidget)
{
    m_list->setObjectName("markingKinds");
    m_list->setHeaderLabels({tr("Line or file"), tr("Students held back"), tr("Your decision")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(ExampleColumn, QHeaderView::Stretch);
    m_list->setAccessibleName(tr("Leftover lines"));
    m_list->setAccessibleDescription(tr("One example of each kind"));
    setFocusProxy(m_list);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(
        makeButton({"acceptKind", "✓ " + tr("Accept"), tr("Such a line does no harm"), {Qt::Key_A}},
                   [this] { decide(true); }));
    buttons->addWidget(makeButton(
        {"rejectKind", "✗ " + tr("Reject"), tr("Such a line makes an answer wrong"), {Qt::Key_R}},
        [this] { decide(false); }));
    buttons->addWidget(
        makeButton({"reopenKind", "? " + tr("Leave open"), tr("Decide for each student")},
                   [this] { decide(std::nullopt); }));
    buttons->addStretch();
    QToolButton *back =
        makeButton({"leaveKinds", tr("Back to the students"), tr("Show the table again")},
                   [this] { emit finished(); });
    FlatStyle::makePrimary(back);
    buttons->addWidget(back);

    QLabel *note =
        makeLabel(tr("These are neither boards, headings nor true totals. Your decision holds for "
                     "every such line in the class, whatever its numbers are."));
    note->setWordWrap(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(note);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);
}

qsizetype MarkingKinds::openKinds() const
{
    return heldIn(m_session.book()).size();
}

void MarkingKinds::start()
{
    m_list->clear();
    refresh();
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void MarkingKinds::refresh()
{
    const QMap<QString, bool> decided = m_session.marks().kinds;
    QList<Held> kinds = heldIn(m_session.book()).mid(0, mostKindsListed);
    for (const QString &kind : decided.keys())
        kinds << Held{{kind, kind.trimmed()}};
    QHash<QString, QTreeWidgetItem *> rows;
    for (int at = 0; at < m_list->topLevelItemCount(); ++at) {
        QTreeWidgetItem *row = m_list->topLevelItem(at);
        rows[row->data(ExampleColumn, Qt::UserRole).toString()] = row;
        row->setText(HeldColumn, "–");
    }
    for (const auto &[query, students] : std::as_const(kinds)) {
        QTreeWidgetItem *&row = rows[query.kind];
        if (row == nullptr) {
            row = new QTreeWidgetItem(
                m_list,
                {query.kind.startsWith('\n') ? tr("The file %1").arg(query.example) : query.example,
                 "–"});
            row->setData(ExampleColumn, Qt::UserRole, query.kind);
            row->setFont(ExampleColumn, codeFont());
            row->setSizeHint(ExampleColumn, {0, fontMetrics().height() + 10});
            row->setTextAlignment(HeldColumn, Qt::AlignCenter);
        }
        if (students > 0)
            row->setText(HeldColumn, formatCount(students));
    }
    for (const auto &[kind, row] : rows.asKeyValueRange())
        row->setText(DecisionColumn, !decided.contains(kind) ? QString()
                                     : decided[kind]         ? "✓ " + tr("Accepted")
                                                             : "✗ " + tr("Rejected"));
}

void MarkingKinds::decide(std::optional<bool> isAccepted)
{
    const QTreeWidgetItem *row = m_list->currentItem();
    if (row == nullptr)
        return;
    if (QTreeWidgetItem *next = m_list->itemBelow(row); next != nullptr && isAccepted)
        m_list->setCurrentItem(next);
    m_session.setKind(row->data(ExampleColumn, Qt::UserRole).toString(), isAccepted);
}

} // namespace nqueens
