#pragma once

#include <QWidget>

#include <memory>

namespace Ui {
class NotesWindow;
}

namespace rlab {

class LectureNavigator;

/// What the lecturer sees on their own screen while the other one presents.
class NotesWindow : public QWidget {
    Q_OBJECT

public:
    explicit NotesWindow(const LectureNavigator& navigator);
    ~NotesWindow() override;

    void showOn(QScreen* screen);

private:
    void refresh();

    const LectureNavigator& m_navigator;
    std::unique_ptr<Ui::NotesWindow> m_ui;
};

} // namespace rlab
