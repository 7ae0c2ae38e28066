#include "core/input_error.h"
#include "lecture/lecture_file.h"
#include "lessons/comparison/model/comparison_lesson.h"
#include "lessons/fractal/model/fractal_lesson.h"
#include "lessons/hanoi/model/tower_lesson.h"
#include "lessons/maze/model/maze_lesson.h"
#include "lessons/program/model/program_lesson.h"

using namespace rlab;

namespace {

const Lesson* lessonWithoutStage(const QString& id)
{
    static const TowerLesson hanoi(Puzzle::Hanoi);
    static const TowerLesson adjacent(Puzzle::Adjacent);
    static const FractalLesson fractal;
    static const MazeLesson maze;
    static const ProgramLesson program;
    static const ComparisonLesson comparison({&hanoi, &adjacent, &fractal, &maze, &program});
    const QList<const Lesson*> all{&hanoi, &adjacent, &fractal, &maze, &program, &comparison};
    return all.value(std::ranges::find(all, id, &Lesson::id) - all.begin());
}

} // namespace

/// Any bytes are either refused, or are a lecture whose stops can be shown and that reads back the same.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        const Lecture lecture = decodeLecture(
            {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)}, lessonWithoutStage);
        if (lectureFromJson(lectureAsJson(lecture), lessonWithoutStage) != lecture)
            qFatal("This lecture does not read back the same.");
        RunCache runs;
        forEachSpan(lecture, runs, {},
                    [](int, const StopSpan& span) { span.run->snapshot(span.last)->caption(); });
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
