#pragma once

#include "trace/depth_profile.h"
#include "trace/growth.h"
#include "trace/listing.h"
#include "trace/snapshot.h"

#include <functional>
#include <mutex>
#include <string_view>

namespace rlab {

/// One execution of a lesson: a timeline of steps 0 to total().steps, with random access.
///
/// A run never changes. Each function that may execute the solver is marked, and the mark means:
/// "May block: call it on the worker thread."
class Run : public std::enable_shared_from_this<Run> {
public:
    /// Gets a line without its newline, and returns whether it wants another.
    using LineSink = std::function<bool(std::string_view)>;
    using StepTest = std::function<bool(const Step&)>;

    Run() = default;
    virtual ~Run() = default;
    Q_DISABLE_COPY_MOVE(Run)

    /// For a lesson's own code. Throws std::bad_cast for a run of another kind.
    template <class Kind>
    const Kind& as() const
    {
        return dynamic_cast<const Kind&>(*this);
    }

    virtual const Listing& listing() const = 0;
    virtual const Counts& total() const = 0;
    virtual int maxDepth() const = 0;
    virtual Count callsAtDepth(int depth) const = 0;
    /// Whether any step of the run is on this line of the listing.
    virtual bool reachesLine(int line) const = 0;
    /// Empty if no formula is known.
    virtual Growth growth() const { return {}; }
    /// Says what makes the run's output unreliable, or is empty.
    virtual QString warning() const { return {}; }
    /// Whether the run has a drawing for the stage. If not, there are no moves, and the stage shows the call
    /// tree.
    virtual bool hasPicture() const { return true; }
    /// Whether stepping by move goes by moves. If not, it goes by calls.
    virtual bool hasMoves() const { return hasPicture(); }
    /// Whether it is two runs side by side. It then has only a stage, a growth plot and one size of step.
    virtual bool isComparison() const { return false; }
    /// 2 for a program whose first call is main, and otherwise 1.
    virtual int depthOfRecursion() const { return 1; }
    /// Whether the call tree starts with that call folded into its caller. `number` is from 1.
    virtual bool isHelperCall(const Count& /*number*/) const { return false; }
    /// Things that are worth knowing about a run that works.
    virtual QStringList remarks() const { return {}; }
    /// Whether the listing was broken on purpose. Until its last step, nothing may show how it ends.
    virtual bool isBrokenOnPurpose() const { return false; }
    /// A few words beside the total of calls that keep it from being misread, such as "with main".
    virtual QString remarkOnCalls() const { return {}; }

    /// Roughly how much memory the run holds.
    virtual qint64 estimatedBytes() const { return 0; }

    struct Streams {
        QByteArray output;
        QByteArray errors;
    };
    /// What a real program wrote, byte for byte.
    virtual std::optional<Streams> streams() const { return std::nullopt; }
    /// The lesson's own fields in the output of the `count` command.
    virtual QJsonObject outcome() const { return {}; }

    /// `step` is from 0 to total().steps. May block.
    virtual SnapshotPtr snapshot(const Count& step) const = 0;
    /// The step at which `measure` reaches `count`, which is from 0 to its total. May block.
    virtual Count stepOf(Measure measure, const Count& count) const = 0;
    /// Tries each step past `after` in turn, so `test` must be one that some call passes. May block.
    virtual std::optional<Count> findStep(const Count& after, const StepTest& test) const = 0;
    /// The range of Step::level over the steps `first` to `last`, both from 1. May block.
    virtual DepthRange levelsBetween(const Count& first, const Count& last) const = 0;
    /// Passes `sink` the output that follows the first `skipped` lines. May block.
    virtual void print(const Count& skipped, const LineSink& sink) const = 0;
    /// The same for the whole output, where `sink` may get many lines at once. May block.
    virtual void printAll(const LineSink& sink) const { print(0, sink); }

    /// Returns why the run was stopped before its end, or an empty string. May block.
    virtual QString failure() const
    {
        const Caption last = snapshot(total().steps)->caption();
        return last.isProblem ? last.headline + QStringView(u". ").toString() + last.reason : QString();
    }

    /// `number` is from 1 to total().calls. May block.
    Call callNumbered(const Count& number) const
    {
        const SnapshotPtr begun = snapshot(stepOf(&Counts::calls, number));
        return begun->call(begun->step().level);
    }

    /// The first call may block.
    const DepthProfile& depthProfile() const
    {
        std::call_once(m_profiling, [this] { m_depthProfile = DepthProfile::of(*this); });
        return m_depthProfile;
    }

private:
    mutable std::once_flag m_profiling;
    mutable DepthProfile m_depthProfile;
};

using RunPtr = std::shared_ptr<const Run>;

} // namespace rlab
