#pragma once

#include "lessons/program/model/data/data_plan.h"
#include "lessons/program/model/program_drawing.h"
#include "lessons/program/model/traced_run.h"
#include "tracing/replay/trace_replay.h"

#include "lessons/program/model/measured_growth.h"
#include <QCoreApplication>

namespace rlab {

/// A student's program that has run, played from its trace.
class ProgramRun final : public TracedRun {
    Q_DECLARE_TR_FUNCTIONS(ProgramRun)

public:
    /// Names in `hidden` that match no function are ignored. Throws InputError. May block.
    static std::shared_ptr<const ProgramRun> of(const ProgramTrace& trace, ProgramDrawing drawing,
                                                const QStringList& hidden, const VariableForms& forms = {},
                                                MeasuredGrowth measured = {});

    /// Only of() should call this.
    ProgramRun(const ProgramTrace& trace, Listing listing, ProgramDrawing drawing, TraceReplay replay);

    ProgramTrace::Ending ending() const
    {
        return m_facts.isCutShort ? ProgramTrace::Ending::Steps : trace().ending;
    }
    const ProgramDrawing& drawing() const { return m_drawing; }
    /// Null unless the stage shows the program's data.
    const DataPlan* dataPlan() const { return m_dataPlan.get(); }
    const ProgramFacts& facts() const { return m_facts; }
    const DataHistory& history() const { return m_history; }
    /// Whether the stage shows what a turtle draws.
    bool showsStrokes() const { return m_showsStrokes; }
    /// The exception that has ended it, as its language reports it. Empty if there is none.
    QString uncaughtException() const;
    Moment momentOf(int step) const { return m_facts.moments[step]; }
    /// The step that the record at `moment` belongs to.
    int stepOfRecord(Moment moment) const;

    // Calls are identified by their index in the recording.
    const TracedFunction& functionOf(int call) const;
    const ProgramFacts::CallFacts& factsOf(int call) const { return m_facts.calls[call]; }
    /// The name for cards and captions. A Java method has its class only where that tells it from another.
    const QString& shownNameOf(int call) const { return m_shownNames[factsOf(call).function]; }
    QList<Variable> argumentsOf(int call) const;
    QString resultOf(int call) const;
    /// Whether the call reached its closing brace although its function must return a value.
    bool lacksResult(int call) const;
    /// How many of the first `calls` repeat an earlier one.
    int repeatsAmong(int calls) const;

    const Repeat& repeatOf(int call) const { return m_facts.repeatOfCall[call]; }
    int memoHits() const;
    /// Maps the name of each function that was called to its number of calls.
    QMap<QString, int> callsOfEachFunction() const;
    int bytesPrintedBy(int step) const;
    /// Returns the latest line of output after `step`, which may be incomplete.
    QString latestLineAt(int step) const;

    bool hasPicture() const override { return !m_drawing.isEmpty() || m_dataPlan || m_showsStrokes; }
    bool hasMoves() const override { return m_dataPlan ? m_dataPlan->changesDataInRecursion() : hasPicture(); }
    int depthOfRecursion() const override;
    Growth growth() const override;
    bool isHelperCall(const Count& number) const override;
    QStringList remarks() const override;
    qint64 estimatedBytes() const override { return TracedRun::estimatedBytes() + 3 * trace().records.size(); }
    QString remarkOnCalls() const override;
    QString failure() const override;
    QString warning() const override { return m_warning; }
    std::optional<Streams> streams() const override { return Streams{trace().output, trace().errors}; }
    QJsonObject outcome() const override;

private:
    SnapshotPtr makeSnapshot(const Recording::Cursor& cursor) const override;
    std::string_view outputLine(int step, std::string& buffer) const override;
    std::string_view printedLine(int step) const;
    void findWarning();

    ProgramDrawing m_drawing;
    ProgramFacts m_facts;
    DataHistory m_history;
    bool m_showsStrokes = false;
    std::unique_ptr<const DataPlan> m_dataPlan;
    MeasuredGrowth m_measured;
    QString m_warning;
    QStringList m_shownNames;
};

} // namespace rlab
