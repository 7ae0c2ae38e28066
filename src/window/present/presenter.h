#pragma once

#include "window/present/full_screen.h"
#include "window/present/notes_window.h"

#include <QPointer>

class QScreen;

namespace rlab {

class Blackout;
struct WindowParts;

/// Takes the window to the full screen and back. The lesson and its place are never touched.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(WindowParts& parts, const LectureTour& tour);

    bool isPresenting() const { return m_isPresenting; }
    bool isSettled() const { return m_fullScreen.isSettled(); }
    void enter();
    void leave();
    /// As QWidget::saveGeometry() gives it, of the window when it is not presenting.
    QByteArray windowGeometry() const;

    /// The name of the screen to present on. If there is none of that name, one is chosen.
    const QString& screenName() const { return m_screenName; }
    void setScreenName(const QString& name) { m_screenName = name; }

signals:
    void presentingChanged(bool presenting);

private:
    void setPresenting(bool presenting);
    QScreen* projector() const;
    void offerScreens();
    void placeWindows();
    void showTitle();

    WindowParts& m_parts;
    const LectureTour& m_tour;
    Blackout* m_blackout;
    NotesWindow m_notes;
    FullScreen m_fullScreen;
    bool m_isPresenting = false;
    QString m_screenName;
};

} // namespace rlab
