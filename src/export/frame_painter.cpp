#include "export/frame_painter.h"

#include "ui/panes/caption_pane.h"
#include "ui/panes/choices_pane.h"
#include "ui/panes/counters_pane.h"
#include "ui/panes/growth_painter.h"
#include "ui/panes/output_pane.h"
#include "ui/panes/stack_pane.h"
#include "ui/panes/tree/tree_painter.h"
#include "ui/theme/drawing.h"

namespace rlab {
namespace {

constexpr qreal wholeTreeMargin = 28;
constexpr qreal wholeTreeScale = 1.5;

QRectF treeArea(const FrameStyle& style, const FrameLayout& layout)
{
    const QRectF pane = layout.panes.value(PaneKind::Tree);
    if (style.wholeTree)
        return pane.adjusted(wholeTreeMargin, wholeTreeMargin, -wholeTreeMargin, -wholeTreeMargin);
    const Theme& theme = layout.theme;
    return pane.adjusted(theme.px(10), theme.px(8), -theme.px(10), -theme.px(8));
}

CallTree wholeTree(const Run& run, const QSizeF& room, int detail)
{
    return CallTree::of(
        run,
        {.room = room, .detail = detail, .foldsChains = false, .numbering = TreeRequest::Numbering::Always});
}

} // namespace

QSize wholeTreeSize(const Run& run, int detail)
{
    const QSizeF margins(2 * wholeTreeMargin, 2 * wholeTreeMargin);
    const QSizeF most = QSizeF(ExportRequest::maxSide, ExportRequest::maxSide) - margins;
    const QSizeF tree = wholeTree(run, most, detail).bounds.size().expandedTo({40, 40});
    // A small tree is enlarged to suit a slide.
    const qreal wanted = std::clamp(std::min(1220 / tree.width(), 660 / tree.height()), wholeTreeScale, 4.0);
    const qreal scale = std::min({wanted, most.width() / tree.width(), most.height() / tree.height()});
    return (tree * scale + margins).toSize();
}

FrameData FrameData::of(const Storyboard& board, int stop)
{
    const Run& run = *board.run;
    const Count& step = board.stops[stop];
    // Even the first picture gets the previous step, so that it can show the move just made.
    const Count before = stop > 0 ? board.stops[stop - 1] : std::max<Count>(0, step - 1);
    FrameData frameData =
        of({run.snapshot(before), run.snapshot(step)}, board.request.style, board.request.stride.detail);
    frameData.stop = stop;
    return frameData;
}

FrameData FrameData::of(const Motion& motion, const FrameStyle& style, int detail)
{
    const Run& run = *motion.to->run();
    const Count& step = motion.to->index();
    FrameData frameData{0, motion, {}, {}, {}};
    if (style.panes.contains(PaneKind::Growth))
        frameData.profile = run.depthProfile();
    const FrameLayout layout = FrameLayout::of(style, run);
    if (layout.panes.contains(PaneKind::Output)) {
        const qreal lines =
            layout.panes[PaneKind::Output].height() / outputLineHeight(layout.themeOf(PaneKind::Output));
        frameData.output = OutputPage::tail(*frameData.motion.to, static_cast<int>(lines));
    }
    if (style.wholeTree)
        frameData.tree = wholeTree(run, treeArea(style, layout).size() + QSizeF(1, 1), detail);
    else if (layout.panes.contains(PaneKind::Tree))
        frameData.tree =
            CallTree::of(run, {step, treeArea(style, layout).size() / layout.theme.px(0.85), detail});
    return frameData;
}

FramePainter::FramePainter(std::unique_ptr<Stage> stage, const FrameStyle& style, const Run& run)
    : m_stage(std::move(stage)), m_style(style), m_layout(FrameLayout::of(style, run))
{
    m_stage->setCamera(style.camera, style.followsCall);
    if (m_layout.panes.contains(PaneKind::Code)) {
        const Theme& theme = m_layout.theme;
        m_codeRect = m_layout.panes[PaneKind::Code].adjusted(1, theme.px(10), -1, -theme.px(6)).toRect();
        m_code = CodeLayout(run.listing(), m_codeRect.size(), m_layout.themeOf(PaneKind::Code));
    }
}

RenderState FramePainter::stateAt(const FrameData& frameData, double fraction) const
{
    RenderState renderState = m_style.stateOf({frameData.motion.from, frameData.motion.to, fraction});
    renderState.theme = m_layout.theme;
    return renderState;
}

void FramePainter::paintMovingPart(QPainter& painter, const FrameData& frameData, double fraction)
{
    if (!m_layout.panes.contains(PaneKind::Stage))
        return;
    paintBackground(painter);
    paintPane(painter, PaneKind::Stage, frameData, stateAt(frameData, fraction));
}

void FramePainter::paint(QPainter& painter, const FrameData& frameData, double fraction)
{
    const RenderState renderState = stateAt(frameData, fraction);
    paintBackground(painter);
    if (!m_layout.caption.isEmpty())
        paintCaption(painter, m_layout.caption, renderState);
    for (const PaneKind pane : m_layout.panes.keys())
        paintPane(painter, pane, frameData, renderState);
}

void FramePainter::paintBackground(QPainter& painter) const
{
    const Theme& theme = m_layout.theme;
    if (!m_style.transparent)
        painter.fillRect(QRect(QPoint(), m_layout.size), m_style.wholeTree ? theme.card : theme.window);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QRectF& card : m_layout.cards)
        drawCard(painter, card, theme);
}

