#pragma once

#include "lessons/program/model/data/data_picture.h"
#include "lessons/program/ui/data/sprite.h"

namespace rlab {

/// Collects the sprites of one step, and has the parts that all figures share.
class SpriteCanvas {
public:
    /// `level` is the depth of the running call. Nothing is drawn outside `bounds`.
    SpriteCanvas(const Theme& theme, int level, const QRectF& bounds, bool hidesResults)
        : m_theme(theme), m_level(level), m_bounds(bounds), m_hidesResults(hidesResults)
    {
    }

    const Theme& theme() const { return m_theme; }
    qreal px(qreal length) const { return m_theme.px(length); }
    QColor runningColor() const { return m_theme.depthColor(m_level); }
    const QRectF& bounds() const { return m_bounds; }
    /// Whether a question is open that a returned value could answer.
    bool hidesResults() const { return m_hidesResults; }
    const Sprites& sprites() const { return m_sprites; }

    /// The result is valid until the next sprite is added.
    Sprite& add(const Sprite& sprite) { return m_sprites.emplace_back(sprite); }
    Sprite& addText(const Sprite::Key& key, const QRectF& rect, const QString& text, const QFont& font,
                    const QColor& color);
    QFont pillFont() const { return m_theme.codeFont(13, QFont::Bold); }
    /// Where a pill would lie, moved sideways to stay on the stage.
    QRectF pillRect(QPointF centre, const QString& text) const;
    void addPill(const Sprite::Key& key, const QRectF& rect, const QString& text, const QColor& color);

    /// The largest font in which most of the cells' values fit a cell of that size.
    QFont valueFont(const QList<PictureCell>& cells, QSizeF size) const;
    /// Adds what the step has done to a cell: a written value, an undone one, a read, a memo hit.
    void addEvent(const PictureCell& cell, Sprite::Shape shape, const QRectF& rect, const QFont& font);
    void addFault(const Figure& figure, const QRectF& rect);

private:
    Theme m_theme;
    int m_level;
    QRectF m_bounds;
    bool m_hidesResults;
    Sprites m_sprites;
};

/// The height that a row would like, in pixels at scale 1.
qreal wantedHeightOfRow(const Figure& figure);

// Each draws a figure into `room`.
void addRowSprites(SpriteCanvas& canvas, const Figure& figure, const QRectF& room);
void addGridSprites(SpriteCanvas& canvas, const Figure& figure, const QRectF& room);
void addLinkedSprites(SpriteCanvas& canvas, const Figure& figure, const QRectF& room);

} // namespace rlab
