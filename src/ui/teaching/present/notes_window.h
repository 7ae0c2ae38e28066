#pragma once

#include "playback/worker.h"
#include "ui/theme/theme.h"

#include <QElapsedTimer>
#include <QTimer>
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

    void setTheme(Theme::Kind theme);
    void restartClock() { m_presentingTime.start(); }
    void showOn(QScreen* screen);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showTime();
    void findNextPicture();

    const LectureNavigator& m_navigator;
    std::unique_ptr<Ui::NotesWindow> m_ui;
    Theme::Kind m_theme = Theme::Kind::Light;
    QElapsedTimer m_presentingTime;
    QTimer m_clock;
    /// Its own, so that making the next stop's run never delays a step on the projector.
    Worker m_worker;
    LatestJobQueue m_jobs{m_worker};
};

} // namespace rlab
