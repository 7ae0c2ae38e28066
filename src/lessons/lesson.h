#pragma once

#include "lessons/options.h"
#include "trace/run.h"

#include <stop_token>

namespace rlab {

/// What can be known of a lesson without a display.
class Lesson {
public:
    Lesson() = default;
    virtual ~Lesson() = default;
    Q_DISABLE_COPY_MOVE(Lesson)

    /// As on the command line.
    virtual QString id() const = 0;
    virtual QString title() const = 0;
    virtual QString summary() const = 0;
    virtual QList<OptionSpec> optionSpecs() const = 0;

    /// Solves. Throws Refusal. Once `stop` is requested it returns soon, and may return null.
    RunPtr makeRun(const Options& options, const std::stop_token& stop = {}) const
    {
        return solve(OptionReader(optionSpecs(), options), stop);
    }

    /// For a puzzle that the run solves in the fewest moves, the option that gives its size.
    virtual QString puzzleSizeOption() const { return {}; }
    /// For a lesson that opens files, the option that names one.
    virtual QString fileOption() const { return {}; }

private:
    virtual RunPtr solve(const OptionReader& options, const std::stop_token& stop) const = 0;
};

} // namespace rlab
