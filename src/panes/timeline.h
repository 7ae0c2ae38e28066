#pragma once

#include "look/picture.h"

#include <QSlider>

namespace rlab {

/// The slider over the whole run. A step may not fit an int, so QSlider's own value is only a
/// coarse copy, kept for the keyboard and for screen readers.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    void setPicture(const Picture& picture);

signals:
    void stepPicked(const rlab::Count& step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const Count& lastStep() const;
    QRectF track() const;
    Count stepAt(qreal x) const;
    qreal xOf(const Count& step) const;

    Picture m_picture;
};

} // namespace rlab
