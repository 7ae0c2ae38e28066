#pragma once

#include "trace/listing.h"
#include "ui/panes/code/line_wrap.h"
#include "ui/theme/render_state.h"

class QPainter;

namespace rlab {

/// Lays out a listing in the largest font that fits a space. Its y runs from 0 to height(), which may be more
/// than the space: the caller scrolls. A line that is too long continues in the next row.
class CodeLayout {
public:
    CodeLayout() = default;
    /// Lines are wrapped at `maxColumns` even where more would fit.
    CodeLayout(const Listing& listing, const QSizeF& space, const Theme& theme, int maxColumns = 1000);

    /// The least height in which each recursive function is whole, in a font that is easy to read.
    static qreal heightForRecursion(const Listing& listing, qreal width, const Theme& theme);

    qreal height() const { return topOf(static_cast<int>(m_listing.lines.size()) + 1); }
    qreal rowHeight() const { return m_rowHeight; }
    /// All the rows of the statement on `line`.
    QRectF statementRect(int line) const;
    /// The first line of the statement at `y`, or 0.
    int statementAt(qreal y) const;
    /// Scrolling goes by whole rows, so that none is cut through.
    qreal maxScroll(qreal viewHeight) const;
    /// The scroll position nearest to `scroll` at which the current function is visible, or else its
    /// current line.
    qreal scrollToShow(const RenderState& renderState, qreal scroll, qreal viewHeight) const;

    /// Rows outside `visible` are left out.
    void paint(QPainter& painter, const RenderState& renderState, const QRectF& visible) const;

private:
    void setFontSize(qreal size, const Theme& theme, int maxColumns);
    qreal heightOfTallestRecursion() const;
    qreal topOf(int line) const { return (m_promise.size() + m_firstRows[line - 1]) * m_rowHeight; }
    /// The top of the last row of `line`.
    qreal lastTopOf(int line) const { return topOf(line + 1) - m_rowHeight; }
    bool isRowVisible(qreal top, const QRectF& rows) const { return top >= rows.top() && top < rows.bottom(); }
    /// Returns 0 above the first line, and the line count plus one below the last.
    int lineAt(qreal y) const;
    qreal codeLeft() const { return m_advance * 4; }
    /// The x at which the text in the last row of `line` ends.
    qreal endOf(int line) const;
    void paintLine(QPainter& painter, int line, bool isCurrent, const RenderState& renderState,
                   const QRectF& rows) const;
    void paintCurrent(QPainter& painter, const RenderState& renderState, const QRectF& rows) const;
    /// Returns the left edge of the markers on each line.
    QMap<int, qreal> paintWaitingCalls(QPainter& painter, const RenderState& renderState,
                                       const QRectF& rows) const;
    void paintValues(QPainter& painter, const RenderState& renderState, const QMap<int, qreal>& taken) const;

    Listing m_listing;
    QStringList m_promise;
    QList<WrappedRow> m_rows;
    /// For each line and then for the end, an index into m_rows.
    QList<int> m_firstRows{0};
    qreal m_fontSize = 0;
    QFont m_font;
    qreal m_width = 0;
    qreal m_advance = 1;
    qreal m_rowHeight = 1;
};

} // namespace rlab
