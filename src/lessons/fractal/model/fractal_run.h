#pragma once

#include "lessons/fractal/model/fractal_solver.h"
#include "trace/computed/computed_run.h"

#include <QCoreApplication>

namespace rlab {

struct FractalSetup {
    FractalShape shape;
    double epsilon = 1;
    /// How often the correct listing halves the width.
    int halvings = 0;
};

class FractalRun final : public ComputedRun<FractalVars> {
    Q_DECLARE_TR_FUNCTIONS(FractalRun)

public:
    FractalRun(const FractalShape& shape, double epsilon);

    const FractalSetup& setup() const { return m_setup; }

    Growth growth() const override;

private:
    SnapshotPtr makeSnapshot(SolverState<FractalVars> state) const override;
    std::string_view outputLine(const FractalVars& vars, std::string& buffer) const override;

    FractalSetup m_setup;
};

/// How much of the line exists. The solver works from left to right, so two numbers are enough.
struct FractalProgress {
    /// Left of this fraction of the width, every piece is final.
    double frontier = 0;
    /// Of the spans that start at the frontier, those above this level have moved their midpoint.
    int levelsAtFrontier = 0;

    bool hasDisplaced(Span span) const
    {
        return span.start() < frontier || (span.start() == frontier && span.level < levelsAtFrontier);
    }
};

class FractalSnapshot : public StackSnapshot<FractalVars> {
public:
    /// `setup` must live as long as `run`.
    template <class RunType>
    FractalSnapshot(const RunType& run, SolverState<FractalVars> state, const FractalSetup& setup)
        : StackSnapshot(run, std::move(state)), m_setup(setup)
    {
    }

    const FractalSetup& setup() const { return m_setup; }
    FractalStatement fractalStatementAt(int depth) const
    {
        return static_cast<FractalStatement>(statementAt(depth).id());
    }
    FractalProgress progress() const;

    Frame frame(int depth) const override;
    Caption caption() const override;
    QString stageInWords() const override;
    QJsonObject stageState() const override;

private:
    const FractalSetup& m_setup;
};

QList<Variable> fractalArguments(const FractalVars& call, double epsilon);

/// Formats a height or width for the user: rounded, with the locale's decimal mark.
QString roundedReal(double value, int digits = 4);
/// Formats a height with enough digits to show a change of size `width`, so that neighbours never look alike.
QString heightAtScale(double height, double width);

} // namespace rlab
