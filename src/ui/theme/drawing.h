#pragma once

#include "ui/theme/theme.h"

#include <QPainter>

// Drawing helpers for stages and panes. Those for text and boxes keep caches, and are for the interface thread
// only.
namespace rlab {

/// Starts and ends gently. Values outside 0 to 1 are clamped.
qreal eased(qreal progress);

QPointF between(QPointF from, QPointF to, qreal share);

/// For ticks: the first of 1, 2 and 5 times a power of ten that is at least `least`.
double roundSpacing(double least);

qreal textWidth(const QFont& font, const QString& text);

/// `font`, made smaller until `text` fits into `width`, but no smaller than `leastShare` of its size.
QFont fittedFont(QFont font, const QString& text, qreal width, qreal leastShare = 0.7);

/// One line of plain text, centred vertically. What does not fit is shrunk, and then elided.
void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& color, Qt::Alignment alignment = Qt::AlignHCenter);

/// Plain text in as many lines as it needs. The font shrinks until they fit.
void drawWrapped(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& color,
                 Qt::Alignment alignment);

/// A thin polyline. In pixels it is drawn a segment at a time, with square ends, which is up to twenty times
/// quicker.
void drawSegments(QPainter& painter, const QPolygonF& points, QPen pen);
/// A path whose outline may be dashed.
void drawShape(QPainter& painter, const QPainterPath& path, const QBrush& fill, const QPen& outline);
/// `fill` is one colour or none, and a dashed `outline` comes from roundPen(): the cache knows no others.
void drawBox(QPainter& painter, const QRectF& rect, qreal radius, const QBrush& fill,
             const QPen& outline = Qt::NoPen);

/// Draws the rounded background of a pane.
void drawCard(QPainter& painter, const QRectF& rect, const Theme& theme);

QSizeF pillSize(const QString& text, const QFont& font);
/// Text on a round-ended background.
void drawPill(QPainter& painter, QPointF centre, const QString& text, const QFont& font, const QColor& color,
              const QColor& background);

QPen roundPen(const QColor& color, qreal width, Qt::PenStyle style = Qt::SolidLine);

/// An open arrowhead at `tip`, pointing away from `tail`, in the painter's pen.
void drawArrowHead(QPainter& painter, QPointF tail, QPointF tip, qreal size);
/// A cross in the painter's pen.
void drawCross(QPainter& painter, QPointF centre, qreal reach);

} // namespace rlab
