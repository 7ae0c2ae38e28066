#pragma once

#include "ui/theme/theme.h"

#include <QAbstractButton>

namespace rlab {

/// One answer to a question. Its text is drawn as plain text, and shrinks to fit.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Mark { None, Right, Wrong };

    /// `number` is also the button's shortcut key.
    ChoiceButton(int number, QWidget* parent);

    void setChoice(const QString& text, Mark mark);
    void setTheme(const Theme& theme);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_number;
    Mark m_mark = Mark::None;
    Theme m_theme = Theme::light();
};

} // namespace rlab
