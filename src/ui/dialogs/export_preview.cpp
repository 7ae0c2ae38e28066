#include "ui/dialogs/export_preview.h"

#include <QPainter>

namespace rlab {

void ExportPreview::setStoryboard(const Storyboard& board, std::unique_ptr<Stage> stage)
{
    setFrameStyle(board.request.style, *board.run, std::move(stage));
}

void ExportPreview::setFrameStyle(const FrameStyle& style, const Run& run, std::unique_ptr<Stage> stage)
{
    clear();
    m_size = style.size;
    m_painter = std::make_unique<FramePainter>(std::move(stage), style, run);
}

void ExportPreview::setFrameData(const FrameData& frameData, double fraction)
{
    m_frameData = frameData;
    m_fraction = fraction;
    update();
}

void ExportPreview::clear()
{
    m_painter.reset();
    setFrameData({}, 1);
}

QImage ExportPreview::picture(qreal scale)
{
    QImage image((m_size * scale).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    m_painter->paint(painter, m_frameData, m_fraction);
    painter.end();
    return image;
}

void ExportPreview::paintEvent(QPaintEvent* /*event*/)
{
    if (!hasPicture()) {
        QPainter painter(this);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter, tr("No picture to show"));
        return;
    }
    QRect frame(QPoint(), m_size.scaled(size() - QSize(2, 2), Qt::KeepAspectRatio));
    frame.moveCenter(rect().center());

    QPainter painter(this);
    constexpr int square = 8;
    QPixmap chequer(2 * square, 2 * square);
    chequer.fill(QColor(0xd0d0d0));
    QPainter(&chequer).fillRect(0, 0, square, square, QColor(0xa8a8a8));
    QPainter(&chequer).fillRect(square, square, square, square, QColor(0xa8a8a8));
    painter.fillRect(frame.adjusted(-1, -1, 1, 1), palette().placeholderText());
    painter.fillRect(frame, chequer);
    // Drawn at twice the size and then smoothed, as hairlines would otherwise break up.
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(frame, picture(std::max(2.0, devicePixelRatioF()) * frame.width() / m_size.width()));
}

} // namespace rlab
