#pragma once

#include "trace/depth_profile.h"
#include "ui/theme/render_state.h"

#include <QSlider>

namespace rlab {

/// The slider over the whole run, drawn as its depth profile. A step may not fit an int, so QSlider's
/// own value is only a coarse copy, kept for the keyboard and for screen readers.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    void setRenderState(const RenderState& renderState);
    void setProfile(const DepthProfile& profile);

signals:
    void stepPicked(const rlab::Count& step);
    void hovered(const rlab::Count& step, int x);
    void hoverEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const Count& lastStep() const;
    QRectF track() const;
    Count stepAt(qreal x) const;
    qreal xOf(const Count& step) const;
    /// Uses the depth colours if `isDone`, for the steps already taken, and grey otherwise.
    QPixmap drawProfile(bool isDone) const;

    RenderState m_state;
    DepthProfile m_profile;
    QPixmap m_done;
    QPixmap m_toCome;
};

} // namespace rlab
