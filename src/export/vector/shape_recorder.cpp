#include "export/vector/shape_recorder.h"

#include "ui/theme/label_engine.h"

#include <QPainter>
#include <QPainterPath>

#include <charconv>
#include <span>

namespace rlab {
namespace {

/// A zoomed stage may draw far outside the picture.
QPoint roundedPoint(QPointF point)
{
    constexpr qreal farthest = 1e8;
    return {qRound(std::clamp(point.x(), -farthest, farthest)),
            qRound(std::clamp(point.y(), -farthest, farthest))};
}

/// It reads the state from the painter at each shape, and so needs no copy of its own.
class ShapeEngine final : public LabelEngine {
public:
    QList<BoundedShape> shapes;

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    Type type() const override { return User; }

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    using QPaintEngine::drawLines;
    void drawLines(const QLineF* lines, int count) override
    {
        QPainterPath path;
        for (const QLineF& line : std::span(lines, count)) {
            // Paths are cut at points that their coordinates choose. When a long line grows or shrinks at one
            // end, its other pieces then stay the same, and a web page stores them once.
            constexpr int linesInAPath = 23;
            if (const QPoint start = roundedPoint(line.p1()); (start.x() + 7 * start.y()) % linesInAPath == 0)
                addPath(std::exchange(path, {}), {});
            path.moveTo(line.p1());
            path.lineTo(line.p2());
        }
        addPath(path, {});
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        drawLabel(baseline, item.text(), item.width());
    }

    void drawLabel(QPointF baseline, const QString& text, qreal width) override
    {
        if (QStringView(text).trimmed().isEmpty())
            return;
        const QFont& font = painter()->font();
        add({.kind = Shape::Kind::Text,
             .position = roundedPoint(toUnits().map(baseline)),
             .content = text,
             .size = {lengthInUnits(width), 0},
             .style = {.fill = withOpacity(painter()->pen().color()),
                       .fontSize = lengthInUnits(font.pixelSize()),
                       .fontWeight = font.weight(),
                       .isMonospace = font.styleHint() == QFont::Monospace}},
            toUnits().mapRect(QRectF(baseline, QSizeF(width, 0))), 1.3 * lengthInUnits(font.pixelSize()));
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags /*flags*/) override
    {
        const QRect place = toUnits().mapRect(target).toRect();
        add({.kind = Shape::Kind::Image,
             .position = place.topLeft(),
             .size = place.size(),
             .image = source == QRectF(image.rect()) ? image : image.copy(source.toRect())},
            place, 0);
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override
    {
        drawImage(target, pixmap.toImage(), source, {});
    }

private:
    QTransform toUnits() const
    {
        return painter()->combinedTransform() * QTransform::fromScale(unitsPerPixel, unitsPerPixel);
    }
    int lengthInUnits(qreal length) const
    {
        return qRound(length * std::sqrt(std::abs(toUnits().determinant())));
    }

    QRgb withOpacity(const QColor& color) const
    {
        const int alpha = qRound(color.alpha() * painter()->opacity());
        return alpha == 0 ? 0 : qRgba(color.red(), color.green(), color.blue(), alpha);
    }

    void addPath(const QPainterPath& path, const QBrush& brush)
    {
        ShapeStyle style{.isAntialiased = painter()->testRenderHint(QPainter::Antialiasing)};
        if (brush.style() != Qt::NoBrush) {
            style.fill = withOpacity(brush.color());
            style.isEvenOdd = path.fillRule() == Qt::OddEvenFill;
        }
        if (const QPen& pen = painter()->pen(); pen.style() != Qt::NoPen) {
            style.stroke = withOpacity(pen.color());
            style.strokeWidth = pen.isCosmetic() ? qRound(std::max(1.0, pen.widthF()) * unitsPerPixel)
                                                 : lengthInUnits(pen.widthF());
            style.cap = pen.capStyle();
            style.join = pen.joinStyle();
            for (const qreal length : pen.dashPattern())
                style.dashes << qRound(length * style.strokeWidth);
        }
        if (path.isEmpty() || (style.fill == 0 && style.stroke == 0))
            return;
        const QPainterPath mapped = toUnits().map(path);
        add({.position = roundedPoint(mapped.elementAt(0)),
             .content = relativePathData(mapped),
             .style = style},
            mapped.controlPointRect(), 2 * style.strokeWidth);
    }

    /// The shape reaches up to `margin` past `outline`. Both are in units.
    void add(Shape shape, const QRectF& outline, qreal margin)
    {
        if (painter()->hasClipping())
            shape.clip = toUnits().mapRect(painter()->clipBoundingRect()).toRect();
        const qreal reach = margin + 2 * unitsPerPixel;
        const QRectF bounds = outline.adjusted(-reach, -reach, reach, reach);
        shapes << BoundedShape{std::move(shape),
                               {roundedPoint(bounds.topLeft() / unitsPerPixel),
                                roundedPoint(bounds.bottomRight() / unitsPerPixel)}};
    }
};

class ShapeDevice final : public QPaintDevice {
public:
    ShapeDevice(const QSize& size, QPaintEngine& engine) : m_size(size), m_engine(engine) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

private:
    int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth: return m_size.width();
        case PdmHeight: return m_size.height();
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return QPaintDevice::metric(metric);
        default: return 96;
        }
    }

    QSize m_size;
    QPaintEngine& m_engine;
};

} // namespace

Shapes recordShapes(const QSize& size, const std::function<void(QPainter&)>& paint)
{
    Shapes shapes;
    for (BoundedShape& each : recordBoundedShapes(size, paint))
        shapes << std::move(each.shape);
    return shapes;
}

QList<BoundedShape> recordBoundedShapes(const QSize& size, const std::function<void(QPainter&)>& paint)
{
    ShapeEngine engine;
    ShapeDevice device(size, engine);
    QPainter painter(&device);
    paint(painter);
    painter.end();
    return std::move(engine.shapes);
}

QString relativePathData(const QPainterPath& path)
{
    std::string data;
    // Points are rounded relative to the first, so a shape has the same commands wherever it lies.
    const auto pointAt = [&path](int index) {
        return roundedPoint(QPointF(path.elementAt(index)) - QPointF(path.elementAt(0)));
    };
    const auto write = [&data](QPoint offset) {
        for (const int number : {offset.x(), offset.y()}) {
            if (number >= 0 && data.back() <= '9')
                data += ' ';
            std::array<char, 12> digits{};
            data.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
        }
    };
    QPoint current;
    QPoint subpathStart;
    for (int index = 1; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += element.isMoveTo() ? 'm' : element.isLineTo() ? 'l' : 'c';
        if (element.isCurveTo()) {
            write(pointAt(index++) - current);
            write(pointAt(index++) - current);
        }
        write(pointAt(index) - current);
        current = pointAt(index);
        if (element.isMoveTo())
            subpathStart = current;
        else if (current == subpathStart &&
                 (index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo()))
            data += 'z';
    }
    return QString::fromLatin1(data);
}

} // namespace rlab
