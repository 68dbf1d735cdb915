#pragma once

#include "features/repair/repairplayer.h"
#include "widgets/controls.h"
#include "widgets/menus.h"
#include <QDoubleSpinBox>

namespace nqueens {

// Chooses the method and the start. It shows the buttons of the page's actions.
class RepairOptions final : public Card
{
    Q_OBJECT

public:
    RepairOptions(RepairPlayer &player, const Menus &menus);

    // The method's rule in words gives way when other cards need the room.
    void setShowsRule(bool shows);

signals:
    // The keyboard should go back to the board.
    void done();

private:
    void change(const std::function<void(local::Setup &)> &edit);
    QDoubleSpinBox *makeTemperature(const char *id, double local::Setup::*end);
    void refresh();

    RepairPlayer &m_player;
    QAction *m_typeStart;
    QComboBox *m_method;
    QComboBox *m_start;
    QSpinBox *m_seed;
    QCheckBox *m_sideways;
    QCheckBox *m_restarts;
    QLabel *m_rule;
    QLabel *m_temperatureName;
    QDoubleSpinBox *m_hot = nullptr;
    QDoubleSpinBox *m_cold = nullptr;
};

} // namespace nqueens