void FramePainter::paintPane(QPainter& painter, PaneKind pane, const FrameData& frameData,
                             RenderState renderState)
{
    const Theme& theme = m_layout.theme;
    const QRectF rect = m_layout.panes.value(pane);
    renderState.theme = m_layout.themeOf(pane);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    switch (pane) {
    case PaneKind::Stage: paintStage(painter, renderState); break;
    case PaneKind::Code: paintCode(painter, renderState); break;
    case PaneKind::Stack: paintStack(painter, renderState); break;
    case PaneKind::Counters: paintCounters(painter, rect, renderState); break;
    case PaneKind::Choices: paintChoices(painter, rect, renderState); break;
    case PaneKind::Output:
        paintOutputPage(painter, paintTitle(painter, pane, tr("Output")), frameData.output, renderState);
        break;
    case PaneKind::Growth:
        GrowthPainter{renderState, renderState.snapshot().run()->growth(), frameData.profile}.paint(
            painter, paintTitle(painter, pane, tr("Growth")));
        break;
    case PaneKind::Tree:
        if (renderState.hides(HiddenElement::Future) && renderState.snapshot().done().calls == 0)
            drawLabel(painter, rect, tr("No call has been made"), theme.textFont(14), theme.muted);
        TreePainter::fitted(frameData.tree, renderState, treeArea(m_style, m_layout),
                            theme.px(m_style.wholeTree ? 4 : 1.1))
            .paint(painter, rect);
        break;
    }
    painter.restore();
}

QRectF FramePainter::paintTitle(QPainter& painter, PaneKind pane, const QString& title) const
{
    const Theme theme = m_layout.themeOf(pane);
    const QRectF room = m_layout.panes[pane].adjusted(theme.px(8), theme.px(26), -theme.px(8), -theme.px(6));
    drawLabel(painter, {room.left() + theme.px(4), room.top() - theme.px(20), room.width(), theme.px(18)},
              title, theme.textFont(13, QFont::DemiBold), theme.muted, Qt::AlignLeft);
    return room;
}

void FramePainter::paintStage(QPainter& painter, const RenderState& renderState)
{
    const qreal margin = renderState.theme.px(4);
    const QRectF rect = m_layout.panes[PaneKind::Stage].adjusted(margin, margin, -margin, -margin).toRect();
    m_stage->present(renderState, rect.size());
    m_stage->render(&painter, rect);
}

void FramePainter::paintCode(QPainter& painter, const RenderState& renderState) const
{
    const qreal scroll = m_code.scrollToShow(renderState, 0, m_codeRect.height());
    painter.translate(m_codeRect.left(), m_codeRect.top() - scroll);
    m_code.paint(painter, renderState, {QPointF(0, scroll), m_codeRect.size()});
}

void FramePainter::paintStack(QPainter& painter, const RenderState& renderState) const
{
    const Theme& theme = renderState.theme;
    const qreal height = m_layout.panes[PaneKind::Stack].height() - theme.px(32);
    const int level = renderState.snapshot().step().level;
    const int leftOut = level - StackFit::of(level, height, theme).framesShown;
    paintFrameCards(painter, paintTitle(painter, PaneKind::Stack, stackTitle(leftOut)), renderState);
}

} // namespace rlab
