#include "window/controlbar.h"

#include "backtracking/methodmenu.h"
#include "backtracking/methodsetting.h"
#include "core/numbers.h"
#include "widgets/controls.h"
#include "widgets/flatstyle.h"
#include "widgets/rangebox.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QSlider>
#include <QSpinBox>

namespace nqueens {

ControlBar::ControlBar(Stage &stage, const Menus &menus, const QList<Page *> &pages)
    : m_stage(stage), m_layout(new QHBoxLayout(this)), m_size(new RangeBox(1, maxSize)),
      m_speed(new QSlider(Qt::Horizontal)), m_speedValue(makeLabel())
{
    for (const Page *page : pages)
        m_largerSizes += page->traits().largerSizes;
    m_size->setObjectName("size");
    m_size->setAlignment(Qt::AlignCenter);

    QLabel *sizeName = makeLabel(tr("Size"));
    m_layout->setContentsMargins(10, 1, 10, 6);
    m_layout->setSpacing(4);
    m_layout->addWidget(sizeName);
    m_layout->addWidget(m_size);
    m_layout->addSpacing(4);
    addPlaying(menus);
    m_layout->addStretch(1);
    addMethod(menus);
    QToolButton *c64 = makeButton(menus.action("c64"), Qt::ToolButtonTextOnly);
    m_layout->addWidget(c64);
    m_spare << sizeName << m_speedValue << c64 << m_method;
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
    stage.view.watch({&setting::speed}, this, [this] { showSpeed(); });
    connect(&stage.transports, &Transports::moved, this, &ControlBar::showSpeed);
}

void ControlBar::addPlaying(const Menus &menus)
{
    m_speed->setObjectName("speed");
    m_speed->setRange(0, Speed::notchCount() - 1);
    m_speed->setPageStep(3);
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setMinimumWidth(110);
    m_speed->setMaximumWidth(300);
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
    QToolButton *restart = icon("restart");
    m_playing = {restart,   icon("stepBack"),
                 play,      icon("stepOn"),
                 speedName, makeButton(menus.action("guided"), Qt::ToolButtonTextOnly),
                 m_speed,   m_speedValue};
    for (QWidget *widget : std::as_const(m_playing))
        m_layout->addWidget(widget, widget == m_speed ? 100 : 0);
    m_spare = {restart, speedName};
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
    m_layout->addWidget(m_method);
    connect(menu, &MethodMenu::shown, this, &ControlBar::arrange);
}

void ControlBar::refresh()
{
    const QSignalBlocker quietSize(m_size);

    const Page::Size size = m_page->boardSize();
    m_size->setMaximum(size.most);
    m_size->setValue(size.value);
    m_size->setWayBeyond(!size.isUtmost ? m_largerSizes : QString());
    m_size->updateGeometry();
    describe(*m_size, tr("Board size"),
             tr("The number of queens, from 1 to %1").arg(formatCount(m_size->maximum())));
    showSpeed();
}

// At the guided pace the knob shows how fast that is just now.
void ControlBar::showSpeed()
{
    const QSignalBlocker quiet(m_speed);
    const Speed speed = m_stage.view[setting::speed];
    if (!m_speed->isSliderDown())
        m_speed->setValue(speed.isGuided() ? Speed::of(m_stage.transports.shown().rate()).notch()
                                           : speed.notch());
    m_speed->setAccessibleDescription(speed.label());
    m_speedValue->setText(speed.isGuided() ? QString() : speed.label());
}

void ControlBar::setPage(Page &page)
{
    if (std::exchange(m_page, &page) != &page) {
        connect(&page, &Page::boardSizeChanged, this, &ControlBar::refresh, Qt::UniqueConnection);
        refresh();
    }
    arrange();
}

void ControlBar::arrange()
{
    if (m_page == nullptr)
        return;
    for (QWidget *widget : m_spare + m_playing)
        widget->setVisible(!m_playing.contains(widget)
                           || m_page->traits().moves == Page::Moves::AreShown);
    m_method->setVisible(m_page->id() == setting::searchPage);
    for (QWidget *widget : std::as_const(m_spare)) {
        if (m_layout->sizeHint().width() > width())
            widget->hide();
    }
}

void ControlBar::resizeEvent(QResizeEvent *)
{
    arrange();
}

} // namespace nqueens
