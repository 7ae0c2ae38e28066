#include "ui/panes/code/code_pane.h"

#include "trace/run.h"
#include "ui/theme/drawing.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace rlab {

CodePane::CodePane(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The scroll bar always takes its space, even when invisible, so that the font size never depends on it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void CodePane::setRenderState(const RenderState& renderState)
{
    const bool sameLayout = !m_state.isEmpty() && m_state.snapshot().run() == renderState.snapshot().run() &&
                            m_state.theme == renderState.theme;
    m_state = renderState;
    if (!sameLayout)
        layOut();
    m_chosenLine = 0;
    describe(renderState.snapshot().step().line);
    showCurrentLine();
}

QRect CodePane::statementRect(int line) const
{
    return m_layout.statementRect(line).toRect().translated(0, -verticalScrollBar()->value());
}

void CodePane::layOut()
{
    m_layout = CodeLayout(m_state.snapshot().run()->listing(), viewport()->size(), m_state.theme);
    const int hidden = qRound(m_layout.maxScroll(viewport()->height()));
    verticalScrollBar()->setRange(0, hidden);
    verticalScrollBar()->setEnabled(hidden > 0);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(qRound(m_layout.rowHeight()));
}

void CodePane::showCurrentLine()
{
    verticalScrollBar()->setValue(
        qRound(m_layout.scrollToShow(m_state, verticalScrollBar()->value(), viewport()->height())));
    viewport()->update();
}

void CodePane::describe(int line)
{
    const Listing& listing = m_state.snapshot().run()->listing();
    const bool isKnown = line > 0 && !m_state.hides(HiddenElement::Code);
    setAccessibleDescription(
        isKnown ? tr("Line %1: %2").arg(listing.lineName(line), listing.lines[line - 1].trimmed()) : QString());
}

void CodePane::chooseLine(int direction)
{
    const Run& run = *m_state.snapshot().run();
    int line = (m_chosenLine > 0 ? m_chosenLine : m_state.snapshot().step().line) + direction;
    while (line > 0 && line <= run.listing().lines.size() && !run.reachesLine(line))
        line += direction;
    if (line < 1 || line > run.listing().lines.size())
        return;
    m_chosenLine = line;
    describe(line);
    const QRect place = statementRect(line);
    verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                  std::min(place.top(), std::max(0, place.bottom() - viewport()->height())));
    viewport()->update();
}

bool CodePane::event(QEvent* event)
{
    const std::optional<Qt::Key> key = m_keys.keyOf(event, {Qt::Key_Up, Qt::Key_Down, Qt::Key_Return});
    if (!key || m_state.isEmpty())
        return QAbstractScrollArea::event(event);
    if (key != Qt::Key_Return)
        chooseLine(key == Qt::Key_Up ? -1 : 1);
    else if (m_chosenLine > 0)
        emit linePicked(m_chosenLine);
    return true;
}

void CodePane::paintEvent(QPaintEvent* /*event*/)
{
    if (m_state.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, -verticalScrollBar()->value());
    m_layout.paint(painter, m_state, viewport()->rect().translated(0, verticalScrollBar()->value()));
    if (m_chosenLine > 0 && m_keys.isActive())
        drawBox(painter, m_layout.statementRect(m_chosenLine).adjusted(4, 0, -2, 0), 4, Qt::NoBrush,
                QPen(m_state.theme.accent, 2));
}

void CodePane::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_state.isEmpty())
        return;
    layOut();
    showCurrentLine();
}

int CodePane::runnableLineAt(QPointF point) const
{
    const int line = m_layout.statementAt(point.y() + verticalScrollBar()->value());
    return !m_state.isEmpty() && m_state.snapshot().run()->reachesLine(line) ? line : 0;
}

void CodePane::mouseMoveEvent(QMouseEvent* event)
{
    const int line = runnableLineAt(event->position());
    viewport()->setCursor(line > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(line > 0 ? tr("Click to run to line %1").arg(m_state.snapshot().run()->listing().numberOf(line))
                        : QString());
}

void CodePane::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int line = runnableLineAt(event->position()); line > 0 && event->button() == Qt::LeftButton)
        emit linePicked(line);
}

} // namespace rlab
