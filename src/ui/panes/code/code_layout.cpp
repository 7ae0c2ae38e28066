#include "ui/panes/code/code_layout.h"

#include "ui/theme/drawing.h"

#include "ui/panes/code/highlighting.h"
#include <QTextLayout>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The font shrinks to this size to show more of a listing.
qreal smallestEasySize(const Listing& listing)
{
    return listing.files.isEmpty() ? 12 : 13;
}

QStringList wrapComment(const Listing& listing, const QFont& font, qreal width)
{
    const QString& text = listing.promise;
    const QString sign = CodeSyntax::of(listing.language).comment + u' ';
    QTextLayout layout(text, font);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width - textWidth(font, sign));
        lines << sign + text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace

CodeLayout::CodeLayout(const Listing& listing, const QSizeF& space, const Theme& theme, int maxColumns)
    : m_listing(listing), m_width(space.width())
{
    qsizetype longest = 0;
    qsizetype longestWithMarkers = 0;
    for (const QString& line : listing.lines) {
        longest = std::max(longest, line.size() + 1);
        longestWithMarkers = std::max(longestWithMarkers, line.size() + (line.endsWith(u';') ? 6 : 1));
    }

    // A user's long line is wrapped, so that it does not shrink all the others.
    constexpr qsizetype widestColumns = 52;
    longest = std::min(longest, widestColumns);
    longestWithMarkers = std::min(longestWithMarkers, widestColumns);
    // The font shrinks further to fit the width than it does to avoid scrolling. A large font also leaves space
    // for the markers at the end of a line.
    const qreal smallestForWidth = listing.files.isEmpty() ? 9 : 12;
    constexpr qreal smallestForRecursion = 11;
    qreal size = 18;
    setFontSize(size, theme, maxColumns);
    while (size > smallestForWidth &&
           (codeLeft() + (size > 13 ? longestWithMarkers : longest) * m_advance > m_width ||
            (height() > space.height() && size > smallestEasySize(listing)))) {
        size -= 0.5;
        setFontSize(size, theme, maxColumns);
    }
    while (size > smallestForRecursion && heightOfTallestRecursion() > space.height()) {
        size -= 0.5;
        setFontSize(size, theme, maxColumns);
    }
    const qreal spare = (space.height() - height()) / std::max(1.0, height() / m_rowHeight);
    m_rowHeight += std::floor(std::clamp(spare, 0.0, m_rowHeight * 0.2));
}

qreal CodeLayout::heightForRecursion(const Listing& listing, qreal width, const Theme& theme)
{
    constexpr qreal unlimited = 1e9;
    CodeLayout layout(listing, {width, unlimited}, theme);
    layout.setFontSize(std::min(layout.m_fontSize, smallestEasySize(listing)), theme, 1000);
    // A lesson's promise belongs to its function.
    return layout.heightOfTallestRecursion() + layout.topOf(1);
}

qreal CodeLayout::heightOfTallestRecursion() const
{
    qreal tallest = 0;
    for (const Listing::Function& function : m_listing.functions) {
        if (function.isRecursive)
            tallest = std::max(tallest, topOf(function.lastLine + 1) - topOf(function.firstLine));
    }
    return tallest;
}

void CodeLayout::setFontSize(qreal size, const Theme& theme, int maxColumns)
{
    m_fontSize = size;
    m_font = theme.codeFont(size);
    m_advance = textWidth(m_font, u"0"_s);
    m_rowHeight = std::round(m_font.pixelSize() * 1.34);
    m_promise = wrapComment(m_listing, m_font, m_width - codeLeft() - m_advance / 2);

    const int columns = std::min(maxColumns, static_cast<int>((m_width - codeLeft()) / m_advance - 0.5));
    m_rows.clear();
    m_firstRows = {0};
    for (const QString& line : std::as_const(m_listing.lines)) {
        m_rows << wrapLine(line, columns);
        m_firstRows << static_cast<int>(m_rows.size());
    }
}

int CodeLayout::lineAt(qreal y) const
{
    const int row = static_cast<int>(std::floor((y - topOf(1)) / m_rowHeight));
    return static_cast<int>(std::ranges::upper_bound(m_firstRows, row) - m_firstRows.begin());
}

qreal CodeLayout::endOf(int line) const
{
    const WrappedRow& row = m_rows[m_firstRows[line] - 1];
    return codeLeft() +
           (row.indent +
            columnsOf(QStringView(m_listing.lines[line - 1]).sliced(row.begin, row.end - row.begin))) *
               m_advance;
}

QRectF CodeLayout::statementRect(int line) const
{
    if (line < 1 || line > m_listing.lines.size())
        return {};
    return {QPointF(0, topOf(line)), QPointF(m_width, topOf(m_listing.lastLineOfStatement(line) + 1))};
}

