#include "widgets/focus.h"

#include "show/theme.h"
#include "widgets/controls.h"

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QFocusEvent>
#include <QLayout>
#include <QScrollArea>
#include <QSplitter>

namespace nqueens {
namespace {

QList<QWidget *> widgetsIn(const QLayout &layout)
{
    QList<QWidget *> widgets;
    for (int at = 0; at < layout.count(); ++at) {
        QLayoutItem *item = layout.itemAt(at);
        if (item->widget() != nullptr)
            widgets << item->widget();
        else if (item->layout() != nullptr)
            widgets << widgetsIn(*item->layout());
    }
    return widgets;
}

QList<QWidget *> controlsIn(const QList<QWidget *> &widgets)
{
    QList<QWidget *> controls;
    for (QWidget *widget : widgets) {
        const bool isStop =
            (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        if (isStop)
            controls << widget;
        if (const auto *scroller = qobject_cast<QScrollArea *>(widget)) {
            controls << controlsIn({scroller->widget()});
        } else if (isStop) {
            continue;
        } else if (const auto *splitter = qobject_cast<QSplitter *>(widget)) {
            for (int at = 0; at < splitter->count(); ++at)
                controls << controlsIn({splitter->widget(at)});
        } else if (widget->layout() != nullptr) {
            // Tab would stop at a container with a proxy, such as a button box, and jump from
            // there.
            widget->setFocusProxy(nullptr);
            controls << controlsIn(widgetsIn(*widget->layout()));
        }
    }
    return controls;
}

} // namespace

QList<QWidget *> orderTabs(const QList<QWidget *> &roots)
{
    const QList<QWidget *> controls = controlsIn(roots);
    for (qsizetype at = 1; at < controls.size(); ++at)
        QWidget::setTabOrder(controls[at - 1], controls[at]);
    return controls;
}

FocusRing::FocusRing(QObject *parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool FocusRing::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        auto *area = qobject_cast<QAbstractScrollArea *>(watched);
        if (area != nullptr && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason))
            surround(*area);
    } else if (m_ring != nullptr && watched == m_ring->parent()) {
        if (event->type() == QEvent::FocusOut)
            m_ring->hide();
        else if (event->type() == QEvent::Resize)
            m_ring->resize(m_ring->parentWidget()->size());
    }
    return false;
}

void FocusRing::surround(QWidget &area)
{
    delete m_ring;
    m_ring = new PaintedWidget([&area](QPainter &painter, const QRectF &rect) {
        drawRoundedBox(painter, rect, Qt::transparent, area.palette().highlight().color(), 2, 4);
    });
    m_ring->setParent(&area);
    m_ring->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_ring->resize(area.size());
    m_ring->show();
}

} // namespace nqueens
