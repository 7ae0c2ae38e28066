#pragma once

#include <QComboBox>
#include <QKeyEvent>
#include <QStylePainter>

namespace rlab {

/// A combo box whose entries act at once, such as by opening a dialog. The arrow keys open the list and do not
/// select an entry.
class ChoiceBox : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    /// A text that is cut off could read as another, such as "10 × 2" for "10 × 20".
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, field.width() - 2);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            showPopup();
        else
            QComboBox::keyPressEvent(event);
    }
};

} // namespace rlab
