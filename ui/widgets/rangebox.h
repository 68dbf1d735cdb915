#pragma once

#include <QSpinBox>

namespace nqueens {

// A number field that lets any number be typed, and says so when it is out of range. Qt's own
// drops the digits that do not fit, so that 50 becomes 5.
class RangeBox final : public QSpinBox
{
    Q_OBJECT

public:
    RangeBox(int least, int most);

    // A sentence that says how to go past the range.
    void setWayBeyond(const QString &sentence) { m_wayBeyond = sentence; }

protected:
    QString textFromValue(int value) const override;
    int valueFromText(const QString &text) const override;
    QValidator::State validate(QString &text, int &position) const override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void sayRange();

    QString m_wayBeyond;
};

} // namespace nqueens
