#pragma once

#include <QWidget>

namespace rlab {

/// The rounded background of a pane, in the palette's Base and Mid colours. A style sheet could draw it, but
/// antialiases the whole area and takes several times as long.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace rlab
