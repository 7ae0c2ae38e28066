#include "ui/panes/output_pane.h"

#include "ui/panes/code/line_wrap.h"
#include "ui/theme/drawing.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace rlab {

namespace {

QString lineNumberText(const Count& number)
{
    constexpr int longest = 7;
    const QString digits = toDigits(number);
    return digits.size() > longest ? u'…' + digits.right(longest - 1) : digits;
}

qreal gutterWidth(const RenderState& renderState)
{
    return textWidth(renderState.theme.codeFont(12),
                     lineNumberText(renderState.snapshot().done().outputLines).rightJustified(2)) +
           renderState.theme.px(14);
}

/// The newest line is bold.
QFont fontOfLine(const Count& number, const RenderState& renderState)
{
    return renderState.theme.codeFont(14, number == renderState.snapshot().done().outputLines ? QFont::Bold
                                                                                              : QFont::Normal);
}

qreal letterWidth(const Theme& theme)
{
    return textWidth(theme.codeFont(14), u"0"_s);
}

void paintLineNumber(QPainter& painter, const QRectF& row, const Count& number, const RenderState& renderState)
{
    drawLabel(painter,
              {row.topLeft(), QSizeF(gutterWidth(renderState) - renderState.theme.px(10), row.height())},
              lineNumberText(number), renderState.theme.codeFont(12), renderState.theme.muted, Qt::AlignRight);
}

} // namespace

qreal outputLineHeight(const Theme& theme)
{
    return theme.px(22);
}

void paintOutputPage(QPainter& painter, const QRectF& room, const OutputPage& output,
                     const RenderState& renderState)
{
    const qreal height = outputLineHeight(renderState.theme);
    const qreal advance = letterWidth(renderState.theme);
    const qreal gutter = gutterWidth(renderState);
    QList<std::pair<qsizetype, WrappedRow>> rows;
    for (qsizetype line = 0; line < output.lines.size(); ++line) {
        for (const WrappedRow& row :
             wrapLine(output.lines[line], static_cast<int>((room.width() - gutter) / advance)))
            rows.append({line, row});
    }
    QRectF place(room.topLeft(), QSizeF(room.width(), height));
    for (const auto& [line, row] :
         rows.last(std::clamp<qsizetype>(static_cast<int>(room.height() / height), 0, rows.size()))) {
        const Count number = output.skipped + line + 1;
        if (row.begin == 0)
            paintLineNumber(painter, place, number, renderState);
        drawLabel(painter, place.adjusted(gutter + row.indent * advance, 0, 0, 0),
                  output.lines[line].sliced(row.begin, row.end - row.begin), fontOfLine(number, renderState),
                  renderState.theme.ink, Qt::AlignLeft);
        place.translate(0, height);
    }
}

void OutputPane::setWorker(Worker& worker)
{
    m_model = std::make_unique<OutputModel>(worker);
    setModel(m_model.get());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(m_model.get(), &QAbstractItemModel::dataChanged, this, &OutputPane::fitColumn,
            Qt::QueuedConnection);
}

void OutputPane::setRenderState(const RenderState& renderState, const OutputPage& recent)
{
    const bool stepped = renderState.motion.to != this->renderState().motion.to;
    if (stepped)
        m_model->setSnapshot(renderState.motion.to, recent);
    showRows(renderState, outputLineHeight(renderState.theme));
    if (stepped)
        scrollToBottom();
    fitColumn();
}

void OutputPane::fitColumn()
{
    if (renderState().isEmpty())
        return;
    int columns = 0;
    const int first = std::max(0, rowAt(0));
    const int end =
        std::min(m_model->rowCount(), first + height() / verticalHeader()->defaultSectionSize() + 2);
    for (int row = first; row < end && isVisible(); ++row)
        columns = std::max(columns, columnsOf(m_model->index(row).data().toString()));
    const int needed = qCeil(gutterWidth(renderState()) + (columns + 1) * letterWidth(renderState().theme));
    setColumnWidth(0, std::max(needed, viewport()->width()));
}

void OutputPane::showEvent(QShowEvent* event)
{
    RowView::showEvent(event);
    fitColumn();
}

void OutputPane::scrollContentsBy(int dx, int dy)
{
    RowView::scrollContentsBy(dx, dy);
    if (dy != 0)
        QMetaObject::invokeMethod(this, &OutputPane::fitColumn, Qt::QueuedConnection);
}

void OutputPane::paintRow(QPainter& painter, const QRectF& rect, int row) const
{
    const Count number = m_model->lineNumber(row);
    paintLineNumber(painter, rect, number, renderState());
    drawLabel(painter, rect.adjusted(gutterWidth(renderState()), 0, 0, 0),
              m_model->index(row).data().toString(), fontOfLine(number, renderState()), renderState().theme.ink,
              Qt::AlignLeft);
}

QString OutputPane::placeholder() const
{
    return tr("Nothing has been printed yet");
}

void OutputPane::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int direction = key == Qt::Key_Up || key == Qt::Key_Left ? -1 : 1;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        verticalScrollBar()->setValue(verticalScrollBar()->value() + direction * rowHeight(0));
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + direction * viewport()->width() / 3);
    else
        event->ignore();
}

void OutputPane::resizeEvent(QResizeEvent* event)
{
    const bool wasAtBottom = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    RowView::resizeEvent(event);
    if (wasAtBottom)
        scrollToBottom();
    fitColumn();
}

} // namespace rlab
