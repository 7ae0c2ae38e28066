#include "panes/code_layout.h"

#include "look/drawing.h"

#include <QRegularExpression>
#include <QTextLayout>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

int focusLine(const Picture& picture)
{
    const int depth = picture.focusDepth();
    return depth > 0 ? picture.snapshot().lineAt(depth) : picture.snapshot().step().line;
}

QStringList wrapComment(const QString& text, const QFont& font, qreal width)
{
    const QString slashes = u"// "_s;
    QTextLayout layout(text, font);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width - textWidth(font, slashes));
        lines << slashes + text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace

CodeLayout::CodeLayout(const Listing& listing, const QSizeF& space, const Theme& theme)
    : m_listing(listing), m_width(space.width())
{
    qsizetype longest = 0;
    qsizetype longestWithMarkers = 0;
    for (const QString& line : listing.lines) {
        longest = std::max(longest, line.size() + 1);
        longestWithMarkers = std::max(longestWithMarkers, line.size() + (line.endsWith(u';') ? 6 : 1));
    }

    // A user's long line is cut short, so that it does not shrink all the others.
    constexpr qsizetype mostColumns = 52;
    longest = std::min(longest, mostColumns);
    longestWithMarkers = std::min(longestWithMarkers, mostColumns);
    // Type shrinks as far as it must to fit the width, but only so far to spare the reader scrolling.
    // Large type also leaves room for the markers at the end of a line.
    constexpr qreal smallestForWidth = 9;
    const qreal smallestForHeight = listing.files.isEmpty() ? 12 : 13;
    qreal size = 18;
    setType(size, theme);
    while (size > smallestForWidth &&
           (codeLeft() + (size > 13 ? longestWithMarkers : longest) * m_advance > m_width ||
            (height() > space.height() && size > smallestForHeight))) {
        size -= 0.5;
        setType(size, theme);
    }
    const qreal spare = (space.height() - height()) / std::max(1.0, height() / m_rowHeight);
    m_rowHeight += std::floor(std::clamp(spare, 0.0, m_rowHeight * 0.2));
}

void CodeLayout::setType(qreal size, const Theme& theme)
{
    m_font = theme.codeFont(size);
    m_advance = textWidth(m_font, u"0"_s);
    m_rowHeight = std::round(m_font.pixelSize() * 1.34);
    m_promise = wrapComment(m_listing.promise, m_font, m_width - codeLeft() - m_advance / 2);
}

QRectF CodeLayout::statementRect(int line) const
{
    return {QPointF(0, topOf(line)), QPointF(m_width, topOf(m_listing.lastLineOfStatement(line) + 1))};
}

int CodeLayout::statementAt(qreal y) const
{
    const int line = static_cast<int>(std::floor((y - topOf(1)) / m_rowHeight)) + 1;
    return line >= 1 && line <= m_listing.lines.size() ? m_listing.firstLineOfStatement(line) : 0;
}

qreal CodeLayout::mostScroll(qreal viewHeight) const
{
    return std::max(0.0, std::ceil((height() - viewHeight) / m_rowHeight) * m_rowHeight);
}

qreal CodeLayout::scrollToShow(const Picture& picture, qreal scroll, qreal viewHeight) const
{
    const int line = focusLine(picture);
    if (line == 0)
        return 0;
    const QRectF statement = statementRect(line);
    const qreal margin = std::clamp((viewHeight - statement.height()) / 2, 0.0, m_rowHeight);
    // A call's first line brings its promise back into view.
    const qreal most = line == 1 ? 0 : statement.top() - margin;
    const qreal wanted = std::max(std::min(scroll, most), statement.bottom() + margin - viewHeight);
    return std::clamp(std::ceil(wanted / m_rowHeight) * m_rowHeight, 0.0, mostScroll(viewHeight));
}

void CodeLayout::paint(QPainter& painter, const Picture& picture, const QRectF& visible) const
{
    const Theme& theme = picture.theme;
    const QRectF rows(QPointF(0, std::floor(visible.top() / m_rowHeight) * m_rowHeight),
                      QPointF(m_width, std::floor((visible.bottom() + 2) / m_rowHeight) * m_rowHeight));
    paintCurrent(painter, picture, rows);
    for (int row = 0; row < m_promise.size(); ++row) {
        const QRectF place(codeLeft(), row * m_rowHeight, m_width - codeLeft(), m_rowHeight);
        if (rows.contains(place.center()))
            drawLabel(painter, place, m_promise[row], m_font, theme.comment, Qt::AlignLeft);
    }
    const int current = focusLine(picture);
    for (int line = std::max(1, static_cast<int>((rows.top() - topOf(1)) / m_rowHeight));
         line <= m_listing.lines.size() && topOf(line) < rows.bottom(); ++line) {
        if (isAmong(line, rows))
            paintLine(painter, line,
                      line >= current && line <= m_listing.lastLineOfStatement(current) && current > 0,
                      picture);
    }
    const QMap<int, qreal> taken = paintWaitingCalls(painter, picture, rows);
    if (isAmong(current, rows) && !picture.hides(Secret::NextStep) && !picture.hides(Secret::Code))
        paintValues(painter, picture, taken);
}

