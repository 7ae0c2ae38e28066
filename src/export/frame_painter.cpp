#include "export/frame_painter.h"

#include "look/drawing.h"
#include "panes/caption_pane.h"
#include "panes/counters_pane.h"
#include "panes/growth_painter.h"
#include "panes/output_pane.h"
#include "panes/stack_pane.h"
#include "panes/tree_painter.h"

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
    return pane.adjusted(theme.px(10), theme.px(20), -theme.px(10), -theme.px(8));
}

CallTree wholeTree(const Run& run, const QSizeF& room, int detail)
{
    return CallTree::of(run, {.room = room, .detail = detail, .foldsChains = false});
}

} // namespace

QSize wholeTreeSize(const Run& run, int detail)
{
    const QSizeF margins(2 * wholeTreeMargin, 2 * wholeTreeMargin);
    const QSizeF most = QSizeF(ExportRequest::longestSide, ExportRequest::longestSide) - margins;
    const QSizeF tree = wholeTree(run, most, detail).bounds.size().expandedTo({40, 40});
    // A small tree is enlarged to suit a slide.
    const qreal wanted = std::clamp(std::min(1220 / tree.width(), 660 / tree.height()), wholeTreeScale, 4.0);
    const qreal scale = std::min({wanted, most.width() / tree.width(), most.height() / tree.height()});
    return (tree * scale + margins).toSize();
}

Cue Cue::of(const Storyboard& board, int stop)
{
    const Run& run = *board.run;
    const Count& step = board.stops[stop];
    // Even the first picture knows the step before it, so that it can show the move just made.
    const Count before = stop > 0 ? board.stops[stop - 1] : std::max<Count>(0, step - 1);
    Cue cue = of({run.snapshot(before), run.snapshot(step)}, board.request.style, board.request.stride.detail);
    cue.stop = stop;
    return cue;
}

Cue Cue::of(const Motion& motion, const FrameStyle& style, int detail)
{
    const Run& run = *motion.to->run();
    const Count& step = motion.to->index();
    Cue cue{0, motion, {}, {}, {}};
    if (style.panes.contains(PaneKind::Growth))
        cue.profile = DepthProfile::of(run);
    const FrameLayout layout = FrameLayout::of(style, run);
    if (layout.panes.contains(PaneKind::Output)) {
        const qreal lines =
            layout.panes[PaneKind::Output].height() / outputLineHeight(layout.themeOf(PaneKind::Output));
        cue.output = OutputPage::tail(*cue.motion.to, static_cast<int>(lines));
    }
    if (style.wholeTree)
        cue.tree = wholeTree(run, treeArea(style, layout).size() + QSizeF(1, 1), detail);
    else if (layout.panes.contains(PaneKind::Tree))
        cue.tree = CallTree::of(run, {step, treeArea(style, layout).size() / layout.theme.px(0.85), detail});
    return cue;
}

FramePainter::FramePainter(std::unique_ptr<Stage> stage, const FrameStyle& style, const Run& run)
    : m_stage(std::move(stage)), m_style(style), m_layout(FrameLayout::of(style, run))
{
    if (m_layout.panes.contains(PaneKind::Code)) {
        const Theme& theme = m_layout.theme;
        m_codeRect = m_layout.panes[PaneKind::Code].adjusted(1, theme.px(10), -1, -theme.px(6)).toRect();
        m_code = CodeLayout(run.listing(), m_codeRect.size(), theme);
    }
}

void FramePainter::paint(QPainter& painter, const Cue& cue, double fraction)
{
    const Theme& theme = m_layout.theme;
    Picture picture{{cue.motion.from, cue.motion.to, fraction}, 0, theme, m_style.hidden};
    if (!m_style.transparent)
        painter.fillRect(QRect(QPoint(), m_style.size), m_style.wholeTree ? theme.card : theme.window);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QRectF& card : std::as_const(m_layout.cards))
        drawCard(painter, card, theme);
    if (!m_layout.caption.isEmpty())
        paintCaption(painter, m_layout.caption, picture);

    for (const auto [pane, rect] : std::as_const(m_layout.panes).asKeyValueRange()) {
        picture.theme = m_layout.themeOf(pane);
        painter.save();
        switch (pane) {
        case PaneKind::Stage: paintStage(painter, picture); break;
        case PaneKind::Code: paintCode(painter, picture); break;
        case PaneKind::Stack: paintStack(painter, picture); break;
        case PaneKind::Counters: paintCounters(painter, rect, picture); break;
        case PaneKind::Output:
            paintOutputPage(painter, paintTitle(painter, pane, QObject::tr("Output")), cue.output, picture);
            break;
        case PaneKind::Growth:
            GrowthPainter{picture, picture.snapshot().run()->growth(), cue.profile}.paint(
                painter, paintTitle(painter, pane, QObject::tr("Growth")));
            break;
        case PaneKind::Tree:
            if (picture.hides(Secret::Future) && picture.snapshot().done().calls == 0)
                drawLabel(painter, rect, QObject::tr("No call has been made"), theme.textFont(14), theme.muted);
            TreePainter::fitted(cue.tree, picture, treeArea(m_style, m_layout),
                                theme.px(m_style.wholeTree ? 4 : 1.1))
                .paint(painter, rect);
            break;
        }
        painter.restore();
    }
}

QRectF FramePainter::paintTitle(QPainter& painter, PaneKind pane, const QString& title) const
{
    const Theme theme = m_layout.themeOf(pane);
    const QRectF room = m_layout.panes[pane].adjusted(theme.px(8), theme.px(26), -theme.px(8), -theme.px(6));
    drawLabel(painter, {room.left() + theme.px(4), room.top() - theme.px(20), room.width(), theme.px(18)},
              title, theme.textFont(13, QFont::DemiBold), theme.muted, Qt::AlignLeft);
    return room;
}

void FramePainter::paintStage(QPainter& painter, const Picture& picture)
{
    const qreal margin = picture.theme.px(4);
    const QRectF rect = m_layout.panes[PaneKind::Stage].adjusted(margin, margin, -margin, -margin).toRect();
    m_stage->present(picture, rect.size());
    m_stage->render(&painter, rect);
}

void FramePainter::paintCode(QPainter& painter, const Picture& picture) const
{
    const qreal scroll = m_code.scrollToShow(picture, 0, m_codeRect.height());
    painter.translate(m_codeRect.left(), m_codeRect.top() - scroll);
    m_code.paint(painter, picture, {QPointF(0, scroll), m_codeRect.size()});
}

void FramePainter::paintStack(QPainter& painter, const Picture& picture) const
{
    const Theme& theme = picture.theme;
    const qreal height = m_layout.panes[PaneKind::Stack].height() - theme.px(32);
    const int leftOut =
        std::max(0, picture.snapshot().step().level - static_cast<int>(height / frameCardHeight(theme)));
    paintFrameCards(painter, paintTitle(painter, PaneKind::Stack, stackTitle(leftOut)), picture, leftOut);
}

} // namespace rlab
