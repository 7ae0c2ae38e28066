#pragma once

#include "lessons/program/program_drawing.h"
#include "lessons/program/trace_replay.h"
#include "trace/recorded_run.h"

#include <mutex>

namespace rlab {

/// A student's program, played from its trace.
class ProgramRun final : public RecordedRun {
public:
    /// Solves. Names in `hidden` that are no function's are passed over. Throws Refusal.
    static std::shared_ptr<const ProgramRun> of(const ProgramTrace& trace, ProgramDrawing drawing,
                                                const QStringList& hidden);

    /// For of() alone. `played` is `trace`, or for a source that does not compile, its errors as steps.
    ProgramRun(ProgramTrace trace, ProgramTrace played, Listing listing, ProgramDrawing drawing,
               TraceReplay replay);

    const ProgramTrace& trace() const { return m_trace; }
    ProgramTrace::Ending ending() const
    {
        return m_facts.isCutShort ? ProgramTrace::Ending::Steps : m_trace.ending;
    }
    const ProgramDrawing& drawing() const { return m_drawing; }

    // Calls are known by their index in the recording.
    const TracedFunction& functionOf(int call) const;
    const ProgramFacts::CallFacts& factsOf(int call) const { return m_facts.calls[call]; }
    QList<Variable> argumentsOf(int call) const;
    QString resultOf(int call) const;
    /// The locals that are set and in scope, and the parameters that have changed.
    QList<Variable> localsOf(int call, int step) const;
    QList<Variable> changedAt(int call, int step) const;
    /// It reached its closing brace, though it has a type to return.
    bool lacksResult(int call) const;
    /// How many of the first `calls` repeat an earlier one.
    int repeatsAmong(int calls) const;

    const Repeat& repeatOf(int call) const { return m_facts.repeatOfCall[call]; }
    int memoHits() const;
    /// By name, for the functions that were called.
    QMap<QString, int> callsOfEachFunction() const;
    /// Solves, the first time. The trace as a lecture holds it.
    const QString& storedTrace() const;
    int bytesPrintedBy(int step) const;
    /// The line of output that is the latest after `step`, as far as it has come.
    QString latestLineAt(int step) const;

    bool hasPicture() const override { return !m_drawing.isEmpty(); }
    QString remarkOnCalls() const override;
    QString failure() const override;
    QString warning() const override { return m_warning; }
    std::optional<Streams> streams() const override { return Streams{m_trace.output, m_trace.errors}; }
    QJsonObject outcome() const override;

private:
    SnapshotPtr makeSnapshot(const Recording::Cursor& cursor) const override;
    std::string_view outputLine(int step, std::string& buffer) const override;
    const ProgramFacts::Change* latestChange(int call, int slot, int step) const;
    QString valueAt(int offset) const;

    ProgramTrace m_trace;
    ProgramTrace m_played;
    ProgramDrawing m_drawing;
    ProgramFacts m_facts;
    QString m_warning;
    mutable std::once_flag m_storing;
    mutable QString m_storedTrace;
};

class ProgramSnapshot final : public RecordedSnapshot, public ShowsTowers {
public:
    ProgramSnapshot(const ProgramRun& run, const Recording::Cursor& cursor);

    const ProgramRun& programRun() const { return static_cast<const ProgramRun&>(*run()); }
    int stepNumber() const { return index().convert_to<int>(); }
    bool isIllegalMove() const { return step().isMove && done().moves == programRun().drawing().illegalMove; }

    /// Where the explorer is, if the program is drawn as a maze.
    const SnapshotPtr& walk() const { return m_walk; }
    // These two need the program to be drawn as towers.
    Towers towers() const override;
    std::optional<TowerMove> refusedMove() const override;

    Frame frame(int depth) const override;
    int resumeLineAt(int depth) const override;
    Caption caption() const override;
    std::optional<Counter> counterForMoves() const override;
    std::optional<QString> unfinishedLine() const override;
    QString stageInWords() const override;
    QJsonObject stageState() const override;

private:
    SnapshotPtr m_walk;
};

} // namespace rlab
