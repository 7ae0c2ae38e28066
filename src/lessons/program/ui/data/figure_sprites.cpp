#include "lessons/program/ui/data/figure_sprites.h"

#include "ui/theme/drawing.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct FigureSpritesText {
    Q_DECLARE_TR_FUNCTIONS(FigureSpritesText)
};

} // namespace

Sprite& SpriteCanvas::addText(const Sprite::Key& key, const QRectF& rect, const QString& text,
                              const QFont& font, const QColor& color)
{
    return add({.key = key,
                .shape = Sprite::Shape::Text,
                .rect = rect,
                .text = text,
                .font = font,
                .textColor = color});
}

QRectF SpriteCanvas::pillRect(QPointF centre, const QString& text) const
{
    QRectF rect(0, 0, std::min(pillSize(text, pillFont()).width() - px(4), m_bounds.width()), px(20));
    rect.moveCenter(centre);
    rect.moveLeft(std::max(m_bounds.left(), std::min(rect.left(), m_bounds.right() - rect.width())));
    return rect;
}

void SpriteCanvas::addPill(const Sprite::Key& key, const QRectF& rect, const QString& text, const QColor& color)
{
    add({.key = key,
         .rect = rect,
         .fill = m_theme.tint(color),
         .curve = rect.height() / 2,
         .text = text,
         .font = pillFont(),
         .textColor = color});
}

QFont SpriteCanvas::valueFont(const QList<PictureCell>& cells, QSizeF size) const
{
    qsizetype longest = 2;
    for (const PictureCell& cell : cells)
        longest = std::max(longest, cell.text.size());
    // The code font's letters are 0.6 of its size wide.
    const qreal fitting =
        std::min({size.height() * 0.5, size.width() * 1.35 / static_cast<qreal>(longest), px(21)});
    return m_theme.codeFont(std::max(fitting, std::min(px(11), size.height() * 0.6)) / m_theme.scale,
                            QFont::Bold);
}

void SpriteCanvas::addEvent(const PictureCell& cell, Sprite::Shape shape, const QRectF& rect, const QFont& font)
{
    using enum PictureCell::Event;
    if (cell.event == None)
        return;
    Sprite sprite{.key = {Sprite::Role::Outline, cell.key},
                  .shape = shape,
                  .rect = rect,
                  .stroke = runningColor(),
                  .strokeWidth = px(2.6),
                  .curve = px(6)};
    if (cell.event == Written || cell.event == Undone) {
        sprite.key = {Sprite::Role::Highlight, cell.key, cell.text};
        sprite.fill = cell.event == Written ? runningColor() : m_theme.card;
        sprite.textColor = cell.event == Written ? m_theme.onColor : runningColor();
        sprite.strokeWidth = px(2);
        sprite.isDashed = cell.event == Undone;
        sprite.text = cell.text;
        sprite.font = font;
        sprite.origin = cell.event == Written ? cell.source : 0;
    } else if (cell.event == MemoHit) {
        const QString word = FigureSpritesText::tr("hit", "a memo has the result");
        sprite.stroke = m_theme.comment;
        sprite.strokeWidth = px(3.4);
        addPill({Sprite::Role::Highlight, cell.key}, pillRect({rect.center().x(), rect.bottom() + px(2)}, word),
                word, m_theme.comment);
    } else if (cell.event == Fault) {
        sprite.stroke = m_theme.danger;
    }
    add(sprite);
}

void SpriteCanvas::addFault(const Figure& figure, const QRectF& rect)
{
    add({.key = {Sprite::Role::Highlight, figure.key, u"fault"_s},
         .rect = rect,
         .fill = m_theme.tint(m_theme.danger),
         .stroke = m_theme.danger,
         .strokeWidth = px(2),
         .isDashed = true,
         .curve = px(6),
         .text = u"!"_s,
         .font = m_theme.textFont(std::min(rect.height() * 0.6 / m_theme.scale, 21.0), QFont::Bold),
         .textColor = m_theme.danger});
}

} // namespace rlab
