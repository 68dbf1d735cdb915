#pragma once

#include "features/marking/savedmarks.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSpinBox;
class QToolButton;

namespace nqueens {

// The bar in which the teacher says what she set.
class MarkingTask final : public QWidget
{
    Q_OBJECT

public:
    struct Choice
    {
        Demand demand;
        const char *id;
        QString name;
        QString meaning;
    };

    MarkingTask();

    static QList<Choice> choices();
    Assignment assignment() const;
    // The window's puzzle is worth a choice if it has given queens or blocked squares.
    void setAssignment(const Assignment &assignment, const Gradebook &book,
                       const Puzzle &windowsPuzzle);

signals:
    void changed();

private:
    QComboBox *m_demand;
    QSpinBox *m_size;
    QDoubleSpinBox *m_points;
    QCheckBox *m_usesPuzzle;
    QToolButton *m_grouping;
    Assignment m_shown;
    Puzzle m_windowsPuzzle;
};

} // namespace nqueens
