#pragma once

#include "lessons/lesson.h"

namespace rlab {

/// A lesson whose listing can be given a mistake on purpose, through the option `break`.
class Breakable {
public:
    struct Flaw {
        /// The value of the option.
        QString name;
        QString title;
    };

    virtual ~Breakable() = default;
    virtual QList<Flaw> flaws() const = 0;
    /// Returns options that turn the flaw on, with an input on which it shows.
    virtual Options withFlaw(Options options, const QString& flaw) const;

protected:
    OptionSpec breakOption() const;
    /// The index among flaws() of the one that `options` ask for, if any.
    std::optional<int> chosenFlaw(const OptionReader& options) const;
};

/// A puzzle that the solver does in the fewest moves, and that the user can try by hand.
class PuzzleLesson {
public:
    virtual ~PuzzleLesson() = default;
    virtual QString sizeOption() const = 0;
    /// The option that lists the user's own moves.
    virtual QString byHandOption() const = 0;
};

/// A lesson whose input can come from files.
class OpensFiles {
public:
    virtual ~OpensFiles() = default;
    /// The option that names the files.
    virtual QString fileOption() const = 0;
    /// Whether the name alone shows that a file is this lesson's.
    virtual bool recognisesName(const QString& /*path*/) const { return false; }
    /// The option that holds a file's text, if there is one. Such a lesson is tried for unrecognised files.
    virtual QString textOption() const { return {}; }
    /// Returns options that give `run` again without any file.
    virtual Options withFilesEmbedded(const Options& options, const Run& run) const = 0;
    /// Makes `run` again in the current language, without reading any file. May block.
    virtual RunPtr remake(const Options& options, const Run& run, const std::stop_token& stop) const = 0;
};

/// A lesson whose listing can be printed with all that it needs to run.
class HasWholeProgram {
public:
    virtual ~HasWholeProgram() = default;
    /// A program that prints what `run` does. `options` are those that it was made from.
    virtual QString wholeProgram(const Run& run, const OptionReader& options) const = 0;

protected:
    /// Fills the file `name` in resources/listings. It has @CODE@ for the listing, and @KEY@ for each of
    /// `values`.
    static QString fillTemplate(const QString& name, const Listing& listing, QMap<QString, QString> values);
};

/// A user at a terminal.
class TerminalUser {
public:
    virtual ~TerminalUser() = default;
    /// Prints a line of the lesson's output.
    virtual void say(const QString& line) = 0;
    /// Starts a line of output with `prompt`, and returns the next word typed, or nothing at the end of input.
    virtual std::optional<QString> ask(const QString& prompt) = 0;
    /// Ends that line with the answer as it was understood.
    virtual void confirm(const QString& answer) = 0;
    /// Prints help that is not part of the output.
    virtual void remark(const QString& text) = 0;
};

/// A lesson that can ask the user questions in a terminal.
class Interactive {
public:
    virtual ~Interactive() = default;
    /// Does nothing and returns false unless `options` ask for this. Throws InputError.
    virtual bool runInteractively(const Options& options, TerminalUser& user) const = 0;
};

// These work for every lesson, with or without the capability.

/// Returns `options` without a flaw and without moves by hand.
Options baseOptions(const Lesson& lesson, Options options);
/// See OpensFiles::withFilesEmbedded().
Options selfContainedOptions(const Lesson& lesson, const Options& options, const Run& run);
/// See OpensFiles::remake().
RunPtr remakeRun(const Lesson& lesson, const Options& options, const Run& run, const std::stop_token& stop);

} // namespace rlab
