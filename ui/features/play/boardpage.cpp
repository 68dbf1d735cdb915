#include "features/play/boardpage.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>

namespace nqueens {
namespace {

constexpr int cardWidth = 35; // in digits

// It takes no focus, and must not scroll away with the keys that its controls leave to the page.
class Scroller final : public QScrollArea
{
protected:
    void keyPressEvent(QKeyEvent *event) override { event->ignore(); }
};

} // namespace

void BoardPage::layOut(QWidget *board, const QList<QWidget *> &top, const QList<QWidget *> &bottom)
{
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(6);
    for (QWidget *widget : top)
        column->addWidget(widget);
    column->addStretch();
    for (QWidget *widget : bottom)
        column->addWidget(widget);

    m_board = board;
    m_scroller = new Scroller;
    m_scroller->setWidget(content);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setBackgroundRole(QPalette::Base);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *card = new Card;
    auto *inside = new QVBoxLayout(card);
    inside->setContentsMargins(5, 5, 5, 5);
    inside->addWidget(m_scroller);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 8, 8, 8);
    layout->addWidget(board, 1);
    layout->addWidget(card);
}

QWidget *BoardPage::aside(QWidget *widget)
{
    m_asides << widget;
    return widget;
}

void BoardPage::setPresenting(bool isPresenting)
{
    QFont type;
    if (isPresenting)
        type.setPixelSize(std::max(16, std::min(window()->height() / 34, window()->width() / 60)));
    m_scroller->setFont(type);
    for (QWidget *widget : std::as_const(m_asides))
        widget->setVisible(!isPresenting);
    m_scroller->setFixedWidth(std::max(QFontMetrics(type).horizontalAdvance('0') * cardWidth,
                                       m_scroller->widget()->minimumSizeHint().width()));
}

} // namespace nqueens
