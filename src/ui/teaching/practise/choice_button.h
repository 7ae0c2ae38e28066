#pragma once

#include "ui/theme/theme.h"

#include <QAbstractButton>

namespace rlab {

/// One answer to a question. Its text is drawn as plain text, and shrinks to fit.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Mark { None, Right, Wrong };

    /// `number` counts from 1, and is a shortcut key too. The button shows it as a letter, since many answers
    /// are numbers.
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
