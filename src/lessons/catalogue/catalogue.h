#pragma once

#include "lessons/capabilities.h"
#include "session/open_lesson.h"
#include "ui/stage/lesson_controls.h"
#include "ui/stage/stage.h"

namespace rlab {

class ComparisonLesson;

/// The widgets of one open lesson in one window.
struct LessonView {
    std::unique_ptr<Stage> stage;
    /// The controls may refer to the stage, so they are destroyed first.
    std::unique_ptr<LessonControls> controls;
};

/// A lesson together with the parts that show it.
struct CatalogueEntry {
    std::shared_ptr<const Lesson> lesson;
    std::function<std::unique_ptr<Stage>()> makeStage;
    decltype(OpenLesson::Definition::makeDocument) makeDocument;
    std::function<LessonView(OpenLesson&)> makeView;
};

/// Every lesson, in the order of teaching. This is the only place that names them all.
const std::vector<CatalogueEntry>& catalogue();
/// Two runs side by side. It is opened from other runs, so it is not in the catalogue.
const CatalogueEntry& comparisonEntry();
const ComparisonLesson& comparisonLesson();

/// Returns the lessons in the form that the Session constructor takes.
QList<OpenLesson::Definition> lessonDefinitions();
/// Null if there is no such lesson.
const CatalogueEntry* findLesson(const QString& id);
const Lesson* lessonWithId(const QString& id);
std::unique_ptr<Stage> stageFor(const Lesson& lesson);
/// Returns the lesson that opens `path`, or for an empty path the one that takes pasted text. The lesson has
/// the capability OpensFiles.
const Lesson& lessonForFile(const QString& path = {});

} // namespace rlab
