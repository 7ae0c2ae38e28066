#pragma once

#include "core/options.h"
#include "practice/question.h"
#include "trace/position.h"
#include "trace/run.h"

#include <stop_token>

namespace rlab {

/// What every lesson has, without any widget. A lesson may also derive from the interfaces in capabilities.h.
class Lesson {
public:
    Lesson() = default;
    virtual ~Lesson() = default;
    Q_DISABLE_COPY_MOVE(Lesson)

    /// The lesson's name on the command line.
    virtual QString id() const = 0;
    virtual QString title() const = 0;
    /// Names one of its runs, beside another.
    virtual QString titleOf(const Options& /*options*/, const Run& /*run*/) const { return title(); }
    virtual QString summary() const = 0;
    virtual QList<OptionSpec> optionSpecs() const = 0;
    /// For a lesson in which some options decide which others there are.
    virtual QList<OptionSpec> optionSpecsWith(const Options& /*given*/) const { return optionSpecs(); }
    /// The questions that can be asked about one of this lesson's runs that is not broken.
    virtual QList<QuestionMaker> questionMakers(const Run& run) const = 0;

    /// May block: call it on the worker thread. Never starts a student's program. Throws InputError. Once
    /// `stop` is requested it returns soon, and may return null.
    RunPtr makeRun(const Options& options, const std::stop_token& stop = {}) const
    {
        return solve(OptionReader(optionSpecs(), options), stop);
    }

    /// Null if the lesson does not have that capability.
    template <class Capability>
    const Capability* capability() const
    {
        return dynamic_cast<const Capability*>(this);
    }

private:
    virtual RunPtr solve(const OptionReader& options, const std::stop_token& stop) const = 0;
};

} // namespace rlab
