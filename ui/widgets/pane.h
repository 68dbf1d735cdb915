#pragma once

#include "show/transport.h"
#include "widgets/appearance.h"
#include "widgets/controls.h"
#include "widgets/timeline.h"

#include <QTimer>

class QBoxLayout;

namespace nqueens {

// A card beside the board that follows what plays. While hidden, it does no work.
class Pane : public Card
{
    Q_OBJECT

public:
    Pane(const QString &id, const QString &title, const Transport &transport,
         const Appearance &appearance);

    const QString &title() const { return m_title; }

signals:
    void closeRequested();

protected:
    // Called while visible, whenever the step, the extent, the puzzle or the view changes.
    virtual void refresh() = 0;

    // A button's action becomes one of the pane's, which get a menu.
    void addControl(QWidget *control);
    void addContent(QWidget *content, int stretch = 1);
    void refreshIfVisible();
    void showEvent(QShowEvent *event) override;

    const Appearance &appearance() const { return m_appearance; }
    CurrentView &view() const { return m_appearance.view(); }

private:
    const Appearance &m_appearance;
    QString m_title;
    QBoxLayout *m_header;
    QBoxLayout *m_column;
    QTimer m_rest;
};

} // namespace nqueens
