#include "ui/panes/caption_pane.h"

#include "ui/theme/drawing.h"

#include <QAccessibleWidget>

namespace rlab {
namespace {

void paintThirdLine(QPainter& painter, const QRectF& caption, const QString& text, const QColor& color,
                    const Theme& theme)
{
    const qreal room = caption.width() - theme.px(44);
    const QFont font = fittedFont(theme.textFont(14, QFont::Medium), text, room);
    drawPill(painter, {caption.center().x(), caption.top() + theme.px(86)},
             textWidth(font, text) <= room + 2 ? text
                                               : QFontMetricsF(font).elidedText(text, Qt::ElideRight, room),
             font, color, theme.tint(color));
}

/// Huge counts and explanations need the third line too.
bool wrapsReason(const QRectF& rect, const RenderState& renderState, const Caption& caption)
{
    const bool needsThirdLine = renderState.snapshot().index() == 0 || !promiseSentence(renderState).isEmpty();
    const qreal shrinksTo =
        needsThirdLine && !caption.isProblem && !renderState.prompt && !renderState.snapshot().atEnd() ? 0.75
                                                                                                       : 0.95;
    return textWidth(renderState.theme.textFont(16), caption.reason) * shrinksTo >
           rect.width() - renderState.theme.px(24);
}

} // namespace

qreal captionHeight(const Theme& theme)
{
    return theme.px(102);
}

void paintCaption(QPainter& painter, const QRectF& rect, const RenderState& renderState)
{
    const Theme& theme = renderState.theme;
    const Caption caption = renderState.caption();
    const qreal left = rect.left() + theme.px(12);
    const qreal width = rect.width() - theme.px(24);
    const QFont headlineFont = theme.textFont(width < theme.px(450) ? 20 : 25, QFont::Bold);
    const QColor headlineColor = caption.isProblem ? theme.danger : theme.ink;
    const auto rows = [&](qreal top, qreal bottom) {
        return QRectF(left, rect.top() + theme.px(top), width, theme.px(bottom - top));
    };
    if (textWidth(headlineFont, caption.headline) * 0.75 > width) {
        const qreal split = caption.reason.isEmpty() ? 98 : 56;
        drawWrapped(painter, rows(5, split), caption.headline, theme.textFont(20, QFont::Bold), headlineColor,
                    Qt::AlignCenter);
        drawWrapped(painter, rows(split + 1, 100), caption.reason, theme.textFont(15), theme.muted,
                    Qt::AlignHCenter);
        return;
    }
    drawLabel(painter, rows(10, 44), caption.headline, headlineFont, headlineColor);
    if (wrapsReason(rect, renderState, caption)) {
        drawWrapped(painter, rows(45, 102), caption.reason, theme.textFont(15), theme.muted, Qt::AlignHCenter);
        return;
    }
    drawLabel(painter, {left, rect.top() + theme.px(44), width, theme.px(24)}, caption.reason,
              theme.textFont(16), theme.muted);

    QString promise = promiseSentence(renderState);
    // The headline names the call too.
    if (!promise.isEmpty() &&
        textWidth(theme.textFont(14, QFont::Medium), promise) * 0.8 > rect.width() - theme.px(44))
        promise = renderState.snapshot().frame(renderState.focusDepth()).promise;
    if (!promise.isEmpty())
        paintThirdLine(painter, rect, promise, theme.depthColor(renderState.focusDepth()), theme);
}

QString promiseSentence(const RenderState& renderState)
{
    if (renderState.focusDepth() == 0 || renderState.prompt || renderState.caption().isProblem)
        return {};
    const Frame frame = renderState.snapshot().frame(renderState.focusDepth());
    return frame.promise.isEmpty() ? QString() : frame.briefSignature() + u' ' + frame.promise;
}

CaptionPane::CaptionPane(QWidget* parent) : Pane(parent)
{
    setFocusPolicy(Qt::StrongFocus); // As the window's focus proxy, it decides whether a click takes the focus.
    // Screen readers would skip a plain widget, taking it for a container.
    QAccessible::installFactory([](const QString& /*type*/, QObject* object) -> QAccessibleInterface* {
        auto* pane = qobject_cast<Pane*>(object);
        return pane ? new QAccessibleWidget(pane, QAccessible::StaticText) : nullptr;
    });
}

void CaptionPane::setRenderState(const RenderState& renderState)
{
    Pane::setRenderState(renderState);
    setFixedHeight(qRound(captionHeight(renderState.theme)));
    const Caption caption = renderState.caption();
    if (accessibleName() != caption.headline)
        setAccessibleName(caption.headline);
    setAccessibleDescription(caption.reason);
}

void CaptionPane::setShowsStartHint(bool showsStartHint)
{
    m_showsStartHint = showsStartHint;
    update();
}

void CaptionPane::paint(QPainter& painter)
{
    paintCaption(painter, rect(), renderState());
    if (m_showsStartHint && renderState().snapshot().index() == 0 && !renderState().snapshot().atEnd() &&
        !renderState().prompt && !renderState().caption().isProblem &&
        !wrapsReason(rect(), renderState(), renderState().caption())) {
        paintThirdLine(painter, rect(), tr("Press Step (the → key) to begin, or Play (Space) to watch"),
                       renderState().theme.accent, renderState().theme);
    }
}

} // namespace rlab
