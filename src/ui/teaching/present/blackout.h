#pragma once

#include <QWidget>

namespace rlab {

/// Covers its parent in black until a key press or a click. That key or click has no other effect.
class Blackout : public QWidget {
    Q_OBJECT

public:
    explicit Blackout(QWidget* parent);

    void cover();
    void lift();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace rlab
