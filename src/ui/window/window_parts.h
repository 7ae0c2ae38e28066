#pragma once

#include "session/session.h"
#include "ui/run_view/run_view.h"
#include "ui/widgets/notice.h"
#include "ui/window/appearance.h"
#include "ui/window/lesson_views.h"
#include "ui/window/transport_bar.h"

namespace rlab {

/// What the controllers of one window work with. MainWindow owns all of it but the session.
struct WindowParts {
    Session& session;
    QWidget& window;
    RunView& runView;
    TransportBar& transport;
    LessonViews& lessonViews;
    Appearance& appearance;
    Notice& notice;

    /// Of the current lesson.
    Player& player() const { return session.lessons.current().player(); }
};

} // namespace rlab
