#include "features/marking/dialog/markingtask.h"

#include "widgets/controls.h"

#include "core/numbers.h"
#include "features/marking/dialog/pointsbox.h"
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace nqueens {

MarkingTask::MarkingTask()
    : m_demand(makeChoice("markingTask")), m_size(makeNumber("markingSize", 0, maxSize, 0)),
      m_points(new PointsBox),
      m_usesPuzzle(makeCheckBox("usesPuzzle", tr("The window's p&uzzle"),
                                tr("Check its given queens and blocked squares too"))),
      m_grouping(makeButton({"markingGrouping", tr("Students"),
                             tr("How the files are shared out among the students")},
                            {}))
{
    m_demand->setPlaceholderText(tr("Choose…"));
    for (const Choice &choice : choices()) {
        m_demand->addItem(choice.name, static_cast<int>(choice.demand));
        m_demand->setItemData(m_demand->count() - 1, choice.meaning, Qt::ToolTipRole);
    }
    m_demand->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    describe(*m_demand, tr("Task"), tr("What the students were asked to print"));
    //: Any size of board.
    m_size->setSpecialValueText(tr("Any"));
    m_size->setKeyboardTracking(false);
    describe(*m_size, tr("Size"), tr("The size that was set"));
    m_points->setObjectName("fullPoints");

    m_points->setRange(0.01, Gradebook::mostPoints);
    m_points->setKeyboardTracking(false);
    describe(*m_points, tr("Full points"), tr("The points for a correct answer"));

    m_grouping->setPopupMode(QToolButton::InstantPopup);
    m_grouping->setMenu(new QMenu(m_grouping));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    const auto add = [&](const QString &name, QWidget *field) {
        QLabel *label = makeLabel(name);
        label->setBuddy(field);
        layout->addWidget(label);
        layout->addWidget(field);
        layout->addSpacing(12);
    };
    add(tr("&Task"), m_demand);
    add(tr("&Size"), m_size);
    add(tr("Full &points"), m_points);
    layout->addWidget(m_usesPuzzle);
    layout->addWidget(m_grouping);
    layout->addStretch();
    connect(m_demand, &QComboBox::currentIndexChanged, this, &MarkingTask::changed);
    connect(m_grouping->menu(), &QMenu::triggered, this, [this](const QAction *choice) {
        m_shown.grouping = choice->data().toString();
        emit changed();
    });
    connect(m_size, &QSpinBox::valueChanged, this, &MarkingTask::changed);
    connect(m_points, &QDoubleSpinBox::valueChanged, this, &MarkingTask::changed);
    connect(m_usesPuzzle, &QCheckBox::toggled, this, &MarkingTask::changed);
}

QList<MarkingTask::Choice> MarkingTask::choices()
{
    return {{Demand::AllSolutions, "demandAll", tr("Every solution"),
             tr("Each board must be right, and none may be missing.")},
            {Demand::AnySolutions, "demandAny", tr("One or more solutions"),
             tr("Each board that is shown must be right.")},
            {Demand::LastBoard, "demandLast", tr("The last board"),
             tr("Earlier boards are steps on the way, as in a local search.")},
            {Demand::Number, "demandNumber", tr("The number of solutions"),
             tr("The answer is a count, such as 92.")}};
}

Assignment MarkingTask::assignment() const
{
    return {m_size->value(),
            m_demand->currentIndex() < 0
                ? std::nullopt
                : std::optional(static_cast<Demand>(m_demand->currentData().toInt())),
            m_points->value(),
            m_usesPuzzle->isChecked() ? std::optional(m_shown.puzzle.value_or(m_windowsPuzzle))
                                      : std::nullopt,
            m_shown.fill,
            m_shown.grouping};
}

void MarkingTask::setAssignment(const Assignment &assignment, const Gradebook &book,
                                const Puzzle &windowsPuzzle)
{
    const QSignalBlocker blocker(this);
    m_shown = assignment;
    m_windowsPuzzle = windowsPuzzle;
    m_demand->setCurrentIndex(
        assignment.demand ? m_demand->findData(static_cast<int>(*assignment.demand)) : -1);
    m_size->setValue(assignment.size);
    m_size->setEnabled(!assignment.puzzle);
    m_points->setValue(assignment.fullPoints);
    m_usesPuzzle->setText(assignment.puzzle.value_or(windowsPuzzle) != windowsPuzzle
                              ? tr("The saved p&uzzle")
                              : tr("The window's p&uzzle"));
    m_usesPuzzle->setChecked(assignment.puzzle.has_value());
    m_usesPuzzle->setVisible(assignment.puzzle || !windowsPuzzle.isEmpty());
    QList<GroupingChoice> groupings = book.groupings;
    std::ranges::sort(groupings, {}, &GroupingChoice::key); // so that each keeps its place
    for (QAction *old : m_grouping->menu()->actions()) {
        m_grouping->menu()->removeAction(old);
        old->deleteLater();
    }
    for (const GroupingChoice &grouping : groupings) {
        QAction *choice = m_grouping->menu()->addAction(grouping.description);
        choice->setData(grouping.key);
        choice->setCheckable(true);
        choice->setChecked(grouping.key == book.groupings.first().key);
    }
    setActionText(*m_grouping->defaultAction(),
                  plural(tr, QT_TR_N_NOOP("%# {student|students}"), book.grades.size()));
    m_grouping->setVisible(!groupings.isEmpty());
}

} // namespace nqueens
