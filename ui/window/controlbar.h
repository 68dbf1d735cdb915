#pragma once

#include "backtracking/stage.h"
#include "widgets/page.h"

class QBoxLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace nqueens {

class RangeBox;

// The controls above the page: those that it uses, and the tabs. In a narrow window it drops words
// first, then buttons that the menus also have, and at last folds the tabs into one.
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
    // How much room there is, from the least.
    enum class Room : std::uint8_t { Least, Folded, Tight, Narrow, Modest, Fair, Wide, Ample };

    struct Item
    {
        QWidget *widget = nullptr;
        Room from = Room::Least; // It is left out with less.
        bool drivesSearch = false;
    };

    void add(const Item &item);
    void addSearchControls(const Menus &menus);
    void addMethod(const Menus &menus);
    void addTabs(const QList<QAction *> &tabs);
    void arrangeFor(Room room, bool showsSearch);
    void arrange();
    void refresh();

    Stage &m_stage;
    Page *m_page = nullptr;
    QString m_largerSizes;
    QBoxLayout *m_layout;
    RangeBox *m_size;
    QSlider *m_speed;
    QLabel *m_speedValue;
    QList<QToolButton *> m_jumps;
    QToolButton *m_foldedTabs;
    QToolButton *m_method = nullptr;
    QToolButton *m_predict;
    QList<Item> m_items;
    std::map<Room, int> m_widths; // that each needs
};

} // namespace nqueens
