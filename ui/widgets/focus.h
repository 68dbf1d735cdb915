#pragma once

#include <QPointer>
#include <QWidget>

namespace nqueens {

// Makes Tab go through the controls inside these widgets as their layouts set them out, and not in
// the order in which they were made. Returns the controls.
QList<QWidget *> orderTabs(const QList<QWidget *> &roots);

// Draws a ring inside the scrolling area that Tab has reached, since Qt's show no focus.
class FocusRing final : public QObject
{
public:
    explicit FocusRing(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void surround(QWidget &area);

    QPointer<QWidget> m_ring;
};

} // namespace nqueens
