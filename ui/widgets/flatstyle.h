#pragma once

#include <QProxyStyle>

namespace nqueens {

// Fusion without its gradients, and with outlines that show in every theme. All colours come from
// the palette: Mid is a border, Midlight a soft accent, PlaceholderText muted text.
class FlatStyle final : public QProxyStyle
{
    Q_OBJECT

public:
    FlatStyle();

    // Fills a button with the accent colour.
    static void makePrimary(QWidget *button);
    // Gives a tool button the arrow of a list that drops down.
    static void markAsMenu(QWidget *button);

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override;

private:
    void drawSlider(const QStyleOptionComplex &option, QPainter &painter,
                    const QWidget *widget) const;
};

} // namespace nqueens
