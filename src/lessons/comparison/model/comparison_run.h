#pragma once

#include "lessons/open_run.h"
#include "trace/run_difference.h"
#include "trace/tree/call_tree.h"

#include <array>

namespace rlab {

/// Two runs that step together. Step K has each at its K-th call or move, or at its end if it has fewer. One
/// more step brings both to their ends.
class ComparisonRun final : public Run {
    Q_DECLARE_TR_FUNCTIONS(ComparisonRun)

public:
    struct Side {
        OpenRun source;
        QString title;

        const Run& run() const { return *source.run; }
        /// Without main.
        ComparedCalls calls() const { return {run(), run().depthOfRecursion() - 1}; }
    };
    using Sides = std::array<Side, 2>;

    struct Difference {
        /// Nothing if none was found.
        std::optional<Count> step;
        QString sentence;
    };

    ComparisonRun(Sides sides, bool isByMove);

    const Sides& sides() const { return m_sides; }
    /// A side's calls or moves, whichever the two step by.
    Count countOf(const Side& side) const
    {
        return m_isByMove ? side.run().total().moves : side.calls().total();
    }
    /// May block.
    SnapshotPtr sideAt(const Side& side, const Count& step) const;
    /// In calls, in moves or in output. May block.
    Difference firstDifference(const std::stop_token& stop) const;

    bool isComparison() const override { return true; }
    bool hasMoves() const override { return m_isByMove; }
    bool isBrokenOnPurpose() const override;
    const Listing& listing() const override { return m_listing; }
    const Counts& total() const override { return m_total; }
    int maxDepth() const override { return 0; }
    Count callsAtDepth(int /*depth*/) const override { return 0; }
    bool reachesLine(int /*line*/) const override { return false; }
    Growth growth() const override;
    QStringList remarks() const override;
    qint64 estimatedBytes() const override;

    SnapshotPtr snapshot(const Count& step) const override;
    Count stepOf(Measure measure, const Count& count) const override;
    std::optional<Count> findStep(const Count& after, const StepTest& test) const override;
    DepthRange levelsBetween(const Count& /*first*/, const Count& /*last*/) const override { return {1, 1}; }
    /// The two outputs, with a tab between them.
    void print(const Count& skipped, const LineSink& sink) const override;

private:
    Step stepAt(const Count& step) const;
    /// The first step by which a side has printed that line, or else the last step.
    Count stepOfLine(const Side& side, const Count& line) const;
    Difference differenceInSteps(const Count& limit, const std::stop_token& stop) const;
    Difference differenceInOutput(const Count& limit, const std::stop_token& stop) const;

    Sides m_sides;
    bool m_isByMove;
    Counts m_total;
    Listing m_listing;
};

} // namespace rlab
