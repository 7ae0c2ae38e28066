#include "panes/caption_pane.h"

#include "look/drawing.h"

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
bool wrapsReason(const QRectF& rect, const Picture& picture, const Caption& caption)
{
    const qreal shrinksTo = caption.isAlarm || picture.prompt || picture.snapshot().atEnd() ? 0.95 : 0.75;
    return textWidth(picture.theme.textFont(16), caption.reason) * shrinksTo >
           rect.width() - picture.theme.px(24);
}

} // namespace

qreal captionHeight(const Theme& theme)
{
    return theme.px(102);
}

void paintCaption(QPainter& painter, const QRectF& rect, const Picture& picture)
{
    const Theme& theme = picture.theme;
    const Caption caption = picture.caption();
    const qreal left = rect.left() + theme.px(12);
    const qreal width = rect.width() - theme.px(24);
    drawLabel(painter, {left, rect.top() + theme.px(10), width, theme.px(34)}, caption.headline,
              theme.textFont(width < theme.px(450) ? 20 : 25, QFont::Bold),
              caption.isAlarm ? theme.danger : theme.ink);
    if (wrapsReason(rect, picture, caption)) {
        painter.setFont(theme.textFont(15));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(left, rect.top() + theme.px(46), width, theme.px(56)),
                         Qt::AlignHCenter | Qt::TextWordWrap, caption.reason);
        return;
    }
    drawLabel(painter, {left, rect.top() + theme.px(44), width, theme.px(24)}, caption.reason,
              theme.textFont(16), theme.muted);

    if (const int depth = picture.focusDepth(); depth > 0 && !picture.prompt && !caption.isAlarm) {
        const Frame frame = picture.snapshot().frame(depth);
        if (!frame.promise.isEmpty())
            paintThirdLine(painter, rect, frame.briefSignature() + u' ' + frame.promise,
                           theme.depthColor(depth), theme);
    }
}

CaptionPane::CaptionPane(QWidget* parent) : Pane(parent)
{
    setFocusPolicy(Qt::StrongFocus); // As the window's focus proxy, it decides whether a click takes the focus.
    // A plain widget would be passed over as a mere container.
    QAccessible::installFactory([](const QString& /*type*/, QObject* object) -> QAccessibleInterface* {
        auto* pane = qobject_cast<Pane*>(object);
        return pane ? new QAccessibleWidget(pane, QAccessible::StaticText) : nullptr;
    });
}

void CaptionPane::setPicture(const Picture& picture)
{
    Pane::setPicture(picture);
    setFixedHeight(qRound(captionHeight(picture.theme)));
    const Caption caption = picture.caption();
    if (accessibleName() != caption.headline)
        setAccessibleName(caption.headline);
    setAccessibleDescription(caption.reason);
}

void CaptionPane::setInvites(bool invites)
{
    m_invites = invites;
    update();
}

void CaptionPane::paint(QPainter& painter)
{
    paintCaption(painter, rect(), picture());
    if (m_invites && picture().snapshot().index() == 0 && !picture().snapshot().atEnd() && !picture().prompt &&
        !picture().caption().isAlarm && !wrapsReason(rect(), picture(), picture().caption())) {
        paintThirdLine(painter, rect(), tr("Press Step (the → key) to begin, or Play (Space) to watch"),
                       picture().theme.accent, picture().theme);
    }
}

} // namespace rlab
