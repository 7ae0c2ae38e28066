#pragma once

#include "trace/step.h"

#include <QJsonObject>
#include <QList>

#include <memory>
#include <optional>

namespace rlab {

class Run;

struct Variable {
    QString name;
    /// For people, so it may be rounded.
    QString value;
    /// In full, where `value` is rounded.
    QString exact{};

    bool operator==(const Variable&) const = default;
};

/// One call on the stack, in words.
struct Frame {
    QString function;
    QList<Variable> arguments;
    QList<Variable> locals;
    /// Short enough for a node of the call tree.
    QString label;
    /// Follows the call's signature: "promises to bring discs 1–2 from A to B".
    QString promise;
    /// The line that ran last, which for an outer call is the one it waits at.
    int line = 0;
    /// The values that line worked with.
    QString lineValues;
    /// Set at the call's return step, unless the function returns nothing.
    QString result;
    /// The number of an earlier call with the same arguments, or 0.
    int repeatsCall = 0;

    bool operator==(const Frame&) const = default;

    /// "hanoi(A, B, C, 3)"
    QString signature() const;
    /// As signature(), for use in a sentence: arguments that would crowd it are left out.
    QString briefSignature() const;
    /// Tells the call from others: its signature, with its label where it has no arguments.
    QString name() const;
    /// "hanoi(src=A, mid=B, dst=C, n=3)"
    QString namedSignature() const;
    /// "found=false, direction=1"
    QString namedLocals() const;
};

/// What just happened, and why.
struct Caption {
    QString headline;
    QString reason;
    /// Something has gone wrong in the run.
    bool isAlarm = false;

    bool operator==(const Caption&) const = default;
};

/// The state of a run just after one step. It never changes, so any thread may read it, and
/// reading it never runs the solver.
class Snapshot {
public:
    Snapshot(std::shared_ptr<const Run> run, const Step& step, Tally done);
    virtual ~Snapshot() = default;
    Q_DISABLE_COPY_MOVE(Snapshot)

    const std::shared_ptr<const Run>& run() const { return m_run; }
    const Step& step() const { return m_step; }
    /// Includes this step.
    const Tally& done() const { return m_done; }
    const Count& index() const { return m_done.steps; }
    bool atEnd() const;

    /// `depth` runs from 1 to step().level, so a call that has just returned can still be read.
    virtual Call call(int depth) const = 0;
    virtual Frame frame(int depth) const = 0;
    /// The same as frame(depth).line, without the cost of the words.
    virtual int lineAt(int depth) const = 0;
    /// Where the call at `depth` goes on once the call that it waits for has returned.
    virtual int resumeLineAt(int depth) const;

    virtual Caption caption() const = 0;
    struct Counter {
        QString name;
        Count soFar;
        Count total;
    };
    /// What a run with no moves counts in their place.
    virtual std::optional<Counter> counterForMoves() const { return std::nullopt; }
    /// Where a line of output may be printed in pieces, the latest line as far as it has come.
    virtual std::optional<QString> unfinishedLine() const { return std::nullopt; }
    /// What the stage shows, for those who cannot see it.
    virtual QString stageInWords() const = 0;
    /// The lesson's own fields in the answer of the `state` command.
    virtual QJsonObject stageState() const = 0;

private:
    std::shared_ptr<const Run> m_run;
    Step m_step;
    Tally m_done;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace rlab
