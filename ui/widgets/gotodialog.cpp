#include "widgets/gotodialog.h"

#include "core/numbers.h"
#include "search/goal.h"
#include "widgets/controls.h"
#include "widgets/flatstyle.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace nqueens {
namespace {

bool isTooLarge(QString typed, Count most)
{
    if (const std::optional<Count> number = parseCount(typed))
        return *number > most;
    // With small digits in their place, it would be a number.
    std::ranges::replace_if(typed, [](QChar character) { return character.isDigit(); }, QChar('0'));
    return parseCount(typed).has_value();
}

} // namespace

GoToDialog::GoToDialog(const Transport &transport, bool startsOnSolution, QWidget *parent)
    : QDialog(parent), m_transport(transport), m_kind(new QComboBox), m_number(new QLineEdit),
      m_hint(makeNote())
{
    setWindowTitle(tr("Go to"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_kind->addItems({tr("Step"), tr("Solution")});
    m_kind->setCurrentIndex(startsOnSolution ? 1 : 0);
    describe(*m_kind, tr("Kind"), tr("Go to a step or to a solution"));
    describe(*m_number, tr("Number"), tr("The number of the step or solution"));
    m_number->setObjectName("number");
    m_number->setMinimumWidth(240);
    m_hint->setMinimumHeight(2 * fontMetrics().height());
    m_hint->setAlignment(Qt::AlignTop);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_go = buttons->addButton(tr("Go"), QDialogButtonBox::AcceptRole);
    m_go->setToolTip(tr("Go there"));
    buttons->button(QDialogButtonBox::Cancel)->setToolTip(tr("Stay at this step"));
    FlatStyle::makePrimary(m_go);

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_kind, 0, 0);
    layout->addWidget(m_number, 0, 1);
    layout->addWidget(m_hint, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    m_go->setDefault(true);
    m_number->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &GoToDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &GoToDialog::refresh);
    connect(m_number, &QLineEdit::textChanged, this, &GoToDialog::refresh);
    connect(&transport, &Transport::extentChanged, this, &GoToDialog::refresh);
    refresh();
}

bool GoToDialog::asksForSolution() const
{
    return m_kind->currentIndex() == 1;
}

std::optional<Count> GoToDialog::lastAllowed() const
{
    const Transport::Limits limits = m_transport.limits();
    return asksForSolution() ? limits.solutions : limits.lastPlace;
}

std::optional<Count> GoToDialog::number() const
{
    const std::optional<Count> typed = parseCount(m_number->text());
    const bool isAllowed = typed && *typed >= (asksForSolution() ? 1U : 0U)
                           && *typed <= lastAllowed().value_or(unlimited);
    return isAllowed ? typed : std::nullopt;
}

void GoToDialog::refresh()
{
    const std::optional<Count> last = lastAllowed();
    const QString first = asksForSolution() ? "1" : "0";
    m_hint->setText(
        last == 0 && asksForSolution() ? m_transport.limits().noSolution
        : isTooLarge(m_number->text(), last.value_or(unlimited))
            ? tr("That number is too large. The largest is %1.")
                  .arg(formatCount(last.value_or(unlimited)))
        : last
            ? tr("A whole number from %1 to %2.").arg(first, formatCount(*last))
            : tr("A whole number from %1 up. Past the part already searched, it may take a while.")
                  .arg(first));
    m_hint->setForegroundRole(number() || m_number->text().isEmpty() ? QPalette::PlaceholderText
                                                                     : QPalette::BrightText);
    m_go->setEnabled(number().has_value());
}

void GoToDialog::accept()
{
    if (const std::optional<Count> typed = number()) {
        QDialog::accept();
        emit chosen(asksForSolution() ? Goal{.solution = *typed} : Goal{.step = *typed});
    }
}

} // namespace nqueens
