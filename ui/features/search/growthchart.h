#pragma once

#include "core/job.h"
#include "widgets/appearance.h"

#include <QWidget>

class QToolButton;

namespace nqueens {

class BarChart;

// Solutions and measured time against size. It counts one size after another, on request.
class GrowthChart final : public QWidget
{
    Q_OBJECT

public:
    explicit GrowthChart(const Appearance &appearance);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    struct Measurement
    {
        int size = 0;
        Count solutions = 0;
        double seconds = 0;
    };

    void toggle();
    void measure(int size);
    void scrollToCharts();
    void refresh();

    QList<Measurement> m_measurements;
    QToolButton *m_button;
    BarChart *m_solutions;
    BarChart *m_times;
    Job m_counting;
};

} // namespace nqueens
