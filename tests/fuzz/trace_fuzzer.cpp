#include "core/input_error.h"
#include "lessons/program/model/program_drawing.h"
#include "lessons/program/model/program_lesson.h"
#include "lessons/program/model/program_run.h"
#include "lessons/program/runner/size_source.h"

using namespace Qt::StringLiterals;
using namespace rlab;

/// The bytes are a trace before it is compressed. It is either refused, or any step of it can be read.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        const ProgramTrace trace = ProgramTrace::decode(qCompress(data, static_cast<qsizetype>(size), 0));
        const QString drawn = ProgramDrawing::choiceNames()[static_cast<qsizetype>(size % 7)];
        const auto run = ProgramLesson::play(trace, {{u"draw"_s, drawn}, {u"hide"_s, u"ask"_s}});
        run->outcome();
        run->growth();
        if (const auto* program = dynamic_cast<const ProgramRun*>(run.get()))
            SizeSource::allIn(*program);
        // Some fifty steps are read, and which ones depends on the size.
        const Count stride = run->total().steps / 50 + 1;
        for (Count step = size % stride; step <= run->total().steps; step += stride) {
            const SnapshotPtr snapshot = run->snapshot(step);
            snapshot->caption();
            snapshot->stageState();
            snapshot->unfinishedLine();
            snapshot->stageInWords();
            snapshot->valuesAsJson(snapshot->step().level);
            if (const int level = snapshot->step().level; level > 0)
                snapshot->fullFrame(level);
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
