#pragma once

#include "lessons/catalogue/catalogue.h"
#include "session/open_lessons.h"

#include <map>

class QActionGroup;
class QMenu;

namespace rlab {

class LessonBar;
class Notice;

/// Owns the stage and the controls of every lesson in one window. It also opens runs, and shows the prompts and
/// messages that this needs.
class LessonViews : public QObject {
    Q_OBJECT

public:
    LessonViews(OpenLessons& lessons, LessonBar& bar, QMenu& menu, Notice& notice);

    const LessonView& of(const Lesson& lesson) const { return m_views.at(&lesson); }
    const LessonView& current() const { return of(m_lessons.current().lesson()); }
    bool isIdle() const { return !m_attempt; }

    /// First asks the user about any unsaved work in that lesson.
    void open(const Lesson& lesson, const Options& options, const Position& position);
    /// The same, for a run that has been made already.
    void open(const Lesson& lesson, const Options& options, const RunPtr& run, const Count& step);
    /// The same, for a file or a text that the lesson may not recognise. Switches to the lesson only if it
    /// does; otherwise shows `wrongKindMessage`.
    void tryToOpen(const Lesson& lesson, const Options& options, const QString& wrongKindMessage);

signals:
    /// Another run is about to be opened.
    void opening();
    void fileRequested();
    void editorRequested();
    void growthToggled();
    void toolCaptionChanged();

private:
    /// A tryToOpen() that is under way.
    struct Attempt {
        OpenLesson* lesson;
        QString wrongKindMessage;
    };

    void add(OpenLesson& lesson);
    void connectMessages(OpenLesson& lesson, const LessonControls& controls);
    void showCurrent();
    void showFailure(OpenLesson& lesson, const InputError& error);
    void finishAttempt(OpenLesson& lesson);
    void dismissOldMessage();
    void showLoading();

    OpenLessons& m_lessons;
    LessonBar& m_bar;
    QMenu& m_menu;
    Notice& m_notice;
    QActionGroup* m_tabActions;
    std::map<const Lesson*, LessonView> m_views;
    QList<QAction*> m_currentActions;
    std::optional<Attempt> m_attempt;
    std::weak_ptr<const Run> m_lastRun;
};

} // namespace rlab
