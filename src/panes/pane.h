#pragma once

#include "look/picture.h"

#include <QWidget>

namespace rlab {

/// A widget that only paints the picture. The painting itself is a free function of each pane, so
/// that it can go to any device.
class Pane : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void setPicture(const Picture& picture);
    const Picture& picture() const { return m_picture; }

protected:
    /// Not called before the first picture.
    virtual void paint(QPainter& painter) = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    Picture m_picture;
};

} // namespace rlab
