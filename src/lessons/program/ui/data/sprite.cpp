#include "lessons/program/ui/data/sprite.h"

#include "ui/theme/drawing.h"

#include <QHash>
#include <QPainterPath>

namespace rlab {

std::size_t qHash(const Sprite::Key& key, std::size_t seed = 0)
{
    return qHashMulti(seed, static_cast<int>(key.role), key.number, key.name);
}

namespace {

QColor withShareOfAlpha(QColor color, qreal share)
{
    color.setAlphaF(static_cast<float>(color.alphaF() * share));
    return color;
}

QColor blendedColor(const QColor& from, const QColor& to, qreal share)
{
    if (from.alpha() == 0 || to.alpha() == 0)
        return from.alpha() == 0 ? withShareOfAlpha(to, share) : withShareOfAlpha(from, 1 - share);
    return mix(from, to, share);
}

QRectF blendedRect(const QRectF& from, const QRectF& to, qreal share)
{
    return {between(from.topLeft(), to.topLeft(), share), between(from.bottomRight(), to.bottomRight(), share)};
}

Sprite blendedSprite(const Sprite& from, const Sprite& to, qreal share)
{
    Sprite sprite = share < 0.5 ? from : to;
    sprite.rect = blendedRect(from.rect, to.rect, share);
    sprite.fill = blendedColor(from.fill, to.fill, share);
    sprite.stroke = blendedColor(from.stroke, to.stroke, share);
    sprite.textColor = blendedColor(from.textColor, to.textColor, share);
    sprite.strokeWidth = std::lerp(from.strokeWidth, to.strokeWidth, share);
    sprite.curve = std::lerp(from.curve, to.curve, share);
    return sprite;
}

Sprite fadedSprite(Sprite sprite, qreal opacity)
{
    for (QColor* color : {&sprite.fill, &sprite.stroke, &sprite.textColor})
        *color = withShareOfAlpha(*color, opacity);
    return sprite;
}

/// Two values that swap pass each other, one above the row and one below.
Sprite flyingSprite(Sprite sprite, const QRectF& start, qreal share)
{
    const QPointF way = sprite.rect.center() - start.center();
    const qreal lift =
        std::min(sprite.rect.height() * 0.7, way.manhattanLength() / 3) * 4 * share * (1 - share);
    sprite.rect = blendedRect(start, sprite.rect, share).translated(0, way.x() > 0 ? -lift : lift);
    return fadedSprite(sprite, std::min(1.0, share * 8));
}

/// How far each node moves, by the number in its key.
using NodeShifts = QHash<quint64, QPointF>;

NodeShifts shiftsOfNodes(const QHash<Sprite::Key, const Sprite*>& before, const Sprites& later)
{
    NodeShifts shifts;
    for (const Sprite& sprite : later) {
        if (const Sprite* same = sprite.key.role == Sprite::Role::Node ? before.value(sprite.key) : nullptr)
            shifts.insert(sprite.key.number, sprite.rect.center() - same->rect.center());
    }
    return shifts;
}

/// A ring or a label that comes or goes stays with its node on the way.
Sprite carriedSprite(Sprite sprite, const NodeShifts& shifts, qreal share)
{
    if (sprite.key.role > Sprite::Role::Node)
        sprite.rect.translate(shifts.value(sprite.key.number) * share);
    return sprite;
}

void paintArrow(QPainter& painter, const Sprite& sprite)
{
    const QLineF line(sprite.rect.topLeft(), sprite.rect.bottomRight());
    const QPointF control = line.center() + QLineF::fromPolar(2 * sprite.curve, line.angle() + 90).p2();
    QPainterPath path(line.p1());
    path.quadTo(control, line.p2());
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(path);
    drawArrowHead(painter, control, line.p2(), sprite.strokeWidth * 1.5 + sprite.font.pixelSize() * 0.45);
}

void paintShape(QPainter& painter, const Sprite& sprite)
{
    const QRectF& rect = sprite.rect;
    const QPen pen = sprite.stroke.alpha() == 0 ? QPen(Qt::NoPen)
                                                : roundPen(sprite.stroke, sprite.strokeWidth,
                                                           sprite.isDashed ? Qt::DashLine : Qt::SolidLine);
    const QBrush brush = sprite.fill.alpha() == 0 ? QBrush(Qt::NoBrush) : QBrush(sprite.fill);
    painter.setPen(pen);
    painter.setBrush(brush);
    switch (sprite.shape) {
    case Sprite::Shape::Box:
        if (sprite.curve > 0)
            drawBox(painter, rect, sprite.curve, brush, pen);
        else if (pen.style() == Qt::NoPen)
            painter.fillRect(rect.toRect(), sprite.fill);
        else
            painter.drawRect(rect);
        break;
    case Sprite::Shape::Disc: painter.drawEllipse(rect); break;
    case Sprite::Shape::Line: painter.drawLine(rect.topLeft(), rect.bottomRight()); break;
    case Sprite::Shape::Arrow: paintArrow(painter, sprite); break;
    case Sprite::Shape::Bracket:
        painter.drawPolyline(QPolygonF{rect.topLeft(), rect.bottomLeft(), rect.bottomRight(), rect.topRight()});
        break;
    case Sprite::Shape::Text: break;
    }
}

} // namespace

Sprites blendSprites(const Sprites& earlier, const Sprites& later, qreal progress)
{
    Sprites sprites = progress <= 0 ? earlier : later;
    if (progress > 0 && progress < 1) {
        const qreal share = eased(progress);
        QHash<Sprite::Key, const Sprite*> before;
        for (const Sprite& sprite : earlier)
            before.insert(sprite.key, &sprite);
        QHash<Sprite::Key, const Sprite*> unmatched = before;
        const NodeShifts shifts = shiftsOfNodes(before, later);
        for (Sprite& sprite : sprites) {
            const Sprite* origin =
                sprite.origin == 0 ? nullptr : before.value({Sprite::Role::Cell, sprite.origin});
            if (const Sprite* same = unmatched.take(sprite.key))
                sprite = blendedSprite(*same, sprite, share);
            else
                sprite = origin ? flyingSprite(sprite, origin->rect, share)
                                : fadedSprite(carriedSprite(sprite, shifts, share - 1), share);
        }
        for (const Sprite& sprite : earlier) {
            if (unmatched.value(sprite.key) == &sprite)
                sprites << fadedSprite(carriedSprite(sprite, shifts, share), 1 - share);
        }
    }
    std::ranges::stable_sort(sprites, {}, [](const Sprite& sprite) { return sprite.key.role; });
    return sprites;
}

void paintSprites(QPainter& painter, const Sprites& sprites)
{
    for (const Sprite& sprite : sprites) {
        if (sprite.fill.alpha() > 0 || sprite.stroke.alpha() > 0)
            paintShape(painter, sprite);
        if (!sprite.text.isEmpty() && sprite.textColor.alpha() > 0)
            drawLabel(painter, sprite.rect.adjusted(1, 0, -1, 0), sprite.text, sprite.font, sprite.textColor,
                      sprite.alignment);
    }
}

} // namespace rlab
