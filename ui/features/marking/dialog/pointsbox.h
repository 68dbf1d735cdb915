#pragma once

#include "core/language.h"

#include <QDoubleSpinBox>

namespace nqueens {

// Takes a comma and a point alike, so that 8,5 never becomes 8 or 85.
class PointsBox final : public QDoubleSpinBox
{
public:
    PointsBox() { setLocale(localeOfLanguage()); }

    QValidator::State validate(QString &text, int &position) const override
    {
        text.replace(',', '.').replace('.', locale().decimalPoint());
        return QDoubleSpinBox::validate(text, position);
    }
};

} // namespace nqueens
