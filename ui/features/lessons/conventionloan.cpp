#include "features/lessons/conventionloan.h"

#include <QScopedValueRollback>

namespace nqueens {

ConventionLoan::ConventionLoan(CurrentView &view)
    : m_view(view), m_own(view.convention()), m_shown(m_own)
{
    view.watch({&setting::fill, &setting::numbering}, this, [this] { followTeacher(); });
}

void ConventionLoan::borrowFor(const std::function<void()> &change)
{
    const QScopedValueRollback borrowing(m_isBorrowing, true);
    change();
}

void ConventionLoan::giveBack()
{
    m_view.apply(View().set(setting::fill, m_own.fill).set(setting::numbering, m_own.numbering));
}

void ConventionLoan::followTeacher()
{
    const Convention before = std::exchange(m_shown, m_view.convention());
    if (m_isBorrowing)
        return;
    if (m_shown.fill != before.fill)
        m_own.fill = m_shown.fill;
    if (m_shown.numbering != before.numbering)
        m_own.numbering = m_shown.numbering;
}

} // namespace nqueens
