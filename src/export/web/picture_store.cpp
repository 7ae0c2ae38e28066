#include "export/web/picture_store.h"

#include "export/encoding.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Cuts images into tiles, so that a step stores only the tiles that it changes.
Shapes withTiledImages(const Shapes& shapes)
{
    constexpr int side = 64;
    if (std::ranges::find(shapes, Shape::Kind::Image, &Shape::kind) == shapes.end())
        return shapes;
    Shapes tiled;
    for (const Shape& shape : shapes) {
        if (shape.kind != Shape::Kind::Image) {
            tiled << shape;
            continue;
        }
        const QTransform toUnits = QTransform::fromScale(qreal(shape.size.width()) / shape.image.width(),
                                                         qreal(shape.size.height()) / shape.image.height());
        for (int y = 0; y < shape.image.height(); y += side) {
            for (int x = 0; x < shape.image.width(); x += side) {
                // Tiles overlap, because a browser would show a seam between them.
                const QRect part = QRect(x, y, side + 2, side + 2) & shape.image.rect();
                const QRect place = toUnits.mapRect(part);
                tiled << Shape{.kind = shape.kind,
                               .position = shape.position + place.topLeft(),
                               .size = place.size(),
                               .image = shape.image.copy(part),
                               .clip = shape.clip};
            }
        }
    }
    return tiled;
}

bool differOnlyInStyle(const Shape& one, const Shape& other)
{
    return one.kind == other.kind && one.position == other.position && one.content == other.content &&
           one.size == other.size && one.image == other.image;
}

QString cssOf(const std::optional<ShapeStyle>& style)
{
    if (!style)
        return u"display:none"_s;
    QString css = u"display:inline"_s;
    for (const auto& [name, value] : style->properties())
        css += u';' + name + u':' + value;
    return css;
}

/// Returns `shapes` as pairs of numbers. (a, n) copies n shapes from index a of `base`; for a negative a it
/// means the n shapes numbered from -1 - a.
QJsonArray asRuns(const QList<int>& shapes, const QList<int>& base)
{
    QHash<int, int> indexInBase;
    indexInBase.reserve(base.size());
    for (int index = static_cast<int>(base.size()) - 1; index >= 0; --index)
        indexInBase.insert(base[index], index);

    QJsonArray runs;
    for (qsizetype at = 0; at < shapes.size();) {
        const int start = indexInBase.value(shapes[at], -1);
        int copied = 0;
        while (start >= 0 && at + copied < shapes.size() &&
               base.value(start + copied, -1) == shapes[at + copied])
            ++copied;
        int counted = 1;
        while (shapes.value(at + counted, -1) == shapes[at] + counted)
            ++counted;
        runs << (copied >= counted ? start : -1 - shapes[at]) << std::max(copied, counted);
        at += std::max(copied, counted);
    }
    return runs;
}

} // namespace

int PictureStore::add(int track, const ThemedShapes& shapes)
{
    // This bounds the work of a jump.
    constexpr int longestChain = 64;
    Track& before = m_tracks[track];
    const QList<int> ids = shapeIds(shapes);
    if (before.chain == longestChain)
        before = {};
    const int picture = static_cast<int>(m_pictures.size());
    QJsonArray runs = asRuns(ids, before.shapes);
    runs.prepend(before.picture < 0 ? 0 : picture - before.picture);
    m_pictures << runs;
    m_bytes += 4 * runs.size();
    before = {picture, ids, before.chain + 1};
    return picture;
}

QList<int> PictureStore::shapeIds(const ThemedShapes& shapes)
{
    const Shapes light = withTiledImages(shapes.light);
    const Shapes dark = withTiledImages(shapes.dark);
    QList<int> ids;
    ids.reserve(light.size());
    for (qsizetype index = 0; index < std::max(light.size(), dark.size()); ++index) {
        const Shape* inLight = index < light.size() ? &light[index] : nullptr;
        const Shape* inDark = index < dark.size() ? &dark[index] : nullptr;
        if (inLight && inDark && differOnlyInStyle(*inLight, *inDark)) {
            ids << shapeId(*inLight, {inLight->style, inDark->style, inLight->clip});
            continue;
        }
        if (inLight)
            ids << shapeId(*inLight, {inLight->style, std::nullopt, inLight->clip});
        if (inDark)
            ids << shapeId(*inDark, {std::nullopt, inDark->style, inDark->clip});
    }
    return ids;
}

int PictureStore::shapeId(const Shape& shape, const Style& style)
{
    constexpr int bytesPerShape = 18;
    const Placement placement{formId(shape), styleId(style), shape.position};
    if (const auto known = m_shapeIds.constFind(placement); known != m_shapeIds.cend())
        return *known;
    m_shapes << placement;
    m_bytes += bytesPerShape;
    return *m_shapeIds.insert(placement, static_cast<int>(m_shapes.size()) - 1);
}

int PictureStore::formId(const Shape& shape)
{
    // Only a text has a width of its own, so that tells the kinds apart.
    std::pair key{shape.content, shape.kind == Shape::Kind::Text ? shape.size.width() : -1};
    if (shape.kind == Shape::Kind::Image)
        key.first =
            QString::number(qHashBits(shape.image.constBits(), shape.image.sizeInBytes(), qHash(shape.size)));
    if (const auto known = m_formIds.constFind(key); known != m_formIds.cend())
        return *known;

    const QString content = shape.kind == Shape::Kind::Image ? pngDataUrl(shape.image) : shape.content;
    static const QStringList kinds{u"path"_s, u"text"_s, u"image"_s};
    QJsonArray form{kinds[static_cast<int>(shape.kind)], content};
    if (shape.kind != Shape::Kind::Path)
        form << shape.size.width() << shape.size.height();
    m_forms << form;
    m_bytes += content.size();
    return *m_formIds.insert(key, static_cast<int>(m_forms.size()) - 1);
}

int PictureStore::styleId(const Style& style)
{
    if (const auto known = m_styleIds.constFind(style); known != m_styleIds.cend())
        return *known;
    QJsonObject entry{{u"light"_s, cssOf(style.light)}, {u"dark"_s, cssOf(style.dark)}};
    if (!style.clip.isNull())
        entry[u"clip"] = QJsonArray{style.clip.x(), style.clip.y(), style.clip.width(), style.clip.height()};
    m_styles << entry;
    return *m_styleIds.insert(style, static_cast<int>(m_styles.size()) - 1);
}

QJsonObject PictureStore::json() const
{
    // Columns compress better than rows, and differences better than positions.
    QJsonArray forms;
    QJsonArray styles;
    QJsonArray xs;
    QJsonArray ys;
    QPoint previous;
    for (const Placement& shape : m_shapes) {
        const QPoint offset = shape.position - std::exchange(previous, shape.position);
        forms << shape.form;
        styles << shape.style;
        xs << offset.x();
        ys << offset.y();
    }
    return {{u"forms"_s, m_forms},
            {u"styles"_s, m_styles},
            {u"shapes"_s, QJsonObject{{u"form"_s, forms}, {u"style"_s, styles}, {u"dx"_s, xs}, {u"dy"_s, ys}}},
            {u"pictures"_s, m_pictures}};
}

} // namespace rlab
