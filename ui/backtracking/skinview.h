#pragma once

#include "show/figure.h"
#include <QWidget>

namespace nqueens {

// What the Search page shows in place of its board in the C64 mode. Its actions get buttons beside
// the timeline.
class SkinView : public QWidget
{
    Q_OBJECT

public:
    // A line that floats over it, if it has anything to say.
    virtual QString remark() const = 0;

    // As it is just now.
    virtual Figure figure() const = 0;

signals:
    void pictureChanged();
    void remarkChanged();
};

} // namespace nqueens
