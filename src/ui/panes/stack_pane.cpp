#include "ui/panes/stack_pane.h"

#include "ui/theme/drawing.h"

#include <QKeyEvent>
#include <QLayout>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr qreal leastHeightForTwoLines = 46;

/// To shorten a long call, drops the argument names first, and then the function name.
QString callFitting(const Frame& frame, const QFont& font, qreal width)
{
    QString call = frame.arguments.isEmpty() ? frame.name() : frame.namedSignature();
    for (const QString& shorter : {frame.signature(), frame.signature().sliced(frame.function.size())}) {
        if (textWidth(font, call) * 0.86 > width && !frame.arguments.isEmpty())
            call = shorter;
    }
    return call;
}

/// The call, and after it the status if there is room.
void paintCompactFrame(QPainter& painter, const QRectF& line, const FrameCard& card, const Theme& theme)
{
    const bool returned = card.state == FrameCard::State::Returned;
    const QFont callFont = theme.codeFont(13, QFont::Bold);
    const QFont statusFont = theme.textFont(12, returned ? QFont::Bold : QFont::Normal);
    const QString call = callFitting(card.frame, callFont, line.width() * 0.62);
    const qreal callWidth = std::min(textWidth(callFont, call), line.width() * 0.66);
    drawLabel(painter, {line.topLeft(), QSizeF(callWidth + 1, line.height())}, call, callFont, theme.ink,
              Qt::AlignLeft);
    drawLabel(painter, line.adjusted(callWidth + theme.px(8), 0, 0, 0), card.briefStatus, statusFont,
              returned ? theme.depthColor(card.depth) : theme.muted, Qt::AlignRight);
}

void paintFrameCard(QPainter& painter, const QRectF& rect, const FrameCard& card, bool isFocus,
                    const Theme& theme)
{
    const QColor color = theme.depthColor(card.depth);
    const bool returned = card.state == FrameCard::State::Returned;
    const bool isCompact = rect.height() < std::floor(theme.px(leastHeightForTwoLines));
    const qreal gap = theme.px(isCompact ? 1.5 : 2.5);
    const QRectF box = rect.adjusted(theme.px(1.5), gap, -theme.px(1.5), -gap);
    QPen outline = isFocus ? QPen(theme.ink, theme.px(1.6)) : QPen(Qt::NoPen);
    if (returned)
        outline = roundPen(color, theme.px(1.6), Qt::DashLine);
    drawBox(painter, box, theme.px(7), returned ? theme.card : theme.depthTint(card.depth), outline);
    drawBox(painter, {box.left() + theme.px(6), box.top() + 3 * gap, theme.px(4), box.height() - 6 * gap},
            theme.px(2), color);
    if (isCompact) {
        paintCompactFrame(painter, box.adjusted(theme.px(18), 0, -theme.px(8), 0), card, theme);
        return;
    }

    const QRectF first(box.left() + theme.px(18), box.center().y() - theme.px(19.5), box.width() - theme.px(26),
                       theme.px(21));
    const QFont callFont = theme.codeFont(14, QFont::Bold);
    const QString call = callFitting(card.frame, callFont, first.width());
    const QString depth = StackPane::tr("depth %1").arg(toGroupedDigits(card.depth));
    const qreal depthRoom =
        card.frame.arguments.isEmpty() ? textWidth(theme.textFont(13), depth) + theme.px(6) : 0;
    drawLabel(painter, first.adjusted(0, 0, -depthRoom, 0), call, callFont, theme.ink, Qt::AlignLeft);

    // The status and the locals share a line, and shrink together.
    const QRectF second = first.translated(0, theme.px(19));
    QString status = card.status;
    if (returned)
        status = u"↩ "_s + status;
    else if (card.frame.arguments.isEmpty())
        drawLabel(painter, first, depth, theme.textFont(13), theme.muted, Qt::AlignRight);
    else
        status = depth + u" · "_s + status;
    const QString locals = card.frame.namedLocals();
    const QFont::Weight weight = returned ? QFont::Bold : QFont::Normal;
    // Locals that cannot fit anyway are cut at a size that can be read.
    const qreal needed = textWidth(theme.textFont(13, weight), status) + textWidth(theme.codeFont(13), locals);
    const qreal share = (second.width() - theme.px(10)) / needed;
    const qreal size = std::floor(13 * (share < 0.75 ? 0.93 : std::min(share, 1.0)));
    const QFont statusFont = theme.textFont(size, weight);
    drawLabel(painter, second, status, statusFont, returned ? color : theme.muted, Qt::AlignLeft);
    const QRectF rest = second.adjusted(textWidth(statusFont, status) + theme.px(6), 0, 0, 0);
    drawLabel(painter, rest,
              QFontMetricsF(theme.codeFont(size)).elidedText(locals, Qt::ElideRight, rest.width() + 1),
              theme.codeFont(size), theme.ink, Qt::AlignRight);
}

} // namespace

