#pragma once

#include "trace/printer.h"
#include "trace/run.h"
#include "trace/trail_snapshot.h"
#include "trace/walker.h"

#include <QSet>

#include <string>

namespace rlab {

/// A run that stores no trace. Each question runs the solver afresh and passes over every call
/// that ends before the answer, so it costs O(depth).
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
    const Tally& total() const override { return sizeAt(1); }
    int maxDepth() const override { return static_cast<int>(m_sizes.size()); }
    bool reachesLine(int line) const override { return m_linesReached.contains(line); }
    const Tally& sizeAt(int depth) const { return m_sizes[depth - 1]; }

    Call callAt(int depth, const Tally& before) const override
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
        Trail<Vars> trail = seek(&Tally::steps, step);
        trail.step = completed(trail.step);
        return makeSnapshot(std::move(trail));
    }

    Count stepOf(Measure measure, const Count& count) const override { return seek(measure, count).done.steps; }

    std::optional<Count> findStep(const Count& after, const StepTest& test) const override
    {
        std::optional<Count> found;
        const Count first = after + 1;
        walk(skipShortOf(&Tally::steps, first), [&](const Trail<Vars>& trail) {
            if (trail.done.steps >= first && test(completed(trail.step)))
                found = trail.done.steps;
            return !found;
        });
        return found;
    }

    DepthRange levelsBetween(const Count& first, const Count& last) const override
    {
        DepthRange range{maxDepth(), 0};
        const auto skipOutsideOrWithin = [&](const Trail<Vars>& trail) -> const Tally* {
            const Tally& size = sizeOfNextCall(trail);
            const Count end = trail.done.steps + size.steps;
            if (end < first)
                return &size;
            if (trail.done.steps < first || end >= last)
                return nullptr;
            range.most = maxDepth();
            return &size;
        };
        walk(skipOutsideOrWithin, [&](const Trail<Vars>& trail) {
            if (trail.done.steps >= first)
                range = {std::min(range.least, trail.step.level), std::max(range.most, trail.step.level)};
            return trail.done.steps < last;
        });
        return range;
    }

    void print(const Count& skipped, const LineSink& sink) const override
    {
        std::string text;
        const auto printLine = [&](const Vars& vars) {
            writeOutputLine(vars, text);
            return sink(text);
        };
        Printer<Vars, decltype(printLine)> printer(m_sizes, skipped, printLine);
        m_solver(printer);
    }

protected:
    virtual SnapshotPtr makeSnapshot(Trail<Vars> trail) const = 0;
    /// Replaces `text` with what a printing line prints, given the variables it left.
    virtual void writeOutputLine(const Vars& vars, std::string& text) const = 0;

private:
    template <class Skip, class Visit>
    Trail<Vars> walk(Skip skip, Visit visit) const
    {
        Trail<Vars> trail;
        trail.stack.reserve(m_sizes.size());
        Walker<Vars, Skip, Visit> walker(trail, skip, visit);
        m_solver(walker);
        return trail;
    }

    /// Enters the first call at each depth, and trusts the others to be of the same size.
    void measure()
    {
        const auto skipMeasured = [this](const Trail<Vars>& trail) {
            return trail.stack.size() < m_sizes.size() ? &sizeOfNextCall(trail) : nullptr;
        };
        walk(skipMeasured, [this](const Trail<Vars>& trail) {
            m_linesReached.insert(trail.step.line);
            if (trail.step.kind == StepKind::Call)
                m_sizes.emplace_back();
            else if (trail.step.kind == StepKind::Return)
                m_sizes[trail.step.level - 1] = trail.done - trail.stack.back().before;
            return true;
        });
    }

    Trail<Vars> seek(Measure measure, const Count& count) const
    {
        if (count == 0)
            return {};
        return walk(skipShortOf(measure, count),
                    [&](const Trail<Vars>& trail) { return trail.done.*measure < count; });
    }

    auto skipShortOf(Measure measure, const Count& count) const
    {
        return [this, measure, &count](const Trail<Vars>& trail) {
            const Tally& size = sizeOfNextCall(trail);
            return trail.done.*measure + size.*measure < count ? &size : nullptr;
        };
    }

    const Tally& sizeOfNextCall(const Trail<Vars>& trail) const { return m_sizes[trail.stack.size()]; }

    Step completed(Step step) const
    {
        step.beginsBaseCase = step.kind == StepKind::Call && step.level == maxDepth();
        return step;
    }

    Listing m_listing;
    Solver m_solver;
    std::vector<Tally> m_sizes;
    QSet<int> m_linesReached;
};

} // namespace rlab
