#include "widgets/picturebox.h"

#include <QPainter>

namespace nqueens {

PictureBox::PictureBox()
{
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(240, 200);
}

void PictureBox::setPicture(const QImage &picture)
{
    m_picture = picture;
    update();
}

void PictureBox::paintEvent(QPaintEvent *)
{
    if (m_picture.isNull())
        return;
    QRect target({}, m_picture.size().scaled(size() - QSize(4, 4), Qt::KeepAspectRatio));
    target.moveCenter(rect().center());
    QPainter painter(this);
    painter.fillRect(target.adjusted(-1, -1, 1, 1), palette().mid());
    painter.drawImage(target, m_picture.scaled(target.size() * devicePixelRatio(),
                                               Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace nqueens
