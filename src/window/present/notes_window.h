#pragma once

#include <QWidget>

#include <memory>

namespace Ui {
class NotesWindow;
}

namespace rlab {

class LectureTour;

/// What the lecturer sees on their own screen while the other one presents.
class NotesWindow : public QWidget {
    Q_OBJECT

public:
    explicit NotesWindow(const LectureTour& tour);
    ~NotesWindow() override;

    void showOn(QScreen* screen);

private:
    void refresh();

    const LectureTour& m_tour;
    std::unique_ptr<Ui::NotesWindow> m_ui;
};

} // namespace rlab