void CodeLayout::paintLine(QPainter& painter, int line, bool isCurrent, const Picture& picture) const
{
    const Theme& theme = picture.theme;
    QFont font = m_font;
    font.setPixelSize(qRound(m_font.pixelSize() * 0.85));
    if (const int number = m_listing.numberOf(line); number > 0)
        drawLabel(painter, {0, topOf(line), m_advance * 3, m_rowHeight}, QString::number(number), font,
                  theme.muted, Qt::AlignRight);

    font = m_font;
    font.setBold(isCurrent);
    const auto columns = std::max<qsizetype>(2, static_cast<qsizetype>((m_width - codeLeft()) / m_advance));
    const QString& whole = m_listing.lines[line - 1];
    const QString text = whole.size() <= columns ? whole : whole.first(columns - 1) + u'…';
    // Hidden code keeps its promise and its heading, and shows only the shape of the rest.
    if (picture.hides(Secret::Code) && line > m_listing.lastLineOfStatement(1)) {
        const qreal length = text.trimmed().size() * m_advance;
        drawBox(painter,
                {codeLeft() + text.size() * m_advance - length, topOf(line) + m_rowHeight * 0.3, length,
                 m_rowHeight * 0.4},
                m_rowHeight, mix(theme.card, theme.faint, 0.4));
        return;
    }
    const auto paintPart = [&](qsizetype from, qsizetype to, const QColor& color) {
        const QRectF rect(codeLeft() + from * m_advance, topOf(line), (to - from + 1) * m_advance, m_rowHeight);
        if (to > from)
            drawLabel(painter, rect, text.sliced(from, to - from), font, color, Qt::AlignLeft);
    };
    if (m_listing.brokenLines.contains(line)) {
        font.setBold(true);
        paintPart(0, text.size(), theme.danger);
        return;
    }
    static const QRegularExpression token(
        uR"(("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)')|(//.*|/\*.*?(?:\*/|$)|^\s*\* .*)|\b(?:auto|bool|break|case|catch|char|class|const|continue|do|double|else|)"
        uR"(false|float|for|if|int|long|return|struct|switch|throw|true|try|unsigned|using|void|while)\b)"_s);
    qsizetype painted = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.hasCaptured(1))
            continue;
        paintPart(painted, match.capturedStart(), theme.ink);
        paintPart(match.capturedStart(), match.capturedEnd(),
                  match.hasCaptured(2) ? theme.comment : theme.accent);
        painted = match.capturedEnd();
    }
    paintPart(painted, text.size(), theme.ink);
}

void CodeLayout::paintCurrent(QPainter& painter, const Picture& picture, const QRectF& rows) const
{
    const Theme& theme = picture.theme;
    const Snapshot& snapshot = picture.snapshot();
    const int depth = picture.focusDepth();
    if (const int line = focusLine(picture); line > 0) {
        const QRectF rect = statementRect(line) & rows;
        painter.fillRect(rect, theme.depthTint(depth));
        painter.fillRect(QRectF(rect.topLeft(), QSizeF(theme.px(4), rect.height())), theme.depthColor(depth));
    }
    // On the way back up, the line that the value returns to is outlined.
    if (snapshot.step().kind == StepKind::Return && !picture.hides(Secret::NextStep) &&
        depth == snapshot.step().level && depth > 1 &&
        rows.contains(statementRect(snapshot.lineAt(depth - 1)))) {
        drawBox(painter,
                statementRect(snapshot.lineAt(depth - 1)).adjusted(theme.px(3), 0.5, -theme.px(3), -0.5),
                theme.px(4), Qt::NoBrush, roundPen(theme.depthColor(depth - 1), theme.px(1.4), Qt::DashLine));
    }
}

QMap<int, qreal> CodeLayout::paintWaitingCalls(QPainter& painter, const Picture& picture,
                                               const QRectF& rows) const
{
    // Markers are for the innermost calls; a deep stack is read in the stack pane.
    constexpr int callsLookedAt = 64;
    constexpr int mostMarkers = 5;
    const Snapshot& snapshot = picture.snapshot();
    QMap<int, QList<int>> waiting;
    const int innermost = snapshot.step().level - 1;
    for (int depth = innermost; depth >= std::max(1, innermost - callsLookedAt); --depth)
        waiting[snapshot.lineAt(depth)] << depth;

    QMap<int, qreal> taken;
    const qreal radius = m_advance * 0.56;
    for (const auto [line, depths] : waiting.asKeyValueRange()) {
        if (!isAmong(line, rows))
            continue;
        const qreal room = m_width - m_advance - endOf(line);
        const int fitting = std::clamp(static_cast<int>(room / (radius * 2.4)), 1, mostMarkers);
        const bool overflows = depths.size() > fitting;
        const int count = std::min(fitting, static_cast<int>(depths.size()));
        QPointF centre(m_width - m_advance - radius, topOf(line) + m_rowHeight / 2);
        for (int marker = 0; marker < count; ++marker, centre.rx() -= radius * 2.4) {
            if (overflows && marker == count - 1 && marker > 0) {
                drawLabel(painter, {centre.x() - m_advance, topOf(line), 2 * m_advance, m_rowHeight}, u"…"_s,
                          m_font, picture.theme.muted);
                continue;
            }
            painter.setPen(Qt::NoPen);
            painter.setBrush(picture.theme.depthColor(depths[marker]));
            painter.drawEllipse(centre, radius, radius);
        }
        taken.insert(line, centre.x() + radius);
    }
    return taken;
}

void CodeLayout::paintValues(QPainter& painter, const Picture& picture, const QMap<int, qreal>& taken) const
{
    const int depth = picture.focusDepth();
    if (depth == 0)
        return;
    const Frame frame = picture.snapshot().frame(depth);
    const QFont font = picture.theme.codeFont(m_font.pixelSize() * 0.92 / picture.theme.scale, QFont::Bold);
    const qreal right = taken.value(frame.line, m_width - m_advance / 2) - m_advance / 2;
    const qreal left = endOf(frame.line) + m_advance;
    if (textWidth(font, frame.lineValues) * 0.8 <= right - left) {
        drawLabel(painter, {left, topOf(frame.line), right - left, m_rowHeight}, frame.lineValues, font,
                  picture.theme.depthColor(depth), Qt::AlignRight);
    }
}

} // namespace rlab
