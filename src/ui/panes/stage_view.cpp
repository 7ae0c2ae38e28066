#include "ui/panes/stage_view.h"

#include "ui/theme/drawing.h"

#include <QWheelEvent>

namespace rlab {

StageView::StageView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
    setAcceptDrops(false); // The window handles drops.
    viewport()->setMouseTracking(true);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
}

void StageView::present(Stage& stage, const RenderState& renderState)
{
    m_state = renderState;
    stage.present(renderState, viewport()->size());
    if (scene() != &stage)
        setScene(&stage);
}

bool StageView::event(QEvent* event)
{
    static const QMap<Qt::Key, QPoint> directions{{Qt::Key_Left, {-1, 0}},
                                                  {Qt::Key_Right, {1, 0}},
                                                  {Qt::Key_Up, {0, -1}},
                                                  {Qt::Key_Down, {0, 1}},
                                                  {Qt::Key_Return, {}}};
    const std::optional<KeyGrid> grid = keyGrid();
    const bool isZoomed = stage() && stage()->zoom() > 1;
    const std::optional<Qt::Key> key =
        m_keys.keyOf(event, grid || isZoomed ? directions.keys() : QList<Qt::Key>());
    if (!grid)
        m_keyPlaces = {};
    if (event->type() == QEvent::FocusOut ||
        (event->type() == QEvent::KeyRelease && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Shift))
        endKeyDrag();
    if (!key)
        return (event->type() == QEvent::ShortcutOverride && event->isAccepted()) ||
               QGraphicsView::event(event);

    if (!grid) {
        stage()->panBy(-directions[*key] * width() / 8);
    } else {
        movePointer(*grid, directions[*key],
                    key == Qt::Key_Return ||
                        static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier));
        if (key == Qt::Key_Return)
            endKeyDrag();
    }
    return true;
}

QPoint StageView::keyPlaceIn(const KeyGrid& grid) const
{
    return grid.places == m_keyPlaces ? m_keyPlace : grid.home;
}

void StageView::movePointer(const KeyGrid& grid, QPoint direction, bool drags)
{
    const QPoint from = keyPlaceIn(grid);
    m_keyPlace = grid.places.contains(from + direction) ? from + direction : from;
    m_keyPlaces = grid.places;
    if (!drags)
        endKeyDrag();
    else if (!std::exchange(m_isKeyDragging, true))
        emit stage() -> pointerPressed(grid.centreOf(from));
    if (drags)
        emit stage() -> pointerDragged(grid.centreOf(m_keyPlace));
    stage()->reveal(grid.centreOf(m_keyPlace));
    viewport()->update();
}

void StageView::endKeyDrag()
{
    if (std::exchange(m_isKeyDragging, false) && stage())
        emit stage() -> pointerReleased();
}

void StageView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    const std::optional<KeyGrid> grid = keyGrid();
    if (!grid || !m_keys.isActive())
        return;
    QRectF box(0, 0, grid->stride, grid->stride);
    box.moveCenter(grid->centreOf(keyPlaceIn(*grid)));
    drawBox(*painter, box, 3, Qt::NoBrush, QPen(m_state.theme.danger, 3));
}

void StageView::resizeEvent(QResizeEvent* event)
{
    if (stage())
        stage()->present(m_state, viewport()->size());
    QGraphicsView::resizeEvent(event);
}

void StageView::wheelEvent(QWheelEvent* event)
{
    if (stage() && stage()->canZoom())
        stage()->zoomBy(std::pow(1.4, event->angleDelta().y() / 120.0), event->position());
}

bool StageView::isForStage(Qt::MouseButtons buttons) const
{
    return stage() && stage()->isInteractive() && buttons.testFlag(Qt::LeftButton);
}

std::optional<Count> StageView::stepAt(QPointF point) const
{
    // While a question is open, the run stays where it is.
    return stage() && !m_state.hides(HiddenElement::NextStep) ? stage()->stepAt(point) : std::nullopt;
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    m_draggedFrom = event->position();
    if (isForStage(event->button()))
        emit stage() -> pointerPressed(event->position());
}

void StageView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    if (isForStage(event->buttons()))
        emit stage() -> pointerDragged(event->position());
    else if (stage() && stage()->zoom() > 1 && event->buttons() != Qt::NoButton)
        stage()->panBy(event->position() - std::exchange(m_draggedFrom, event->position()));
    else if (stage() && !stage()->isInteractive())
        viewport()->setCursor(stepAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void StageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (isForStage(event->button()))
        emit stage() -> pointerReleased();
    else if (const std::optional<Count> step = stepAt(event->position());
             step && event->button() == Qt::LeftButton)
        emit stepPicked(*step);
}

} // namespace rlab
