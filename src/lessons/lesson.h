#pragma once

#include "lessons/options.h"
#include "practice/question.h"
#include "trace/run.h"

#include <stop_token>

namespace rlab {

/// A user at a terminal.
class Conversation {
public:
    virtual ~Conversation() = default;

    /// A line of the lesson's output.
    virtual void say(const QString& line) = 0;
    /// Begins a line of output with `prompt`, and gives the next word typed, or nothing at the end of input.
    virtual std::optional<QString> ask(const QString& prompt) = 0;
    /// Ends that line with the answer as it was understood.
    virtual void confirm(const QString& answer) = 0;
    /// Help that is no part of the output.
    virtual void remark(const QString& text) = 0;
};

/// A mistake that can be put into a lesson's listing.
struct Flaw {
    /// The value of the option `break`.
    QString name;
    QString title;
};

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

    /// Runs the lesson on the user's answers, if `options` ask for that. Throws Refusal.
    virtual bool converse(const Options& /*options*/, Conversation& /*conversation*/) const { return false; }

    /// The questions that can be asked about one of this lesson's sound runs.
    virtual QList<QuestionMaker> questionMakers(const Run& run) const = 0;

    virtual QList<Flaw> flaws() const { return {}; }
    /// Options like `sound`, under which the listing has that flaw and shows it.
    virtual Options broken(Options sound, const QString& flaw) const;
    /// For a puzzle that the user can solve by hand, the option that lists their moves.
    virtual QString handOption() const { return {}; }
    /// Without a flaw, and not by hand.
    Options sound(Options options) const;
    /// Options that give `run` again with no other file at hand.
    virtual Options selfContained(const Options& options, const Run& /*run*/) const { return options; }

    /// Solves, as makeRun() does. `run` again, in the present language. It reads no file and runs no program.
    virtual RunPtr remake(const Options& options, const Run& run, const std::stop_token& stop) const
    {
        return makeRun(selfContained(options, run), stop);
    }
    /// For a puzzle that the run solves in the fewest moves, the option that gives its size.
    virtual QString puzzleSizeOption() const { return {}; }
    /// Whether a file of that name is this lesson's, and not for the lesson that takes any text.
    virtual bool opens(const QString& /*path*/) const { return false; }
    /// For a lesson that opens files, the option that names one.
    virtual QString fileOption() const { return {}; }
    /// For such a lesson, the option that gives a file's text in place.
    virtual QString textOption() const { return {}; }

protected:
    OptionSpec breakOption() const;
    /// The index among flaws() of the one asked for, if one is.
    std::optional<int> chosenFlaw(const OptionReader& options) const;

private:
    virtual RunPtr solve(const OptionReader& options, const std::stop_token& stop) const = 0;
};

} // namespace rlab
