#include "lessons/catalogue.h"

#include "lessons/fractal/fractal_controls.h"
#include "lessons/fractal/fractal_lesson.h"
#include "lessons/fractal/fractal_stage.h"
#include "lessons/hanoi/tower_controls.h"
#include "lessons/hanoi/tower_lesson.h"
#include "lessons/hanoi/tower_stage.h"
#include "lessons/maze/maze_controls.h"
#include "lessons/maze/maze_lesson.h"
#include "lessons/maze/maze_stage.h"
#include "lessons/program/program_controls.h"
#include "lessons/program/program_stage.h"

namespace rlab {
namespace {

template <class LessonType, class StageType, class ControlsType, class... Arguments>
CatalogueEntry entry(Arguments... arguments)
{
    const auto lesson = std::make_shared<const LessonType>(arguments...);
    return {lesson, [] { return std::make_unique<StageType>(); },
            [lesson] { return std::make_unique<ControlsType>(lesson->optionSpecs()); }};
}

} // namespace

const std::vector<CatalogueEntry>& catalogue()
{
    static const std::vector<CatalogueEntry> entries{
        entry<TowerLesson, TowerStage, TowerControls>(Puzzle::Hanoi),
        entry<TowerLesson, TowerStage, TowerControls>(Puzzle::Adjacent),
        entry<FractalLesson, FractalStage, FractalControls>(),
        entry<MazeLesson, MazeStage, MazeControls>(),
        entry<ProgramLesson, ProgramStage, ProgramControls>(),
    };
    return entries;
}

const CatalogueEntry* findLesson(const QString& id)
{
    const auto found =
        std::ranges::find(catalogue(), id, [](const CatalogueEntry& entry) { return entry.lesson->id(); });
    return found == catalogue().end() ? nullptr : &*found;
}

const Lesson* lessonWithId(const QString& id)
{
    const CatalogueEntry* found = findLesson(id);
    return found ? found->lesson.get() : nullptr;
}

std::unique_ptr<Stage> stageFor(const Lesson& lesson)
{
    return findLesson(lesson.id())->makeStage();
}

const Lesson& lessonForFile(const QString& path)
{
    auto found = std::ranges::find_if(
        catalogue(), [&path](const CatalogueEntry& entry) { return entry.lesson->opens(path); });
    if (found == catalogue().end())
        found = std::ranges::find_if(
            catalogue(), [](const CatalogueEntry& entry) { return !entry.lesson->textOption().isEmpty(); });
    return *found->lesson;
}

} // namespace rlab
