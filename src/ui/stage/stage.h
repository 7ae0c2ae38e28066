#pragma once

#include "ui/stage/camera.h"
#include "ui/theme/render_state.h"

#include <QGraphicsScene>

#include <optional>

namespace rlab {

/// The places that a pointer moved by the arrow keys can stand on.
struct KeyGrid {
    QRect places;
    QPoint home;
    /// In the scene: the middle of place (0, 0), and the distance between neighbours.
    QPointF origin;
    qreal stride = 0;

    QPointF centreOf(QPoint place) const { return origin + QPointF(place) * stride; }
};

/// A lesson's scene. What it shows follows from the picture, the size and the camera alone, so a
/// view and an export draw the same. One scene unit is one pixel.
class Stage : public QGraphicsScene {
    Q_OBJECT

public:
    Stage();

    /// `picture` holds snapshots of this stage's own lesson.
    void present(const RenderState& renderState, const QSizeF& size);

    /// Depends on the run alone, so that the tools for zooming never come and go with the layout.
    virtual bool canZoom() const { return false; }
    qreal zoom() const { return camera().zoom; }
    bool isFollowing() const { return m_following; }

    /// While this is on, the left button goes to the three signals below, and not to panning.
    bool isInteractive() const { return m_isInteractive; }
    void setInteractive(bool takes);
    virtual Qt::CursorShape pointerShape() const { return Qt::CrossCursor; }
    virtual std::optional<KeyGrid> keyGrid() const { return std::nullopt; }
    /// Keys that stand in for the pointer, and then come before the window's shortcuts.
    virtual bool takesKey(int /*key*/) const { return false; }
    virtual void pressKey(int /*key*/) {}
    /// A gesture in words, or nothing for one that moves nothing.
    virtual QString describeGesture(const QString& /*gesture*/) const { return {}; }
    /// How to make one.
    virtual QString gestureHelp() const { return {}; }

    /// Zooming and panning end following. `anchor` stays where it is.
    void zoomBy(qreal factor, QPointF anchor);
    /// Zooming in centres on the current call, if that is in view.
    void zoomOnCurrentCall(qreal factor);
    void panBy(QPointF offset);
    /// Centres on `point` if a zoom has put it out of view.
    void reveal(QPointF point);
    void showWhole();
    /// Keeps a close view on the current call.
    void setFollowing(bool following);

signals:
    void cameraChanged();
    void pointerPressed(QPointF point);
    void pointerDragged(QPointF point);
    void pointerReleased();
    /// The user has acted out a move, which is given in the lesson's own notation.
    void gestureMade(const QString& gesture);

protected:
    const RenderState& renderState() const { return m_state; }
    const Theme& theme() const { return m_state.theme; }

    /// An item as large as the scene, above those added before it.
    QGraphicsItem* addLayer(std::function<void(QPainter&)> paint);

    void redraw() { present(m_state, sceneRect().size()); }
    /// Brings the items into line with renderState() and sceneRect().
    virtual void arrange() = 0;

    // For stages that zoom:
    virtual qreal maxZoom() const { return 1; }
    virtual QRectF window() const { return sceneRect(); }
    virtual QSizeF wholeSize() const { return window().size(); }
    /// In shares of the content.
    virtual QPointF placeOfCurrentCall() const { return closeUp(m_state.snapshot()).centre; }
    virtual Camera closeUp(const Snapshot& /*snapshot*/) const { return {}; }
    /// Where the whole content lies in the scene, which may be far outside window().
    QRectF contentRect() const { return camera().place(wholeSize(), window()); }

private:
    class Layer;

    Camera camera() const;
    void setCamera(const Camera& camera, bool following);

    RenderState m_state;
    Camera m_camera;
    bool m_following = false;
    bool m_isInteractive = false;
    QList<Layer*> m_layers;
};

} // namespace rlab
