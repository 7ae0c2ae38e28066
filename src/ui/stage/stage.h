#pragma once

#include "ui/stage/camera.h"
#include "ui/theme/render_state.h"

#include <QGraphicsScene>

#include <optional>

namespace rlab {

/// The positions of the pointer that the arrow keys move.
struct KeyGrid {
    QRect places;
    QPoint home;
    /// In the scene: the middle of place (0, 0), and the distance between neighbours.
    QPointF origin;
    qreal stride = 0;

    QPointF centreOf(QPoint place) const { return origin + QPointF(place) * stride; }
};

/// A lesson's scene. It depends only on the RenderState, the size and the camera, so a view and an export draw
/// the same. One scene unit is one pixel.
class Stage : public QGraphicsScene {
    Q_OBJECT

public:
    Stage();

    /// `renderState` must hold snapshots of this stage's lesson.
    void present(const RenderState& renderState, const QSizeF& size);

    /// Lets go of the run that it has shown, which may be large.
    void forgetRun() { m_state = {}; }

    /// Depends only on the run, so that the zoom tools do not appear and disappear with the layout.
    virtual bool canZoom() const { return false; }
    Camera camera() const;
    void setCamera(const Camera& camera, bool following);
    qreal zoom() const { return camera().zoom; }
    bool isFollowing() const { return m_following; }

    /// While this is true, the left mouse button emits the three pointer signals and does not pan.
    bool isInteractive() const { return m_isInteractive; }
    void setInteractive(bool takes);
    virtual Qt::CursorShape pointerShape() const { return Qt::CrossCursor; }
    virtual std::optional<KeyGrid> keyGrid() const { return std::nullopt; }
    /// The step that a click at `point` leads to, such as the one that last wrote a cell.
    virtual std::optional<Count> stepAt(QPointF /*point*/) const { return std::nullopt; }
    /// Whether `key` replaces pointer input. Such keys have priority over the window's shortcuts.
    virtual bool takesKey(int /*key*/) const { return false; }
    virtual void pressKey(int /*key*/) {}
    /// Describes a gesture in words. Empty for a gesture that moves nothing.
    virtual QString describeGesture(const QString& /*gesture*/) const { return {}; }
    /// Tells the user how to make a gesture.
    virtual QString gestureHelp() const { return {}; }

    /// Zooming and panning switch following off. `anchor` stays where it is.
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
    /// The user has made a move on the stage. `gesture` is in the lesson's own notation.
    void gestureMade(const QString& gesture);

protected:
    const RenderState& renderState() const { return m_state; }
    const Theme& theme() const { return m_state.theme; }

    /// Adds an item as large as the scene, above the earlier layers.
    QGraphicsItem* addLayer(std::function<void(QPainter&)> paint);

    void redraw() { present(m_state, sceneRect().size()); }
    /// Updates the items to match renderState() and sceneRect().
    virtual void arrange() = 0;

    // For stages that zoom:
    virtual qreal maxZoom() const { return 1; }
    virtual QRectF window() const { return sceneRect(); }
    virtual QSizeF wholeSize() const { return window().size(); }
    /// In fractions of the content's width and height.
    virtual QPointF placeOfCurrentCall() const { return closeUp(m_state.snapshot()).centre; }
    virtual Camera closeUp(const Snapshot& /*snapshot*/) const { return {}; }
    /// Where the whole content lies in the scene, which may be far outside window().
    QRectF contentRect() const { return camera().place(wholeSize(), window()); }

private:
    class Layer;

    RenderState m_state;
    Camera m_camera;
    bool m_following = false;
    bool m_isInteractive = false;
    QList<Layer*> m_layers;
};

} // namespace rlab
