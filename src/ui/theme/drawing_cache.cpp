#include "ui/theme/drawing_cache.h"

#include <QCache>
#include <QPaintEngine>

namespace rlab {
namespace {

struct CachedDrawingKey {
    DrawingKey drawing;
    /// Where in its pixel the origin lies.
    QPoint phase;
    qreal ratio;

    bool operator==(const CachedDrawingKey&) const = default;
};

size_t qHash(const CachedDrawingKey& key, size_t seed = 0)
{
    return qHashBits(key.drawing.data(), sizeof key.drawing, qHashMulti(seed, key.phase.x(), key.phase.y()));
}

} // namespace

bool canDrawCached(const QPainter& painter, const QSizeF& size)
{
    constexpr qreal mostPixels = 100'000;
    const qreal ratio = painter.device()->devicePixelRatio();
    return painter.paintEngine()->type() == QPaintEngine::Raster &&
           painter.worldTransform().type() <= QTransform::TxTranslate && !size.isEmpty() &&
           size.width() * size.height() * ratio * ratio <= mostPixels;
}

void drawCached(QPainter& painter, QPointF origin, const QRectF& bounds, const DrawingKey& key,
                const SmallDrawing& draw)
{
    constexpr qsizetype mostBytes = 6 << 20;
    static QCache<CachedDrawingKey, QImage> cache(mostBytes);

    // From here on, all is in the device's own pixels.
    const qreal ratio = painter.device()->devicePixelRatio();
    const QTransform& toDevice = painter.deviceTransform();
    const QPointF exact = toDevice.map(origin);
    const QPointF pixel(std::floor(exact.x()), std::floor(exact.y()));
    const CachedDrawingKey fullKey{key, ((exact - pixel) * cachedSubpixels).toPoint(), ratio};
    const QRect area =
        QRectF(bounds.topLeft() * ratio, bounds.size() * ratio).toAlignedRect().adjusted(-1, -1, 2, 2);

    QImage image;
    if (const QImage* known = cache.object(fullKey)) {
        image = *known;
    } else {
        image = QImage(area.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        image.setDevicePixelRatio(ratio);
        QPainter imagePainter(&image);
        imagePainter.setRenderHint(QPainter::Antialiasing);
        draw(imagePainter, (QPointF(fullKey.phase) / cachedSubpixels - area.topLeft()) / ratio);
        imagePainter.end();
        cache.insert(fullKey, new QImage(image), image.sizeInBytes());
    }
    painter.drawImage(toDevice.inverted().map(pixel + area.topLeft()), image);
}

} // namespace rlab
