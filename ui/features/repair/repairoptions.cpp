#include "features/repair/repairoptions.h"

#include "core/numbers.h"
#include "features/repair/repairnarrator.h"

#include <QGridLayout>
#include <QToolTip>

namespace nqueens {
namespace {

// As in Russell and Norvig's experiment.
constexpr int usualSideways = 100;
constexpr int usualRestarts = 100;
// After the values of local::Start.
constexpr int ownStartEntry = 2;

} // namespace

RepairOptions::RepairOptions(RepairPlayer &player, const Menus &menus)
    : m_player(player), m_typeStart(menus.action("typeStart")),
      m_method(makeChoice("repairMethod")), m_start(makeChoice("repairStart")),
      m_seed(makeNumber("seed", 0, std::numeric_limits<int>::max(), 1)),
      m_sideways(makeCheckBox("sideways", tr("Sideways moves"), {})),
      m_restarts(makeCheckBox("restarts", tr("Restarts"), {})), m_rule(makeNote()),
      m_temperatureName(makeLabel(tr("Temperature")))
{
    for (const local::RepairMethod method :
         {local::RepairMethod::Conflicts, local::RepairMethod::Hill, local::RepairMethod::Anneal})
        m_method->addItem(RepairNarrator::methodName(method));
    //: A kind of start: each queen in turn is put on a least attacked square.
    m_start->addItem(tr("Greedy"));
    //: A kind of start.
    m_start->addItem(tr("Random"));
    //: A kind of start.
    m_start->addItem(tr("Your own…"));
    describe(*m_method, tr("Method"), tr("How the next move is chosen"));
    describe(*m_start, tr("Start"),
             tr("How the queens are first laid out. You can also drag them"));
    describe(*m_seed, tr("Seed"), tr("The same seed gives the same run"));
    m_seed->setKeyboardTracking(false);
    m_seed->setMinimumWidth(64);
    m_seed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QWidget *control : QList<QWidget *>{m_method, m_start, m_sideways, m_restarts})
        control->setFocusPolicy(Qt::TabFocus);

    m_hot = makeTemperature("firstTemperature", &local::Setup::firstTemperature);
    m_cold = makeTemperature("lastTemperature", &local::Setup::lastTemperature);
    describe(*m_hot, tr("First temperature"), tr("Annealing starts at this temperature"));
    describe(*m_cold, tr("Last temperature"), tr("Annealing cools down to this temperature"));
    const auto button = [&](const char *id) {
        return makeButton(menus.action(id), Qt::ToolButtonTextOnly);
    };
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setVerticalSpacing(5);
    grid->addWidget(makeLabel(tr("Method")), 0, 0);
    grid->addWidget(m_method, 0, 1);
    grid->addWidget(m_rule, 1, 0, 1, 2);
    grid->addWidget(makeLabel(tr("Start")), 2, 0);
    grid->addWidget(m_start, 2, 1);
    grid->addWidget(makeLabel(tr("Seed")), 3, 0);
    grid->addWidget(makeRow({m_seed, button("anotherStart")}), 3, 1);
    grid->addWidget(m_temperatureName, 4, 0);
    grid->addWidget(makeRow({m_hot, m_cold}), 4, 1);
    grid->addWidget(makeRow({m_sideways, m_restarts}), 5, 0, 1, 2);
    grid->addWidget(makeRow({button("chooseMoves"), button("runTrials")}), 6, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(m_method, &QComboBox::activated, this, [this](int entry) {
        const int largest = local::largestSize(static_cast<local::RepairMethod>(entry));
        const bool isCut = m_player.setup().size > largest;
        change([entry](local::Setup &setup) {
            setup.method = static_cast<local::RepairMethod>(entry);
            setup.size = std::min(setup.size, local::largestSize(setup.method));
            if (std::ssize(setup.ownStart) != setup.size)
                setup.ownStart.clear();
        });
        if (isCut)
            QToolTip::showText(m_method->mapToGlobal(m_method->rect().bottomLeft()),
                               tr("This method goes up to size %1, so the board has shrunk.")
                                   .arg(formatCount(largest)),
                               m_method);
    });
    connect(m_start, &QComboBox::activated, this, [this](int entry) {
        if (entry == ownStartEntry) {
            refresh();
            m_typeStart->trigger();
            return;
        }
        change([entry](local::Setup &setup) {
            setup.start = static_cast<local::Start>(entry);
            setup.ownStart.clear();
        });
    });
    connect(m_seed, &QSpinBox::valueChanged, this,
            [this](int seed) { change([seed](local::Setup &setup) { setup.seed = seed; }); });
    connect(m_seed, &QSpinBox::editingFinished, this, [this] {
        if (m_seed->hasFocus())
            emit done();
    });
    connect(m_sideways, &QCheckBox::clicked, this, [this](bool on) {
        change([on](local::Setup &setup) { setup.sideways = on ? usualSideways : 0; });
    });
    connect(m_restarts, &QCheckBox::clicked, this, [this](bool on) {
        change([on](local::Setup &setup) { setup.restarts = on ? usualRestarts : 0; });
    });
    connect(&player, &RepairPlayer::changed, this, &RepairOptions::refresh);
    refresh();
}

// The other end gives way, so that the run never heats up.
QDoubleSpinBox *RepairOptions::makeTemperature(const char *id, double local::Setup::*end)
{
    auto *box = new QDoubleSpinBox;
    box->setObjectName(id);
    box->setDecimals(3);
    box->setRange(local::Setup::coldest, local::Setup::hottest);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, end](double value) {
        change([=](local::Setup &setup) {
            setup.*end = value;
            if (!setup.cools())
                setup.firstTemperature = setup.lastTemperature = value;
        });
    });
    return box;
}

