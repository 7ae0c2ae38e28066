#include "panes/output_pane.h"

#include "look/drawing.h"

#include <QKeyEvent>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace rlab {

qreal outputLineHeight(const Theme& theme)
{
    return theme.px(22);
}

void paintOutputLine(QPainter& painter, const QRectF& rect, const Count& number, const QString& text,
                     const Picture& picture)
{
    const Theme& theme = picture.theme;
    const Count& printed = picture.snapshot().done().outputLines;
    const QFont numberFont = theme.codeFont(12);
    const auto shortened = [](const Count& count) {
        constexpr int longest = 7;
        const QString digits = toDigits(count);
        return digits.size() > longest ? u'…' + digits.right(longest - 1) : digits;
    };
    const qreal gutter = textWidth(numberFont, shortened(printed).rightJustified(2)) + theme.px(4);
    drawLabel(painter, {rect.topLeft(), QSizeF(gutter, rect.height())}, shortened(number), numberFont,
              theme.muted, Qt::AlignRight);
    drawLabel(painter, rect.adjusted(gutter + theme.px(10), 0, 0, 0), text,
              theme.codeFont(14, number == printed ? QFont::Bold : QFont::Normal), theme.ink, Qt::AlignLeft);
}

void OutputPane::setWorker(Worker& worker)
{
    m_model = std::make_unique<OutputModel>(worker);
    setModel(m_model.get());
}

void OutputPane::setPicture(const Picture& picture, const OutputPage& recent)
{
    const bool stepped = picture.motion.to != this->picture().motion.to;
    if (stepped)
        m_model->setSnapshot(picture.motion.to, recent);
    showRows(picture, outputLineHeight(picture.theme));
    if (stepped)
        scrollToBottom();
}

void OutputPane::paintRow(QPainter& painter, const QRectF& rect, int row) const
{
    paintOutputLine(painter, rect, m_model->lineNumber(row), m_model->index(row).data().toString(), picture());
}

QString OutputPane::placeholder() const
{
    return tr("Nothing has been printed yet");
}

void OutputPane::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    if (event->isAccepted())
        verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                      (event->key() == Qt::Key_Up ? -1 : 1) * rowHeight(0));
}

void OutputPane::resizeEvent(QResizeEvent* event)
{
    RowView::resizeEvent(event);
    scrollToBottom();
}

} // namespace rlab
