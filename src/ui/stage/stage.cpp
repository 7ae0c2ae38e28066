#include "ui/stage/stage.h"

#include "ui/theme/drawing.h"

#include <QGraphicsItem>

namespace rlab {

class Stage::Layer final : public QGraphicsItem {
public:
    Layer(const Stage& stage, std::function<void(QPainter&)> paint) : m_stage(stage), m_paint(std::move(paint))
    {
    }

    void cover(const QRectF& rect)
    {
        prepareGeometryChange();
        m_rect = rect;
    }

    QRectF boundingRect() const override { return m_rect; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        if (!m_stage.renderState().isEmpty())
            m_paint(*painter);
    }

private:
    const Stage& m_stage;
    std::function<void(QPainter&)> m_paint;
    QRectF m_rect;
};

Stage::Stage()
{
    setItemIndexMethod(NoIndex);
}

void Stage::present(const RenderState& renderState, const QSizeF& size)
{
    if (renderState.isEmpty())
        return;
    m_state = renderState;
    // Enlarged text must leave room for what it labels.
    m_state.theme.scale =
        std::min(renderState.theme.scale, std::max(1.0, std::min(size.width() / 420, size.height() / 215)));
    setSceneRect(QRectF(QPointF(), size));
    for (Layer* layer : std::as_const(m_layers))
        layer->cover(sceneRect());
    arrange();
    update();
}

QGraphicsItem* Stage::addLayer(std::function<void(QPainter&)> paint)
{
    m_layers << new Layer(*this, std::move(paint));
    addItem(m_layers.last());
    return m_layers.last();
}

Camera Stage::camera() const
{
    if (m_state.isEmpty() || !canZoom())
        return {};
    Camera camera = m_camera;
    if (m_following) {
        const Motion& motion = m_state.motion;
        camera = closeUp(*motion.to);
        if (motion.withinOneRun())
            camera = Camera::between(closeUp(*motion.from), camera, eased(motion.fraction));
    }
    camera.zoom = std::clamp(camera.zoom, 1.0, maxZoom());
    return camera;
}

void Stage::zoomBy(qreal factor, QPointF anchor)
{
    if (m_state.isEmpty())
        return;
    const QRectF before = contentRect();
    const qreal zoomed = std::clamp(zoom() * factor, 1.0, maxZoom());
    const QPointF atCentre = anchor - before.topLeft() + (window().center() - anchor) * zoom() / zoomed;
    setCamera({zoomed, {atCentre.x() / before.width(), atCentre.y() / before.height()}}, false);
}

void Stage::zoomOnCurrentCall(qreal factor)
{
    if (m_state.isEmpty())
        return;
    const QRectF content = contentRect();
    const QPointF share = placeOfCurrentCall();
    const QPointF place =
        content.topLeft() + QPointF(share.x() * content.width(), share.y() * content.height());
    if (factor > 1 && window().adjusted(-1, -1, 1, 1).contains(place))
        setCamera({std::min(zoom() * factor, maxZoom()), share}, false);
    else
        zoomBy(factor, window().center());
}

void Stage::panBy(QPointF offset)
{
    if (m_state.isEmpty())
        return;
    const QRectF content = contentRect();
    const QPointF atCentre = window().center() - offset - content.topLeft();
    setCamera({zoom(), {atCentre.x() / content.width(), atCentre.y() / content.height()}}, false);
}

void Stage::setInteractive(bool takes)
{
    m_isInteractive = takes;
    setCamera(m_camera, m_following && !takes);
}

void Stage::reveal(QPointF point)
{
    if (zoom() > 1 && !window().contains(point))
        panBy(window().center() - point);
}

void Stage::showWhole()
{
    setCamera({}, false);
}

void Stage::setFollowing(bool following)
{
    setCamera({}, following);
}

void Stage::setCamera(const Camera& camera, bool following)
{
    m_camera = camera;
    m_following = following;
    redraw();
    emit cameraChanged();
}

} // namespace rlab
