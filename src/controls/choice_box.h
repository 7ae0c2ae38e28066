#pragma once

#include <QComboBox>
#include <QKeyEvent>

namespace rlab {

/// For entries that act at once, such as by opening a dialog. The arrows open its list, and choose nothing on
/// the way.
class ChoiceBox : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            showPopup();
        else
            QComboBox::keyPressEvent(event);
    }
};

} // namespace rlab
