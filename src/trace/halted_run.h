#pragma once

#include "trace/recorded_run.h"
#include "trace/trail_snapshot.h"

namespace rlab {

/// The short run of a broken solver, which may never end by itself. Every step is kept whole.
template <class Vars>
class HaltedRun : public RecordedRun, public CallFinder {
public:
    using Trails = std::vector<Trail<Vars>>;

    /// Runs `solver(tracer)` until it ends, or up to a step of which `goesOn(trail)` says no.
    template <class Solver, class Judge>
    static Trails follow(Solver solver, Judge goesOn)
    {
        Trails trails(1);
        Trail<Vars> trail;
        const auto skipNothing = [](const Trail<Vars>&) -> const Tally* { return nullptr; };
        const auto keep = [&](const Trail<Vars>& now) { return goesOn(trails.emplace_back(now)); };
        Walker<Vars, decltype(skipNothing), decltype(keep)> walker(trail, skipNothing, keep);
        solver(walker);
        return trails;
    }

    HaltedRun(Listing listing, Trails trails)
        : RecordedRun(std::move(listing), record(trails), [](Recording::Note line) { return int{line}; }),
          m_trails(std::move(trails))
    {
    }

    bool asksWhatGoesWrong() const override { return true; }

    Call callAt(int /*depth*/, const Tally& before) const override
    {
        return recording().describe(before.calls.convert_to<int>());
    }

protected:
    Trail<Vars> trailAt(const Recording::Cursor& cursor) const
    {
        return {stepAt(cursor), cursor.tally(), m_trails[cursor.steps].stack};
    }

    const Vars& varsOfStep(int step) const { return m_trails[step].stack.back().vars; }

private:
    static Recording record(const Trails& trails)
    {
        Recording recording;
        for (const Trail<Vars>& trail : trails) {
            const auto line = static_cast<Recording::Note>(trail.step.line);
            if (trail.step.kind == StepKind::Call)
                recording.beginCall(line);
            else if (trail.step.kind == StepKind::Line)
                recording.runLine(line, {trail.step.isMove, trail.step.prints});
            else if (trail.step.kind == StepKind::Return)
                recording.endCall(line);
        }
        recording.finish();
        return recording;
    }

    Trails m_trails;
};

} // namespace rlab
