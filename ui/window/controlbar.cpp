#include "window/controlbar.h"

#include "backtracking/methodmenu.h"
#include "backtracking/methodnarrator.h"
#include "backtracking/methodsetting.h"
#include "core/numbers.h"
#include "widgets/controls.h"
#include "widgets/flatstyle.h"
#include "widgets/menubutton.h"
#include "widgets/rangebox.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QSlider>
#include <QSpinBox>

namespace nqueens {

ControlBar::ControlBar(Stage &stage, const Menus &menus, const QList<Page *> &pages)
    : m_stage(stage), m_layout(new QHBoxLayout(this)), m_size(new RangeBox(1, maxSize)),
      m_speed(new QSlider(Qt::Horizontal)), m_speedValue(makeLabel()),
      m_jumps{makeButton(menus.action("nextBacktrack"), Qt::ToolButtonTextOnly),
              makeButton(menus.action("nextSolution"), Qt::ToolButtonTextOnly)},
      m_foldedTabs(
          makeMenuButton({"pages", {}, tr("Go to another page")}, menus.actionsIn(Section::Pages))),
      m_predict(makeButton(menus.action("showPredict"), Qt::ToolButtonTextOnly))
{
    for (const Page *page : pages)
        m_largerSizes += page->traits().largerSizes;
    m_size->setObjectName("size");
    m_size->setAlignment(Qt::AlignCenter);
    m_size->setGroupSeparatorShown(true);

    add({makeLabel(tr("Size")), Room::Narrow});
    add({m_size});
    m_layout->addSpacing(4);
    addSearchControls(menus);
    addMethod(menus);
    m_layout->addStretch(1);
    addTabs(menus.actionsIn(Section::Pages));
    m_layout->addSpacing(4);
    add({makeButton(menus.action("c64"), Qt::ToolButtonTextOnly)});
    // Controls that can be left out must not set the window's least width.
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        m_page->setBoardSize(size);
        refresh();
    });
    connect(menus.action("changeSize"), &QAction::triggered, this, [this] {
        if (isVisible())
            m_size->setFocus(Qt::ShortcutFocusReason);
        m_size->selectAll();
    });
    connect(m_size, &QSpinBox::editingFinished, this, [this] {
        if (m_size->hasFocus())
            emit done();
    });
    connect(m_speed, &QSlider::valueChanged, this,
            [this](int notch) { m_stage.view.set(setting::speed, Speed::atNotch(notch)); });
    stage.view.watch({&setting::speed}, this, [this] { refresh(); });
}

void ControlBar::add(const Item &item)
{
    m_layout->addWidget(item.widget, item.widget == m_speed ? 100 : 0);
    m_items << item;
}

void ControlBar::addSearchControls(const Menus &menus)
{
    m_speed->setObjectName("speed");
    m_speed->setRange(0, Speed::notchCount() - 1);
    m_speed->setPageStep(3);
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setMaximumWidth(190);
    m_speed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    describe(*m_speed, tr("Speed"), tr("From one step in two seconds to top speed (+ and -)"));
    m_speedValue->setObjectName("speedValue");
    m_speedValue->setFixedWidth(fontMetrics().horizontalAdvance(Speed::of(8000).label()) + 6);
    QLabel *speedName = makeLabel(tr("Speed"));
    speedName->setIndent(10);
    QToolButton *play = makeButton(menus.action("play"), Qt::ToolButtonTextBesideIcon);
    FlatStyle::makePrimary(play);
    play->setFixedWidth(std::max(92, play->sizeHint().width() + 10));

    const auto icon = [&](const char *id) {
        return makeButton(menus.action(id), Qt::ToolButtonIconOnly);
    };
    for (const auto &[widget, from] :
         std::initializer_list<std::pair<QWidget *, Room>>{{icon("restart"), Room::Narrow},
                                                           {icon("stepBack"), Room::Least},
                                                           {play, Room::Least},
                                                           {icon("stepOn"), Room::Least},
                                                           {m_jumps[0], Room::Fair},
                                                           {m_jumps[1], Room::Fair},
                                                           {m_predict, Room::Narrow},
                                                           {speedName, Room::Modest},
                                                           {m_speed, Room::Least},
                                                           {m_speedValue, Room::Wide}})
        add({.widget = widget, .from = from, .drivesSearch = true});
}

