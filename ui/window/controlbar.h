#pragma once

#include "backtracking/stage.h"
#include "widgets/page.h"

class QBoxLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace nqueens {

class RangeBox;

// The controls above the page: the size, and whatever plays there.
class ControlBar final : public QWidget
{
    Q_OBJECT

public:
    ControlBar(Stage &stage, const Menus &menus, const QList<Page *> &pages);

    void setPage(Page &page);

signals:

    // The keyboard should go back to the board.
    void done();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addPlaying(const Menus &menus);
    void addMethod(const Menus &menus);
    void arrange();
    void refresh();
    void showSpeed();

    Stage &m_stage;
    Page *m_page = nullptr;
    QString m_largerSizes;
    QBoxLayout *m_layout;
    RangeBox *m_size;
    QSlider *m_speed;
    QLabel *m_speedValue;
    QList<QWidget *> m_playing;
    QList<QWidget *> m_spare; // left out, from the first on, where the window is too narrow
    QToolButton *m_method = nullptr;
};

} // namespace nqueens
