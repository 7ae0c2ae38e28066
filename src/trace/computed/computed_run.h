#pragma once

#include "trace/computed/output_tracer.h"
#include "trace/computed/stack_snapshot.h"
#include "trace/computed/state_tracer.h"
#include "trace/run.h"

#include <QSet>

#include <string>

namespace rlab {

/// A run that stores no trace. Each query runs the solver again and skips every call that ends before the
/// wanted step, so it costs O(depth).
///
/// This holds for a recursion in which all calls at one depth have the same size.
template <class Vars>
class ComputedRun : public Run, public CallFinder {
public:
    using Solver = std::function<void(Tracer<Vars>&)>;

    ComputedRun(Listing listing, Solver solver) : m_listing(std::move(listing)), m_solver(std::move(solver))
    {
        measure();
    }

    const Listing& listing() const override { return m_listing; }
    const Counts& total() const override { return sizeAt(1); }
    int maxDepth() const override { return static_cast<int>(m_sizes.size()); }
    bool reachesLine(int line) const override { return m_linesReached.contains(line); }
    const Counts& sizeAt(int depth) const { return m_sizes[depth - 1]; }

    Call callAt(int depth, const Counts& before) const override
    {
        return {depth, maxDepth() - depth + 1, before, sizeAt(depth)};
    }

    Count callsAtDepth(int depth) const override
    {
        Count calls = 1;
        for (int outer = 1; outer < depth; ++outer)
            calls *= (sizeAt(outer).calls - 1) / sizeAt(outer + 1).calls;
        return calls;
    }

    SnapshotPtr snapshot(const Count& step) const override
    {
        SolverState<Vars> state = seek(&Counts::steps, step);
        state.step = completed(state.step);
        return makeSnapshot(std::move(state));
    }

    Count stepOf(Measure measure, const Count& count) const override { return seek(measure, count).done.steps; }

    std::optional<Count> findStep(const Count& after, const StepTest& test) const override
    {
        std::optional<Count> found;
        const Count first = after + 1;
        walk(skipShortOf(&Counts::steps, first), [&](const SolverState<Vars>& state) {
            if (state.done.steps >= first && test(completed(state.step)))
                found = state.done.steps;
            return !found;
        });
        return found;
    }

    DepthRange levelsBetween(const Count& first, const Count& last) const override
    {
        DepthRange range{maxDepth(), 0};
        const auto skipOutsideOrWithin = [&](const SolverState<Vars>& state) -> const Counts* {
            const Counts& size = sizeOfNextCall(state);
            const Count end = state.done.steps + size.steps;
            if (end < first)
                return &size;
            if (state.done.steps < first || end >= last)
                return nullptr;
            range.most = maxDepth();
            return &size;
        };
        walk(skipOutsideOrWithin, [&](const SolverState<Vars>& state) {
            if (state.done.steps >= first)
                range = {std::min(range.least, state.step.level), std::max(range.most, state.step.level)};
            return state.done.steps < last;
        });
        return range;
    }

    void print(const Count& skipped, const LineSink& sink) const override
    {
        std::string buffer;
        const auto printLine = [&](const Vars& vars) { return sink(outputLine(vars, buffer)); };
        OutputTracer<Vars, decltype(printLine)> printer(m_sizes, skipped, printLine);
        m_solver(printer);
    }

protected:
    void solve(Tracer<Vars>& tracer) const { m_solver(tracer); }
    virtual SnapshotPtr makeSnapshot(SolverState<Vars> state) const = 0;
    /// What a printing line prints, given the variables it left. The result may lie in `buffer`.
    virtual std::string_view outputLine(const Vars& vars, std::string& buffer) const = 0;

private:
    template <class Skip, class Visit>
    SolverState<Vars> walk(Skip skip, Visit visit) const
    {
        SolverState<Vars> state;
        state.stack.reserve(m_sizes.size());
        StateTracer<Vars, Skip, Visit> stateTracer(m_listing, state, skip, visit);
        m_solver(stateTracer);
        return state;
    }

    /// Enters the first call at each depth, and assumes that the others have the same size.
    void measure()
    {
        const auto skipMeasured = [this](const SolverState<Vars>& state) {
            return state.stack.size() < m_sizes.size() ? &sizeOfNextCall(state) : nullptr;
        };
        walk(skipMeasured, [this](const SolverState<Vars>& state) {
            m_linesReached.insert(state.step.line);
            if (state.step.kind == StepKind::Call)
                m_sizes.emplace_back();
            else if (state.step.kind == StepKind::Return)
                m_sizes[state.step.level - 1] = state.done - state.stack.back().before;
            return true;
        });
    }

    SolverState<Vars> seek(Measure measure, const Count& count) const
    {
        if (count == 0)
            return {};
        return walk(skipShortOf(measure, count),
                    [&](const SolverState<Vars>& state) { return state.done.*measure < count; });
    }

    auto skipShortOf(Measure measure, const Count& count) const
    {
        return [this, measure, &count](const SolverState<Vars>& state) {
            const Counts& size = sizeOfNextCall(state);
            return state.done.*measure + size.*measure < count ? &size : nullptr;
        };
    }

    const Counts& sizeOfNextCall(const SolverState<Vars>& state) const { return m_sizes[state.stack.size()]; }

    Step completed(Step step) const
    {
        step.beginsBaseCase = step.kind == StepKind::Call && step.level == maxDepth();
        return step;
    }

    Listing m_listing;
    Solver m_solver;
    std::vector<Counts> m_sizes;
    QSet<int> m_linesReached;
};

} // namespace rlab
