#pragma once

#include "export/vector/shape.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace rlab {

/// The same picture in a page's two themes.
struct ThemedShapes {
    Shapes light;
    Shapes dark;
};

/// Stores the pictures of a web page, each as a change to an earlier one. Every form, style and shape is stored
/// once. resources/web/pictures.js describes the result, and reads it.
class PictureStore {
public:
    /// Returns the picture's number. Pictures that follow each other in one pane should have the same `track`.
    int add(int track, const ThemedShapes& shapes);
    /// The number of the track's latest picture.
    int latest(int track) const { return m_tracks.value(track).picture; }

    /// Roughly the length of json() as text.
    qint64 bytes() const { return m_bytes; }
    QJsonObject json() const;

private:
    struct Track {
        int picture = -1;
        QList<int> shapes;
        /// How many earlier pictures must be decoded to get this one.
        int chain = 0;
    };
    struct Style {
        /// No value means that the shape is not shown in that theme.
        std::optional<ShapeStyle> light;
        std::optional<ShapeStyle> dark;
        QRect clip;

        bool operator==(const Style&) const = default;
        friend size_t qHash(const Style& style, size_t seed)
        {
            return qHashMulti(seed, style.light.value_or(ShapeStyle()), style.dark.value_or(ShapeStyle()));
        }
    };
    struct Placement {
        int form;
        int style;
        QPoint position;

        bool operator==(const Placement&) const = default;
        friend size_t qHash(const Placement& shape, size_t seed)
        {
            return qHashMulti(seed, shape.form, shape.style, shape.position.x(), shape.position.y());
        }
    };

    QList<int> shapeIds(const ThemedShapes& shapes);
    int shapeId(const Shape& shape, const Style& style);
    int formId(const Shape& shape);
    int styleId(const Style& style);

    QHash<int, Track> m_tracks;
    QHash<std::pair<QString, int>, int> m_formIds;
    QHash<Style, int> m_styleIds;
    QHash<Placement, int> m_shapeIds;
    QJsonArray m_forms;
    QJsonArray m_styles;
    QList<Placement> m_shapes;
    QJsonArray m_pictures;
    qint64 m_bytes = 0;
};

} // namespace rlab
