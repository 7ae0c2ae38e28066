#include "lessons/comparison/ui/comparison_stage.h"

#include "ui/panes/tree/tree_painter.h"
#include "ui/theme/drawing.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace rlab {

ComparisonStage::ComparisonStage(StageFactory makeStage) : m_makeStage(std::move(makeStage))
{
    addLayer([this](QPainter& painter) { paint(painter); });
}

void ComparisonStage::arrange()
{
    const Motion motion =
        renderState().motion.withinOneRun() ? renderState().motion : Motion::still(renderState().motion.to);
    const QRectF all = sceneRect();
    const bool isStacked = all.height() > 1.3 * all.width();
    const QSizeF size(all.width() / (isStacked ? 1 : 2), all.height() / (isStacked ? 2 : 1));
    for (std::size_t side = 0; side < m_halves.size(); ++side) {
        Half& half = m_halves.at(side);
        const QPointF offset = isStacked ? QPointF(0, size.height()) : QPointF(size.width(), 0);
        half.rect =
            QRectF(offset * static_cast<qreal>(side), size).adjusted(theme().px(8), 0, -theme().px(8), 0);
        half.picture = half.rect.adjusted(0, theme().px(52), 0, -theme().px(54)).toRect();
        half.picture.setHeight(std::max(1.0, half.picture.height()));
        half.state = {{motion.from->as<ComparisonSnapshot>().sides().at(side).snapshot,
                       shown().sides().at(side).snapshot, motion.fraction},
                      0,
                      theme(),
                      renderState().hidden};
        if (!shown().comparison().hasMoves())
            continue;
        if (const Lesson* lesson = shown().comparison().sides().at(side).source.lesson;
            std::exchange(half.lesson, lesson) != lesson)
            half.stage = m_makeStage(*lesson);
        // A narrow half gets smaller labels, as a narrow window would.
        RenderState state = half.state;
        state.theme.scale = std::min(theme().scale, std::max(0.7 * theme().scale, half.picture.width() / 480));
        half.stage->present(state, half.picture.size());
    }
}

void ComparisonStage::paintLabels(QPainter& painter, std::size_t side) const
{
    const Half& half = m_halves.at(side);
    const ComparisonRun& run = shown().comparison();
    const auto row = [&](qreal top, qreal height) {
        return QRectF(half.rect.left(), top, half.rect.width(), theme().px(height));
    };
    drawLabel(painter, row(half.rect.top() + theme().px(2), 24), run.sides().at(side).title,
              theme().textFont(18, QFont::Bold), side == 0 ? theme().accent : theme().depthColor(3));
    const Caption caption = half.state.snapshot().caption();
    if (shown().index() > 0)
        drawLabel(painter, row(half.rect.top() + theme().px(26), 20), caption.headline, theme().textFont(15),
                  caption.isProblem ? theme().danger : theme().muted);

    const QString total = renderState().hides(HiddenElement::Totals)
                              ? u"?"_s
                              : toGroupedDigits(run.countOf(run.sides().at(side)));
    drawLabel(painter, row(half.rect.bottom() - theme().px(52), 30),
              tr("%1 of %2").arg(toGroupedDigits(shown().sides().at(side).done), total),
              theme().textFont(25, QFont::Bold), theme().ink);
    const bool lacksMain = run.sides().at(side).calls().skipped > 0;
    drawLabel(painter, row(half.rect.bottom() - theme().px(22), 18),
              run.hasMoves() ? tr("moves") : (lacksMain ? tr("calls, without main") : tr("calls")),
              theme().textFont(14), theme().muted);
}

/// Both have the same scale, so that the larger tree looks larger.
void ComparisonStage::paintTrees(QPainter& painter) const
{
    std::size_t room = ComparisonSnapshot::treeRooms.size() - 1;
    while (room > 0 &&
           m_halves.front().picture.width() < theme().px(ComparisonSnapshot::treeRooms.at(room).width() * 0.85))
        --room;
    const auto fitted = [&](std::size_t side, qreal maxScale) {
        const qreal margin = theme().px(4);
        return TreePainter::fitted(shown().sides().at(side).trees.at(room), m_halves.at(side).state,
                                   m_halves.at(side).picture.adjusted(margin, margin, -margin, -margin),
                                   maxScale);
    };
    const qreal scale = fitted(1, fitted(0, theme().px(1.3)).scale).scale;
    for (std::size_t side = 0; side < m_halves.size(); ++side) {
        TreePainter tree = fitted(side, scale);
        tree.origin.setY(m_halves.at(side).picture.top() + theme().px(4));
        tree.paint(painter, sceneRect());
    }
}

void ComparisonStage::paint(QPainter& painter) const
{
    const QRectF first = m_halves.front().rect;
    const qreal gap = theme().px(8);
    painter.setPen(QPen(theme().border, theme().px(1.5)));
    if (m_halves.back().rect.top() > first.top())
        painter.drawLine(first.bottomLeft(), first.bottomRight());
    else
        painter.drawLine(first.topRight() + QPointF(gap, gap), first.bottomRight() + QPointF(gap, -gap));

    if (!shown().comparison().hasMoves())
        paintTrees(painter);
    for (std::size_t side = 0; side < m_halves.size(); ++side) {
        if (shown().comparison().hasMoves())
            m_halves.at(side).stage->render(&painter, m_halves.at(side).picture);
        paintLabels(painter, side);
    }
}

} // namespace rlab
