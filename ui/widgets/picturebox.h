#pragma once

#include <QWidget>

namespace nqueens {

// A preview: one picture, scaled to fit.
class PictureBox final : public QWidget
{
    Q_OBJECT

public:
    PictureBox();

    const QImage &picture() const { return m_picture; }
    void setPicture(const QImage &picture);
    QSize sizeHint() const override { return {420, 400}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_picture;
};

} // namespace nqueens
