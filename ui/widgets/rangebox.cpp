#include "widgets/rangebox.h"

#include "core/language.h"
#include "core/numbers.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QToolTip>

namespace nqueens {

RangeBox::RangeBox(int least, int most)
{
    setLocale(localeOfLanguage());
    setRange(least, most);
    setKeyboardTracking(false);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString &text) {
        if (hasAcceptableInput() || text.isEmpty())
            QToolTip::hideText();
        else
            sayRange();
    });
}

QValidator::State RangeBox::validate(QString &text, int &position) const
{
    const QValidator::State state = QSpinBox::validate(text, position);
    const bool isNumeric = std::ranges::none_of(text, [](QChar each) { return each.isLetter(); });
    return state == QValidator::Invalid && isNumeric ? QValidator::Intermediate : state;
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