int CodeLayout::statementAt(qreal y) const
{
    const int line = lineAt(y);
    return line >= 1 && line <= m_listing.lines.size() ? m_listing.firstLineOfStatement(line) : 0;
}

qreal CodeLayout::maxScroll(qreal viewHeight) const
{
    return std::max(0.0, std::ceil((height() - viewHeight) / m_rowHeight) * m_rowHeight);
}

qreal CodeLayout::scrollToShow(const RenderState& renderState, qreal scroll, qreal viewHeight) const
{
    const int line = renderState.focusLine();
    if (line == 0)
        return 0;
    if (const Listing::Function* function = m_listing.functionAround(line)) {
        const qreal least = std::ceil((topOf(function->lastLine + 1) - viewHeight) / m_rowHeight) * m_rowHeight;
        const int comment = m_listing.startOfCommentAbove(function->firstLine);
        for (const qreal top : {comment == 1 ? 0 : topOf(comment), topOf(function->firstLine)}) {
            if (least <= top)
                return std::clamp(std::clamp(std::round(scroll / m_rowHeight) * m_rowHeight, least, top), 0.0,
                                  maxScroll(viewHeight));
        }
    }
    const QRectF statement = statementRect(line);
    const qreal margin = std::clamp((viewHeight - statement.height()) / 2, 0.0, m_rowHeight);
    // A call's first line brings its promise back into view.
    const qreal most = line == 1 ? 0 : statement.top() - margin;
    const qreal wanted =
        std::max(std::min(scroll, most), std::min(statement.top(), statement.bottom() + margin - viewHeight));
    return std::clamp(std::ceil(wanted / m_rowHeight) * m_rowHeight, 0.0, maxScroll(viewHeight));
}

void CodeLayout::paint(QPainter& painter, const RenderState& renderState, const QRectF& visible) const
{
    const Theme& theme = renderState.theme;
    const QRectF rows(QPointF(0, std::floor(visible.top() / m_rowHeight) * m_rowHeight),
                      QPointF(m_width, std::floor((visible.bottom() + 2) / m_rowHeight) * m_rowHeight));
    paintCurrent(painter, renderState, rows);
    for (int row = 0; row < m_promise.size(); ++row) {
        const QRectF place(codeLeft(), row * m_rowHeight, m_width - codeLeft(), m_rowHeight);
        if (rows.contains(place.center()))
            drawLabel(painter, place, m_promise[row], m_font, theme.comment, Qt::AlignLeft);
    }
    const int current = renderState.focusLine();
    for (int line = std::max(1, lineAt(rows.top()));
         line <= m_listing.lines.size() && topOf(line) < rows.bottom(); ++line)
        paintLine(painter, line,
                  current > 0 && line >= current && line <= m_listing.lastLineOfStatement(current), renderState,
                  rows);
    const QMap<int, qreal> taken = paintWaitingCalls(painter, renderState, rows);
    if (current > 0 && isRowVisible(lastTopOf(current), rows) && !renderState.hides(HiddenElement::NextStep) &&
        !renderState.hides(HiddenElement::Code))
        paintValues(painter, renderState, taken);
}

void CodeLayout::paintLine(QPainter& painter, int line, bool isCurrent, const RenderState& renderState,
                           const QRectF& rows) const
{
    const Theme& theme = renderState.theme;
    QFont font = m_font;
    font.setPixelSize(qRound(m_font.pixelSize() * 0.85));
    if (const int number = m_listing.numberOf(line); number > 0 && isRowVisible(topOf(line), rows))
        drawLabel(painter, {0, topOf(line), m_advance * 3, m_rowHeight}, QString::number(number), font,
                  theme.muted, Qt::AlignRight);

    font = m_font;
    const bool isBroken = m_listing.brokenLines.contains(line);
    font.setBold(isCurrent || isBroken);
    const QString& text = m_listing.lines[line - 1];
    const QList<ColoredPart> parts =
        isBroken ? QList<ColoredPart>{{text.size(), theme.danger}} : highlight(text, m_listing.language, theme);
    // Hidden code keeps its promise and its heading, and shows only the shape of the rest.
    const bool isHidden = renderState.hides(HiddenElement::Code) && line > m_listing.lastLineOfStatement(1);

    qreal top = topOf(line) - m_rowHeight;
    for (int index = m_firstRows[line - 1]; index < m_firstRows[line]; ++index) {
        const WrappedRow& row = m_rows[index];
        if (top += m_rowHeight; !isRowVisible(top, rows))
            continue;
        const auto leftOf = [&](qsizetype at) {
            return codeLeft() +
                   (row.indent + columnsOf(QStringView(text).sliced(row.begin, at - row.begin))) * m_advance;
        };
        if (isHidden) {
            const qreal length =
                columnsOf(QStringView(text).sliced(row.begin, row.end - row.begin).trimmed()) * m_advance;
            drawBox(painter, {leftOf(row.end) - length, top + m_rowHeight * 0.3, length, m_rowHeight * 0.4},
                    m_rowHeight, mix(theme.card, theme.faint, 0.4));
            continue;
        }
        qsizetype from = row.begin;
        for (const ColoredPart& part : parts) {
            const qsizetype to = std::clamp(part.end, from, row.end);
            if (to > from)
                drawLabel(painter, {leftOf(from), top, leftOf(to) - leftOf(from) + m_advance, m_rowHeight},
                          text.sliced(from, to - from), font, part.color, Qt::AlignLeft);
            from = to;
        }
    }
}