void ControlBar::addMethod(const Menus &menus)
{
    auto *menu = new MethodMenu(addSubmenu(menus[Section::SearchOptions], tr("&Method")), "method");
    connect(menu, &MethodMenu::chosen, this,
            [this](Method method) { chooseMethod(m_stage.playback, method); });
    connect(&m_stage.playback, &Playback::searchChanged, menu,
            [this, menu] { menu->show(m_stage.playback.search()->method()); });
    menu->show(m_stage.playback.search()->method());
    m_method =
        menu->makeButton(tr("Method"), tr("Choose the method: how the search prunes and chooses"));
    add({.widget = m_method, .from = Room::Folded, .drivesSearch = true});
    connect(menu, &MethodMenu::shown, this, [this, name = m_method->text()]() mutable {
        if (name == m_method->text())
            return;
        name = m_method->text();
        m_widths.clear();
        arrange();
    });
}

void ControlBar::addTabs(const QList<QAction *> &tabs)
{
    auto *group = new QActionGroup(this);
    for (QAction *tab : tabs) {
        group->addAction(tab);
        QToolButton *button = makeButton(tab, Qt::ToolButtonTextOnly);
        button->setAutoRaise(true);
        add({button, Room::Tight});
        const auto nameFolded = [this, tab] {
            if (tab->isChecked())
                m_foldedTabs->defaultAction()->setText(tab->iconText());
        };
        connect(tab, &QAction::toggled, this, nameFolded);
        nameFolded();
    }
    m_layout->addWidget(m_foldedTabs);
}

void ControlBar::refresh()
{
    const QSignalBlocker quietSize(m_size);
    const QSignalBlocker quietSpeed(m_speed);
    const Speed speed = m_stage.view[setting::speed];
    const Page::Size size = m_page->boardSize();
    m_size->setMaximum(size.most);
    m_size->setValue(size.value);
    m_size->setWayBeyond(!size.isUtmost ? m_largerSizes : QString());
    m_size->updateGeometry();
    describe(*m_size, tr("Board size"),
             tr("The number of queens, from 1 to %1").arg(formatCount(m_size->maximum())));
    m_speed->setValue(speed.notch());
    m_speed->setAccessibleDescription(speed.label());
    m_speedValue->setText(speed.label());
}

void ControlBar::setPage(Page &page)
{
    if (std::exchange(m_page, &page) != &page) {
        connect(&page, &Page::boardSizeChanged, this, &ControlBar::refresh, Qt::UniqueConnection);
        refresh();
    }
    arrange();
}

void ControlBar::arrangeFor(Room room, bool showsSearch)
{
    for (const Item &item : std::as_const(m_items))
        item.widget->setVisible(room >= item.from && (showsSearch || !item.drivesSearch));
    // Closing up keeps every tab on a screen that is 800 wide.
    const bool isTight = room == Room::Tight;
    m_layout->setContentsMargins(isTight ? 4 : 10, 3, isTight ? 4 : 10, 6);
    m_layout->setSpacing(isTight ? 1 : 4);
    m_speed->setMinimumWidth(isTight ? 44 : 60);
    // With room to spare, nothing moves with the method's name.
    const QString longest = MethodNarrator::name(Method{Prune::Forward, Pick::Fewest});
    m_method->setMinimumWidth(
        room >= Room::Fair
            ? std::max(fontMetrics().horizontalAdvance(longest) + 36, m_method->sizeHint().width())
            : 0);
    m_foldedTabs->setVisible(room <= Room::Folded);
    for (QToolButton *jump : std::as_const(m_jumps))
        jump->setToolButtonStyle(room == Room::Ample ? Qt::ToolButtonTextOnly
                                                     : Qt::ToolButtonIconOnly);
}

// The room is measured with the search's controls, so that the rest stays put from page to page.
void ControlBar::arrange()
{
    if (m_widths.empty()) {
        for (const Room room : {Room::Folded, Room::Tight, Room::Narrow, Room::Modest, Room::Fair,
                                Room::Wide, Room::Ample}) {
            arrangeFor(room, true);
            m_widths[room] = m_layout->sizeHint().width();
        }
    }
    Room most = Room::Least;
    for (const auto &[room, needed] : m_widths) {
        if (needed <= width())
            most = room;
    }
    arrangeFor(most, m_page->traits().moves == Page::Moves::AreShown);
    if (m_page->id() != setting::searchPage) {
        m_method->hide();
        m_predict->hide();
    }
    if (!m_stage.transports.shown().has(Move::NextSolution)) {
        for (QToolButton *jump : std::as_const(m_jumps))
            jump->hide();
    }
}

void ControlBar::resizeEvent(QResizeEvent *)
{
    arrange();
}

} // namespace nqueens
