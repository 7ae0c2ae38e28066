#include "marking/fault_run.h"

#include "core/input_error.h"
#include "lessons/program/model/program_run.h"
#include "marking/scratch_copy.h"

using namespace Qt::StringLiterals;

namespace rlab {

std::optional<ProgramTrace> FaultRun::record(const Submission& submission, const Mark& mark,
                                             const Exercise& exercise, const std::stop_token& stop)
{
    // A program that never ends has shown that well before its time is up.
    constexpr int mostSeconds = 2;
    if (!mark.replay)
        return std::nullopt;
    try {
        const int seconds =
            mark.verdict == Verdict::Stopped ? std::min(exercise.seconds, mostSeconds) : exercise.seconds;
        std::optional<ProgramTrace> trace =
            ScratchCopy(submission, exercise).record(*mark.replay, seconds, stop);
        return trace && trace->hasRun() ? trace : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<FaultRun> FaultRun::of(const ProgramTrace& trace, const Mark& mark, const Exercise& exercise)
{
    const Mark::Replay replay = mark.replay.value_or(Mark::Replay());
    try {
        ProgramDrawing drawing = ProgramDrawing::of(trace, exercise.puzzle ? ProgramDrawing::Choice::Tree
                                                                           : ProgramDrawing::Choice::Automatic);
        if (ParsedMoves moves = ParsedMoves::in(trace.output, replay.wording, exercise.format);
            exercise.puzzle && !moves.moves.empty())
            drawing = ProgramDrawing::ofTowers(std::move(moves), *exercise.puzzle,
                                               mark.verdict == Verdict::OtherSize ? 0 : replay.trial.discs);
        const QString drawn =
            !exercise.puzzle ? u"auto"_s : (*exercise.puzzle == Puzzle::Hanoi ? u"hanoi"_s : u"adjacent"_s);
        const auto run = ProgramRun::of(trace, std::move(drawing), {});
        // The trace may end before the fault, and a missing line of output has no step.
        const bool isInRun = replay.fault.number <= run->total().*Position::measureOf(replay.fault.kind);
        return FaultRun{{{u"trace"_s, run->storedTrace()}, {u"draw"_s, drawn}},
                        run,
                        isInRun ? replay.fault.stepIn(*run) : run->total().steps};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace rlab
