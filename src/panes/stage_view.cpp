#include "panes/stage_view.h"

#include "look/drawing.h"

#include <QWheelEvent>

namespace rlab {

StageView::StageView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
    setAcceptDrops(false); // They go to the window.
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
}

void StageView::present(Stage& stage, const Picture& picture)
{
    m_picture = picture;
    stage.present(picture, viewport()->size());
    if (scene() != &stage)
        setScene(&stage);
}

bool StageView::event(QEvent* event)
{
    static const QMap<Qt::Key, QPointF> directions{{Qt::Key_Left, {-1, 0}},
                                                   {Qt::Key_Right, {1, 0}},
                                                   {Qt::Key_Up, {0, -1}},
                                                   {Qt::Key_Down, {0, 1}},
                                                   {Qt::Key_Return, {}}};
    const QRectF home =
        stage() && stage()->takesPointer() && !m_picture.isEmpty() ? stage()->keyPointerHome() : QRectF();
    const bool isZoomed = stage() && stage()->zoom() > 1;
    const std::optional<Qt::Key> key =
        m_keys.keyOf(event, !home.isNull() || isZoomed ? directions.keys() : QList<Qt::Key>());
    if (m_keyPointer.size() != home.size())
        m_keyPointer = home;
    if (event->type() == QEvent::FocusOut ||
        (event->type() == QEvent::KeyRelease && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Shift))
        endKeyDrag();
    if (!key)
        return (event->type() == QEvent::ShortcutOverride && event->isAccepted()) ||
               QGraphicsView::event(event);

    if (home.isNull()) {
        stage()->panBy(-directions[*key] * width() / 8);
    } else {
        movePointer(directions[*key],
                    key == Qt::Key_Return ||
                        static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier));
        if (key == Qt::Key_Return)
            endKeyDrag();
    }
    return true;
}

void StageView::movePointer(QPointF direction, bool drags)
{
    if (!drags)
        endKeyDrag();
    else if (!std::exchange(m_isKeyDragging, true))
        emit stage() -> pointerPressed(m_keyPointer.center());
    if (const QRectF moved = m_keyPointer.translated(direction * m_keyPointer.width());
        QRectF(rect()).contains(moved.center()))
        m_keyPointer = moved;
    if (drags)
        emit stage() -> pointerDragged(m_keyPointer.center());
    viewport()->update();
}

void StageView::endKeyDrag()
{
    if (std::exchange(m_isKeyDragging, false) && stage())
        emit stage() -> pointerReleased();
}

void StageView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    if (m_keys.isActive() && stage()->takesPointer() && !m_keyPointer.isNull())
        drawBox(*painter, m_keyPointer, 3, Qt::NoBrush, QPen(m_picture.theme.danger, 3));
}

void StageView::resizeEvent(QResizeEvent* event)
{
    if (stage())
        stage()->present(m_picture, viewport()->size());
    QGraphicsView::resizeEvent(event);
}

void StageView::wheelEvent(QWheelEvent* event)
{
    if (stage() && stage()->canZoom())
        stage()->zoomBy(std::pow(1.4, event->angleDelta().y() / 120.0), event->position());
}

bool StageView::isForStage(Qt::MouseButtons buttons) const
{
    return stage() && stage()->takesPointer() && buttons.testFlag(Qt::LeftButton);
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
}

void StageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (isForStage(event->button()))
        emit stage() -> pointerReleased();
}

} // namespace rlab
