#pragma once

#include "trace/step.h"
#include "trace/view.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QList>

#include <memory>
#include <optional>

namespace rlab {

class Run;

struct Variable {
    QString name;
    /// The text for the user, which may be rounded.
    QString value;
    /// The full value, if `value` is rounded.
    QString exact{};
    /// True for an argument that is the same in every call of its function. It is the first to be left out.
    bool neverChanges = false;

    bool operator==(const Variable&) const = default;
};

/// An earlier call that had the same arguments and gave the same result.
struct Repeat {
    enum class Kind {
        None,
        /// The recursion below it is done all over again.
        Wasted,
        /// Neither call goes any deeper.
        BaseCase,
        /// This call returns at once, whereas the earlier one had to go deeper.
        MemoHit,
    };

    Kind kind = Kind::None;
    /// The number of the earlier call, from 1.
    int call = 0;

    bool operator==(const Repeat&) const = default;
};

/// One call on the stack, in words.
struct Frame {
    QString function;
    QList<Variable> arguments;
    QList<Variable> locals;
    /// A name that is short enough for a node of the call tree.
    QString label;
    /// Follows the call's signature: "promises to bring discs 1–2 from A to B".
    QString promise;
    /// The line that ran last, which for an outer call is the one it waits at.
    int line = 0;
    /// The values that line worked with.
    QString lineValues;
    /// Set at the call's return step, unless the function returns nothing.
    QString result;
    Repeat repeat;

    bool operator==(const Frame&) const = default;

    /// "hanoi(A, B, C, 3)"
    QString signature() const;
    /// Like signature(), with about `room` characters between the brackets. Arguments that never change are
    /// shortened to "…" first, and then the longest ones.
    QString shortSignature(int room) const;
    /// A signature that is short enough for a sentence.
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
    bool isProblem = false;
    /// Replaces `reason` while totals are hidden, if `reason` reveals a total.
    QString reasonWithoutTotals{};

    bool operator==(const Caption&) const = default;
};

/// The state of a run just after one step. It never changes, so any thread may read it, and
/// reading it never runs the solver.
class Snapshot {
    Q_DECLARE_TR_FUNCTIONS(Snapshot)

public:
    Snapshot(std::shared_ptr<const Run> run, const Step& step, Counts done);
    virtual ~Snapshot() = default;
    Q_DISABLE_COPY_MOVE(Snapshot)

    const std::shared_ptr<const Run>& run() const { return m_run; }
    const Step& step() const { return m_step; }
    /// The counts up to and including this step.
    const Counts& done() const { return m_done; }
    const Count& index() const { return m_done.steps; }
    bool atEnd() const;
    /// For a lesson's own stage, questions and controls. Throws std::bad_cast for a snapshot of another kind.
    template <class Kind>
    const Kind& as() const
    {
        return dynamic_cast<const Kind&>(*this);
    }

    /// `depth` runs from 1 to step().level, so a call that has just returned can still be read.
    virtual Call call(int depth) const = 0;
    virtual Frame frame(int depth) const = 0;
    /// The same, with long values in full.
    virtual Frame fullFrame(int depth) const { return frame(depth); }
    /// A JSON object of the call's variables, or for depth 0 of the globals. Empty if the run has no such
    /// values.
    virtual QByteArray valuesAsJson(int /*depth*/) const { return {}; }
    /// The same as frame(depth).line, without the cost of building the frame's text.
    virtual int lineAt(int depth) const = 0;
    /// A return always leads back to the line that made the call. This is the line that the call at `depth`
    /// starts after finishing that one; or that same line, if the line makes another call or returns.
    virtual int resumeLineAt(int depth) const;

    virtual Caption caption() const = 0;
    /// Whether the run hides `element` at this step, whatever the user has chosen.
    bool alwaysHides(HiddenElement element) const;
    struct Counter {
        QString name;
        Count soFar = 0;
        Count total = 0;
    };
    /// What a run with no moves counts in their place.
    virtual std::optional<Counter> counterForMoves() const { return std::nullopt; }
    /// The part of the latest output line printed so far, for runs that may print a line in pieces.
    virtual std::optional<QString> unfinishedLine() const { return std::nullopt; }
    /// What the stage shows, for those who cannot see it.
    virtual QString stageInWords() const = 0;
    /// The lesson's own fields in the output of the `state` command.
    virtual QJsonObject stageState() const = 0;

private:
    std::shared_ptr<const Run> m_run;
    Step m_step;
    Counts m_done;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace rlab
