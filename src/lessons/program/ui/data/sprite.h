#pragma once

#include "ui/theme/theme.h"

#include <QPainter>
#include <QRectF>
#include <optional>

namespace rlab {

/// One thing that the data stage draws. A step is a list of these, and the motion between two steps comes from
/// blending those that have the same key.
struct Sprite {
    enum class Shape { Box, Disc, Text, Line, Arrow, Bracket };
    /// Also the order of drawing.
    enum class Role { Ground, Cell, Edge, Bracket, Node, Value, Label, Outline, Marker, Highlight };

    struct Key {
        Role role = Role::Ground;
        quint64 number = 0;
        QString name{};

        bool operator==(const Key&) const = default;
    };

    Key key;
    Shape shape = Shape::Box;
    /// A line or an arrow goes from its top left to its bottom right, whichever way those lie.
    QRectF rect{};
    QColor fill = Qt::transparent;
    QColor stroke = Qt::transparent;
    qreal strokeWidth = 0;
    bool isDashed = false;
    /// The radius of a box's corners, or how far an arrow bends to its left.
    qreal curve = 0;
    QString text{};
    QFont font{};
    QColor textColor = Qt::transparent;
    Qt::Alignment alignment = Qt::AlignHCenter;
    /// A new sprite flies in from the cell with this number, if that is on the stage.
    quint64 origin = 0;
    /// The step that a click on it goes to.
    std::optional<int> step{};
};

using Sprites = QList<Sprite>;

/// The picture at `progress`, from 0 at `earlier` to 1 at `later`, in the order of drawing.
Sprites blendSprites(const Sprites& earlier, const Sprites& later, qreal progress);
void paintSprites(QPainter& painter, const Sprites& sprites);

} // namespace rlab
