#include "widgets/pane.h"

#include <QBoxLayout>
#include <QDeadlineTimer>

namespace nqueens {

Pane::Pane(const QString &id, const QString &title, const Transport &transport,
           const Appearance &appearance)
    : m_appearance(appearance), m_title(title), m_header(new QHBoxLayout),
      m_column(new QVBoxLayout(this))
{
    setObjectName(id);
    setAccessibleName(title);
    auto *header = new QWidget;
    header->setObjectName("paneHeader");
    header->setLayout(m_header);
    m_header->setContentsMargins({});
    m_header->setSpacing(3);
    m_header->addWidget(makeHeading(title), 1);
    m_header->addWidget(makeButton({"closePane", tr("Close"), tr("Close this pane"), {}, "close"},
                                   [this] { emit closeRequested(); }));
    m_column->setContentsMargins(12, 5, 6, 6);
    m_column->setSpacing(3);
    m_column->addWidget(header);

    m_rest.setSingleShot(true);
    m_rest.setTimerType(Qt::PreciseTimer);
    connect(&m_rest, &QTimer::timeout, this, &Pane::refreshIfVisible);
    connect(&transport, &Transport::moved, this, [this, &transport] {
        // Nobody can follow a pane at such a rate, and the board needs the time. The panes take
        // turns.
        constexpr double fastestFollowed = 100;
        constexpr qint64 roundMs = 120;
        if (!transport.isPlaying() || transport.rate() <= fastestFollowed) {
            refreshIfVisible();
        } else if (!m_rest.isActive() && isVisible()) {
            const qint64 turn =
                parentWidget()->findChildren<Pane *>(Qt::FindDirectChildrenOnly).indexOf(this);
            const qint64 now = QDeadlineTimer::current().deadline();
            m_rest.start(static_cast<int>(roundMs - (now + turn * roundMs / 3) % roundMs));
        }
    });
    connect(&transport, &Transport::extentChanged, this, &Pane::refreshIfVisible);
    connect(&transport, &Transport::optionsChanged, this, &Pane::refreshIfVisible);
    connect(&view(), &CurrentView::changed, this, &Pane::refreshIfVisible);
}

void Pane::addControl(QWidget *control)
{
    m_header->insertWidget(m_header->count() - 1, control);
    if (const auto *button = qobject_cast<QToolButton *>(control))
        addAction(button->defaultAction());
}

void Pane::addContent(QWidget *content, int stretch)
{
    m_column->addWidget(content, stretch);
}

void Pane::refreshIfVisible()
{
    if (isVisible())
        refresh();
}

void Pane::showEvent(QShowEvent *)
{
    refresh();
}

} // namespace nqueens
