#include "stage/stage.h"

#include "look/drawing.h"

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
        if (!m_stage.picture().isEmpty())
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

void Stage::present(const Picture& picture, const QSizeF& size)
{
    if (picture.isEmpty())
        return;
    m_picture = picture;
    // Enlarged text must leave room for what it labels.
    m_picture.theme.scale =
        std::min(picture.theme.scale, std::max(1.0, std::min(size.width() / 420, size.height() / 215)));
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
    if (m_picture.isEmpty() || !canZoom())
        return {};
    Camera camera = m_camera;
    if (m_following) {
        const Motion& motion = m_picture.motion;
        camera = closeUp(*motion.to);
        if (motion.withinOneRun())
            camera = Camera::between(closeUp(*motion.from), camera, eased(motion.fraction));
    }
    camera.zoom = std::clamp(camera.zoom, 1.0, mostZoom());
    return camera;
}

void Stage::zoomBy(qreal factor, QPointF anchor)
{
    if (m_picture.isEmpty())
        return;
    const QRectF before = contentRect();
    const qreal zoomed = std::clamp(zoom() * factor, 1.0, mostZoom());
    const QPointF atCentre = anchor - before.topLeft() + (window().center() - anchor) * zoom() / zoomed;
    setCamera({zoomed, {atCentre.x() / before.width(), atCentre.y() / before.height()}}, false);
}

void Stage::zoomOnCurrentCall(qreal factor)
{
    if (m_picture.isEmpty())
        return;
    const QRectF content = contentRect();
    const QPointF share = placeOfCurrentCall();
    const QPointF place =
        content.topLeft() + QPointF(share.x() * content.width(), share.y() * content.height());
    if (factor > 1 && window().adjusted(-1, -1, 1, 1).contains(place))
        setCamera({std::min(zoom() * factor, mostZoom()), share}, false);
    else
        zoomBy(factor, window().center());
}

void Stage::panBy(QPointF offset)
{
    if (m_picture.isEmpty())
        return;
    const QRectF content = contentRect();
    const QPointF atCentre = window().center() - offset - content.topLeft();
    setCamera({zoom(), {atCentre.x() / content.width(), atCentre.y() / content.height()}}, false);
}

void Stage::setTakesPointer(bool takes)
{
    m_takesPointer = takes;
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
