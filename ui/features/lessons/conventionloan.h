#pragma once

#include "show/currentview.h"

namespace nqueens {

// A lesson's notes name rows and columns, so it needs the convention that it was written in. This
// remembers the teacher's own meanwhile.
class ConventionLoan final : public QObject
{
public:
    explicit ConventionLoan(CurrentView &view);

    // Whatever `change` does to the convention is the lesson's doing.
    void borrowFor(const std::function<void()> &change);
    void giveBack();
    bool isBorrowed() const { return m_own != m_view.convention(); }

private:
    void followTeacher();

    CurrentView &m_view;
    Convention m_own;
    Convention m_shown;
    bool m_isBorrowing = false;
};

} // namespace nqueens
