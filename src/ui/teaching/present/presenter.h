#pragma once

#include "ui/teaching/present/full_screen.h"
#include "ui/teaching/present/notes_window.h"

#include <QPointer>

class QScreen;

namespace Ui {
class PresentMenu;
}

namespace rlab {

class Blackout;
class TitleStrip;
struct WindowParts;

/// Starts and ends presenting in full screen. It never changes the lesson or the current step.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(WindowParts& parts, const Ui::PresentMenu& menu, TitleStrip& titleStrip,
              const LectureNavigator& navigator);

    bool isPresenting() const { return m_isPresenting; }
    bool isIdle() const { return m_fullScreen.isIdle(); }
    void enter();
    void leave();
    /// Returns the window's QWidget::saveGeometry() from when it is not presenting.
    QByteArray windowGeometry() const;

    /// The name of the screen to present on. If there is none of that name, one is chosen.
    const QString& screenName() const { return m_screenName; }
    void setScreenName(const QString& name) { m_screenName = name; }

signals:
    void presentingChanged(bool presenting);

private:
    void setPresenting(bool presenting);
    QScreen* projector() const;
    void fillScreenMenu();
    void placeWindows();
    void showTitle();

    WindowParts& m_parts;
    const Ui::PresentMenu& m_menu;
    TitleStrip& m_titleStrip;
    const LectureNavigator& m_navigator;
    Blackout* m_blackout;
    NotesWindow m_notes;
    FullScreen m_fullScreen;
    bool m_isPresenting = false;
    QString m_screenName;
};

} // namespace rlab
