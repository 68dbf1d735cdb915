#pragma once

#include "backtracking/collection.h"

#include <QWidget>

class QLabel;

namespace nqueens {

// A button for each challenge, with a tick on those solved. They count from 0.
class Ladder final : public QWidget
{
    Q_OBJECT

public:
    explicit Ladder(const Collection &collection);

    void setCurrent(std::optional<int> challenge);

signals:
    void chosen(int challenge);

private:
    const Collection &m_collection;
    QLabel *m_heading;
    QList<QAction *> m_rungs;
};

} // namespace nqueens
