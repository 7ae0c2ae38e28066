#pragma once

#include "session/session.h"
#include "ui/run_view/run_view.h"
#include "ui/widgets/notice.h"
#include "ui/window/appearance.h"
#include "ui/window/lesson_views.h"
#include "ui/window/transport_bar.h"

namespace rlab {

/// The objects that the controllers of one window share. MainWindow owns all of them except the session.
struct WindowParts {
    Session& session;
    QWidget& window;
    RunView& runView;
    TransportBar& transport;
    LessonViews& lessonViews;
    Appearance& appearance;
    Notice& notice;

    /// Returns the current lesson's player.
    Player& player() const { return session.lessons.current().player(); }
};

} // namespace rlab
