#pragma once

#include "lessons/lesson.h"

namespace rlab {

class LessonControls;
class Stage;

/// A lesson together with the parts that show it.
struct CatalogueEntry {
    std::shared_ptr<const Lesson> lesson;
    std::function<std::unique_ptr<Stage>()> makeStage;
    std::function<std::unique_ptr<LessonControls>()> makeControls;
};

/// Every lesson, in the order of teaching. This is the only place that names them all.
const std::vector<CatalogueEntry>& catalogue();

/// Null if there is no such lesson.
const CatalogueEntry* findLesson(const QString& id);
const Lesson* lessonWithId(const QString& id);
std::unique_ptr<Stage> stageFor(const Lesson& lesson);
/// The lesson that opens a file named without a lesson; with no name, the one that takes pasted text.
const Lesson& lessonForFile(const QString& path = {});

} // namespace rlab
