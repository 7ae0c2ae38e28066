#include "ui/panes/timeline/timeline_preview.h"

#include "trace/run.h"
#include "ui/theme/drawing.h"

namespace rlab {

TimelinePreview::TimelinePreview(QWidget* parent) : Pane(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void TimelinePreview::setStage(std::unique_ptr<Stage> stage)
{
    m_stage = std::move(stage);
    setRenderState({});
}

void TimelinePreview::present(const RenderState& renderState, QPoint foot)
{
    setRenderState(renderState);
    const bool hasPicture = renderState.snapshot().run()->hasPicture();
    resize(QSize(380, hasPicture ? 250 : 58) * renderState.theme.scale);
    move(std::clamp(foot.x() - width() / 2, 4, std::max(4, parentWidget()->width() - width() - 4)),
         foot.y() - height());

    RenderState small = renderState;
    small.theme.scale *= 0.7;
    if (hasPicture)
        m_stage->present(small, stageRect().size());
    raise();
    show();
}

QRectF TimelinePreview::stageRect() const
{
    const Theme& theme = renderState().theme;
    return QRectF(rect()).adjusted(theme.px(6), theme.px(66), -theme.px(6), -theme.px(4)).toRect();
}

void TimelinePreview::paint(QPainter& painter)
{
    const Theme& theme = renderState().theme;
    const Snapshot& snapshot = renderState().snapshot();
    drawBox(painter, QRectF(rect()).adjusted(1, 1, -1, -1), theme.px(10), theme.card, QPen(theme.muted, 1.5));

    const auto row = [&](qreal top) {
        return QRectF(theme.px(10), theme.px(top), width() - theme.px(20), theme.px(18));
    };
    drawLabel(painter, row(9), snapshot.caption().headline, theme.textFont(15, QFont::Bold), theme.ink);
    drawLabel(painter, row(30),
              tr("call %1 · depth %2")
                  .arg(toGroupedDigits(snapshot.done().calls), toGroupedDigits(snapshot.step().depth())),
              theme.textFont(13), theme.muted);
    if (!snapshot.run()->hasPicture())
        return;
    drawLabel(painter, row(47), tr("move %1").arg(toGroupedDigits(snapshot.done().moves)), theme.textFont(13),
              theme.muted);
    m_stage->render(&painter, stageRect());
}

} // namespace rlab