void CodeLayout::paintCurrent(QPainter& painter, const RenderState& renderState, const QRectF& rows) const
{
    const Theme& theme = renderState.theme;
    const Snapshot& snapshot = renderState.snapshot();
    const int depth = renderState.focusDepth();
    if (const int line = renderState.focusLine(); line > 0) {
        const QRectF rect = statementRect(line) & rows;
        painter.fillRect(rect, theme.depthTint(depth));
        painter.fillRect(QRectF(rect.topLeft(), QSizeF(theme.px(4), rect.height())), theme.depthColor(depth));
    }
    // On a return, outline the line that receives the value.
    if (snapshot.step().kind == StepKind::Return && !renderState.hides(HiddenElement::NextStep) &&
        depth == snapshot.step().level && depth > 1 &&
        rows.contains(statementRect(snapshot.lineAt(depth - 1)))) {
        drawBox(painter,
                statementRect(snapshot.lineAt(depth - 1)).adjusted(theme.px(3), 0.5, -theme.px(3), -0.5),
                theme.px(4), Qt::NoBrush, roundPen(theme.depthColor(depth - 1), theme.px(1.4), Qt::DashLine));
    }
}

QMap<int, qreal> CodeLayout::paintWaitingCalls(QPainter& painter, const RenderState& renderState,
                                               const QRectF& rows) const
{
    // Only the innermost calls get markers. The stack pane shows the rest.
    constexpr int callsLookedAt = 64;
    constexpr int maxMarkers = 5;
    const Snapshot& snapshot = renderState.snapshot();
    QMap<int, QList<int>> waiting;
    const int innermost = snapshot.step().level - 1;
    for (int depth = innermost; depth >= std::max(1, innermost - callsLookedAt); --depth)
        waiting[snapshot.lineAt(depth)] << depth;

    QMap<int, qreal> taken;
    const qreal radius = m_advance * 0.56;
    for (const auto [line, depths] : waiting.asKeyValueRange()) {
        if (line < 1 || !isRowVisible(lastTopOf(line), rows))
            continue;
        const qreal room = m_width - m_advance - endOf(line);
        const int fitting = std::min(static_cast<int>(room / (radius * 2.4)), maxMarkers);
        // With no room after the code, the innermost call's marker goes into the gap before it.
        if (fitting < 1) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(renderState.theme.depthColor(depths.first()));
            painter.drawEllipse(QPointF(codeLeft() - m_advance / 2, lastTopOf(line) + m_rowHeight / 2),
                                m_advance * 0.42, m_advance * 0.42);
            continue;
        }
        const bool overflows = depths.size() > fitting;
        const int count = std::min(fitting, static_cast<int>(depths.size()));
        QPointF centre(m_width - m_advance - radius, lastTopOf(line) + m_rowHeight / 2);
        for (int marker = 0; marker < count; ++marker, centre.rx() -= radius * 2.4) {
            if (overflows && marker == count - 1 && marker > 0) {
                drawLabel(painter, {centre.x() - m_advance, lastTopOf(line), 2 * m_advance, m_rowHeight},
                          u"…"_s, m_font, renderState.theme.muted);
                continue;
            }
            painter.setPen(Qt::NoPen);
            painter.setBrush(renderState.theme.depthColor(depths[marker]));
            painter.drawEllipse(centre, radius, radius);
        }
        taken.insert(line, centre.x() + radius);
    }
    return taken;
}

void CodeLayout::paintValues(QPainter& painter, const RenderState& renderState,
                             const QMap<int, qreal>& taken) const
{
    const int depth = renderState.focusDepth();
    if (depth == 0)
        return;
    const Frame frame = renderState.snapshot().frame(depth);
    const QFont font =
        renderState.theme.codeFont(m_font.pixelSize() * 0.92 / renderState.theme.scale, QFont::Bold);
    const qreal right = taken.value(frame.line, m_width - m_advance / 2) - m_advance / 2;
    const qreal left = endOf(frame.line) + m_advance;
    if (textWidth(font, frame.lineValues) * 0.8 <= right - left) {
        drawLabel(painter, {left, lastTopOf(frame.line), right - left, m_rowHeight}, frame.lineValues, font,
                  renderState.theme.depthColor(depth), Qt::AlignRight);
    }
}

} // namespace rlab