void RepairOptions::setShowsRule(bool shows)
{
    m_rule->setVisible(shows);
}

// The user's moves were made in the old run, so they go with it.
void RepairOptions::change(const std::function<void(local::Setup &)> &edit)
{
    local::Setup setup = m_player.setup();
    edit(setup);
    if (setup != m_player.setup())
        setup.ownMoves.clear();
    m_player.setSetup(setup);
}

void RepairOptions::refresh()
{
    const local::Setup setup = m_player.setup();
    const QSignalBlocker quiet(m_seed);
    m_method->setCurrentIndex(static_cast<int>(setup.method));
    m_start->setCurrentIndex(setup.ownStart.empty() ? static_cast<int>(setup.startOrDefault())
                                                    : ownStartEntry);
    m_seed->setValue(static_cast<int>(setup.seed));
    for (const auto &[box, value] :
         {std::pair(m_hot, setup.firstTemperature), std::pair(m_cold, setup.lastTemperature)}) {
        const QSignalBlocker quietBox(box);
        box->setValue(value);
    }
    for (QWidget *part : {static_cast<QWidget *>(m_temperatureName), m_hot->parentWidget()})
        part->setVisible(setup.method == local::RepairMethod::Anneal);
    m_rule->setText(RepairNarrator::methodRule(setup.method, setup.size <= maxSize));
    m_sideways->setEnabled(setup.method == local::RepairMethod::Hill);
    m_sideways->setChecked(m_sideways->isEnabled() && setup.sideways > 0);
    m_sideways->setToolTip(plural(
        tr,
        QT_TR_N_NOOP("Let hill climbing cross a plateau, by up to %# equal {move|moves} in a row"),
        setup.sideways > 0 ? setup.sideways : usualSideways));
    m_restarts->setChecked(setup.restarts > 0);
    m_restarts->setToolTip(plural(
        tr, QT_TR_N_NOOP("When the method gives up, start on a new board, up to %# {time|times}"),
        setup.restarts > 0 ? setup.restarts : usualRestarts));
}

} // namespace nqueens
