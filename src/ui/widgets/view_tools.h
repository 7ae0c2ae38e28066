#pragma once

#include <QWidget>

namespace rlab {

/// A column of icon buttons beside a view, one for each of the widget's actions.
class ViewTools : public QWidget {
    Q_OBJECT

public:
    explicit ViewTools(QWidget* parent = nullptr);

protected:
    void actionEvent(QActionEvent* event) override;
};

} // namespace rlab