qreal frameCardHeight(const Theme& theme)
{
    return theme.px(52);
}

qreal compactFrameHeight(const Theme& theme)
{
    return std::floor(theme.px(25));
}

StackFit StackFit::of(int frames, qreal height, const Theme& theme)
{
    const int shown = std::min(frames, std::max(1, static_cast<int>(height / compactFrameHeight(theme))));
    const qreal each = std::floor(height / std::max(1, shown));
    const qreal most = each >= theme.px(leastHeightForTwoLines) ? frameCardHeight(theme) : theme.px(34);
    return {std::clamp(each, compactFrameHeight(theme), std::round(most)), shown};
}

QString stackTitle(int leftOut)
{
    return leftOut == 0 ? StackPane::tr("Call stack")
                        : StackPane::tr("Call stack, above %1 outer call(s)", nullptr, leftOut)
                              .arg(toGroupedDigits(leftOut));
}

void paintFrameCards(QPainter& painter, const QRectF& room, const RenderState& renderState)
{
    const int level = renderState.snapshot().step().level;
    const auto [height, shown] = StackFit::of(level, room.height(), renderState.theme);
    const int leftOut = level - shown;
    for (int depth = leftOut + 1; depth <= level; ++depth) {
        paintFrameCard(painter, {room.left(), room.bottom() - (depth - leftOut) * height, room.width(), height},
                       FrameCard::of(renderState.snapshot(), depth, renderState.hidden), depth == level,
                       renderState.theme);
    }
}

StackPane::StackPane(QWidget* parent) : RowView(parent)
{
    setModel(&m_model);
    parent->installEventFilter(this);
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        const int depth = m_model.depthOfRow(index.row());
        emit depthPicked(depth == renderState().selectedDepth ? 0 : depth);
    });
}

void StackPane::setRenderState(const RenderState& renderState)
{
    const bool stepped = renderState.motion.to != this->renderState().motion.to;
    if (stepped || renderState.hidden != this->renderState().hidden)
        m_model.setSnapshot(renderState.motion.to, renderState.hidden);
    fitRows(renderState);
    if (stepped)
        scrollToTop();
}

void StackPane::fitRows(const RenderState& renderState)
{
    // Limit the height to that of whole rows. The layout then puts a short stack at the bottom of the pane.
    const QSize room = parentWidget()->size().shrunkBy(parentWidget()->layout()->contentsMargins());
    const StackFit fit = StackFit::of(m_model.rowCount(), room.height(), renderState.theme);
    setMaximumHeight(fit.framesShown == 0 ? QWIDGETSIZE_MAX : qRound(fit.framesShown * fit.frameHeight));
    showRows(renderState, fit.frameHeight);
}

bool StackPane::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && watched == parent() && !renderState().isEmpty())
        fitRows(renderState());
    return RowView::eventFilter(watched, event);
}

void StackPane::paintRow(QPainter& painter, const QRectF& rect, int row) const
{
    paintFrameCard(painter, rect, m_model.card(row), m_model.depthOfRow(row) == renderState().focusDepth(),
                   renderState().theme);
}

QString StackPane::placeholder() const
{
    return tr("No call is active");
}

void StackPane::keyPressEvent(QKeyEvent* event)
{
    const int change = event->key() == Qt::Key_Up ? 1 : -1;
    if (m_model.rowCount() == 0 || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        event->ignore();
        return;
    }
    const int depth = std::clamp(renderState().focusDepth() + change, 1, m_model.rowCount());
    setCurrentIndex(m_model.index(m_model.rowOfDepth(depth)));
    emit depthPicked(depth);
}

} // namespace rlab
