#pragma once

#include <QWidget>

#include <memory>

class QMenu;

namespace Ui {
class LessonBar;
}

namespace rlab {

struct Theme;

/// The top of the window: a tab for each lesson, the current lesson's controls and a few buttons.
class LessonBar : public QWidget {
    Q_OBJECT

public:
    struct Buttons {
        /// Its button is shown only while it is enabled.
        QAction* restore;
        QAction* examples;
        QMenu* practise;
        QAction* present;
        QAction* exportAs;
    };

    explicit LessonBar(QWidget* parent = nullptr);
    ~LessonBar() override;
    Q_DISABLE_COPY_MOVE(LessonBar)

    void setButtons(const Buttons& buttons);
    void setTheme(const Theme& theme);
    /// `controls` stay hidden until showControls().
    void addLesson(const QString& id, QAction* action, QWidget& controls);
    void showControls(QWidget& controls);
    void setControlsEnabled(bool enabled);
    /// Puts the controls beside the tabs where there is room, and otherwise in a row beneath them.
    void arrange();

private:
    std::unique_ptr<Ui::LessonBar> m_ui;
    QWidget* m_controls = nullptr;
};

} // namespace rlab
