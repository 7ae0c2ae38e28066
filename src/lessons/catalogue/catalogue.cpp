#include "lessons/catalogue/catalogue.h"

#include "lessons/comparison/model/comparison_lesson.h"
#include "lessons/comparison/ui/comparison_controls.h"
#include "lessons/comparison/ui/comparison_stage.h"
#include "lessons/fractal/model/fractal_lesson.h"
#include "lessons/fractal/ui/fractal_controls.h"
#include "lessons/fractal/ui/fractal_stage.h"
#include "lessons/hanoi/model/tower_lesson.h"
#include "lessons/hanoi/ui/tower_controls.h"
#include "lessons/hanoi/ui/tower_stage.h"
#include "lessons/maze/model/maze_document.h"
#include "lessons/maze/model/maze_lesson.h"
#include "lessons/maze/ui/maze_controls.h"
#include "lessons/maze/ui/maze_stage.h"
#include "lessons/program/model/program_lesson.h"
#include "lessons/program/runner/program_document.h"
#include "lessons/program/ui/program_controls.h"
#include "lessons/program/ui/program_stage.h"

namespace rlab {
namespace {

/// `makeControls` gets the player, the document and the stage, each with its own type.
template <class StageType, class Document = LessonDocument, class MakeControls>
CatalogueEntry entry(std::shared_ptr<const Lesson> lesson, MakeControls makeControls)
{
    return {std::move(lesson), [] { return std::make_unique<StageType>(); },
            [](const LessonDocument::Context& context) { return std::make_unique<Document>(context); },
            [makeControls](OpenLesson& open) {
                auto stage = std::make_unique<StageType>();
                std::unique_ptr<LessonControls> controls =
                    makeControls(open.player(), dynamic_cast<Document&>(open.document()), *stage);
                controls->showCurrentRun();
                return LessonView{std::move(stage), std::move(controls)};
            }};
}

CatalogueEntry towerEntry(Puzzle puzzle)
{
    return entry<TowerStage>(std::make_shared<TowerLesson>(puzzle), [](Player& player, auto&, auto& stage) {
        return std::make_unique<TowerControls>(player, stage);
    });
}

} // namespace

const std::vector<CatalogueEntry>& catalogue()
{
    static const std::vector<CatalogueEntry> entries{
        towerEntry(Puzzle::Hanoi),
        towerEntry(Puzzle::Adjacent),
        entry<FractalStage>(
            std::make_shared<FractalLesson>(),
            [](Player& player, auto&, auto&) { return std::make_unique<FractalControls>(player); }),
        entry<MazeStage, MazeDocument>(std::make_shared<MazeLesson>(),
                                       [](Player& player, auto& document, auto& stage) {
                                           return std::make_unique<MazeControls>(player, document, stage);
                                       }),
        entry<ProgramStage, ProgramDocument>(std::make_shared<ProgramLesson>(),
                                             [](Player& player, auto& document, auto&) {
                                                 return std::make_unique<ProgramControls>(player, document);
                                             }),
    };
    return entries;
}

const CatalogueEntry& comparisonEntry()
{
    static const CatalogueEntry entry = [] {
        QList<const Lesson*> lessons;
        for (const CatalogueEntry& each : catalogue())
            lessons << each.lesson.get();
        const auto makeStage = [] { return std::make_unique<ComparisonStage>(stageFor); };
        return CatalogueEntry{
            std::make_shared<ComparisonLesson>(lessons), makeStage,
            [](const LessonDocument::Context& context) { return std::make_unique<LessonDocument>(context); },
            [makeStage](OpenLesson& open) {
                LessonView view{makeStage(), std::make_unique<ComparisonControls>(open.player())};
                view.controls->showCurrentRun();
                return view;
            }};
    }();
    return entry;
}

const ComparisonLesson& comparisonLesson()
{
    return *comparisonEntry().lesson->capability<ComparisonLesson>();
}

QList<OpenLesson::Definition> lessonDefinitions()
{
    QList<OpenLesson::Definition> definitions;
    for (const CatalogueEntry& entry : catalogue())
        definitions.append({entry.lesson.get(), entry.makeDocument});
    definitions.append({comparisonEntry().lesson.get(), comparisonEntry().makeDocument});
    return definitions;
}

const CatalogueEntry* findLesson(const QString& id)
{
    if (id == comparisonLesson().id())
        return &comparisonEntry();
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
    const Lesson* takesAnyText = nullptr;
    for (const CatalogueEntry& entry : catalogue()) {
        const auto* files = entry.lesson->capability<OpensFiles>();
        if (files && files->recognisesName(path))
            return *entry.lesson;
        if (files && !files->textOption().isEmpty())
            takesAnyText = entry.lesson.get();
    }
    Q_ASSERT(takesAnyText);
    return *takesAnyText;
}

} // namespace rlab
