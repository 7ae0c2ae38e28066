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
    /// For people, so it may be rounded.
    QString value;
    /// In full, where `value` is rounded.
    QString exact{};
    /// An argument that is the same in every call of its function, and so is the first to be left out.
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
        /// This one answers at once, where the earlier one had to go deeper.
        MemoHit,
    };

    Kind kind = Kind::None;
    /// Its number, from 1.
    int call = 0;

    bool operator==(const Repeat&) const = default;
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
    Repeat repeat;

    bool operator==(const Frame&) const = default;

    /// "hanoi(A, B, C, 3)"
    QString signature() const;
    /// As signature(), with about `room` characters between the brackets. Arguments that never change give way
    /// to "…" first, and then the longest.
    QString shortSignature(int room) const;
    /// Short enough for a sentence.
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
    /// Stands in for a reason that gives a total away, while totals are hidden.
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
    /// Includes this step.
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
    /// The same as frame(depth).line, without the cost of the words.
    virtual int lineAt(int depth) const = 0;
    /// A return always leads back to the line that made the call. This is the line that the call at `depth`
    /// starts after finishing that one; or that same line, if the line makes another call or returns.
    virtual int resumeLineAt(int depth) const;

    virtual Caption caption() const = 0;
    /// Whether the run itself keeps this from the audience here, whatever the user has chosen.
    bool alwaysHides(HiddenElement element) const;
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
    Counts m_done;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace rlab
