#include "widgets/rangebox.h"

#include "core/language.h"
#include "core/numbers.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QToolTip>

#include <utility>

namespace nqueens {

RangeBox::RangeBox(int least, int most)
{
    // Otherwise Qt would mend a German 1.5 by dropping its point.
    setGroupSeparatorShown(true);
    setRange(least, most);
    setKeyboardTracking(false);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString &text) {
        if (hasAcceptableInput() || text.isEmpty())
            QToolTip::hideText();
        else
            sayRange();
    });
}

QString RangeBox::textFromValue(int value) const
{
    return formatCount(value);
}

int RangeBox::valueFromText(const QString &text) const
{
    return static_cast<int>(std::min<Count>(parseCount(text).value_or(0), maximum()));
}

QValidator::State RangeBox::validate(QString &text, int &) const
{
    if (std::ranges::any_of(text, [](QChar each) { return each.isLetter(); }))
        return QValidator::Invalid;
    const std::optional<Count> count = parseCount(text);
    return count && std::cmp_greater_equal(*count, minimum())
                   && std::cmp_less_equal(*count, maximum())
               ? QValidator::Acceptable
               : QValidator::Intermediate;
}

void RangeBox::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        && !hasAcceptableInput()) {
        setValue(value());
        selectAll();
        sayRange();
    } else {
        QSpinBox::keyPressEvent(event);
    }
}

void RangeBox::sayRange()
{
    const QString range = inTurn({tr("Type a whole number from %1 to %2.")
                                      .arg(formatCount(minimum()), formatCount(maximum())),
                                  m_wayBeyond});
    setAccessibleDescription(range);
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), range, this);
}

} // namespace nqueens
