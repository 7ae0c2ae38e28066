#pragma once

#include "tracing/format/program_trace.h"
#include "tracing/format/rlab_format.h"

#include <QCoreApplication>
#include <QProcessEnvironment>

#include "tracing/plain_build.h"
#include <memory>
#include <span>
#include <stop_token>

namespace rlab {

/// An error that a compiler or an interpreter has found in a source.
struct Diagnostic {
    /// The line in ProgramTrace::listing(), or 0 for an error that belongs to no line.
    int line = 0;
    QString message;
    /// How to mend it, in plain words, if that is known.
    QString hint{};

    bool operator==(const Diagnostic&) const = default;
    /// The hint, and then the message.
    QString words() const;
    /// "Line 7: expected ';'"
    QString text(const Listing& listing) const;
    /// The line in the listing for a line of a file, or 0 if that file is not the program's.
    static int listingLineOf(const Listing& listing, const QString& path, int line);
};

/// A program that records a trace of itself when it is started. It may be run any number of times, and its
/// temporary files are removed along with it.
class BuiltProgram {
public:
    BuiltProgram() = default;
    virtual ~BuiltProgram() = default;
    Q_DISABLE_COPY_MOVE(BuiltProgram)

    /// Its sources and functions, with no run yet. If it did not compile, the ending and the errors say so.
    virtual const ProgramTrace& program() const = 0;
    virtual QStringList command() const = 0;
    virtual QProcessEnvironment environment() const = 0;
    /// Where `calls`, outermost first, would overflow a stack of `stackBytes` in an ordinary build. May block.
    virtual std::optional<StackOverflow> findOverflow(std::span<const RlabStackCall> calls,
                                                      qint64 stackBytes) = 0;
};

/// All that is particular to one programming language. Nothing here starts the student's program.
class Backend {
    Q_DECLARE_TR_FUNCTIONS(Backend)

public:
    Backend() = default;
    virtual ~Backend() = default;
    Q_DISABLE_COPY_MOVE(Backend)

    /// The suffixes of its source files, in lower case and without the dot.
    virtual QStringList sourceSuffixes() const = 0;
    /// The suffixes of files that are only ever included by a source.
    virtual QStringList headerSuffixes() const = 0;
    /// The paths of further sources that seem to belong to `program`.
    virtual QStringList companionsOf(const ProgramTrace& program) const = 0;
    virtual bool readsInput(const ProgramTrace& program) const = 0;
    /// Something that the user should know about a source that works, or an empty string.
    virtual QString remarkOn(const ProgramTrace& program) const = 0;
    /// Whether it has functions, but nothing that would call one.
    virtual bool lacksEntry(const ProgramTrace& program) const = 0;
    /// The exception that has ended a run, as the language reports it: "IndexError: list index out of range".
    virtual QString uncaughtException(const ProgramTrace& program) const = 0;

    /// `sources` is what readSources() returned. May block. Throws InputError, and Stopped once `stop` is
    /// requested.
    virtual std::unique_ptr<BuiltProgram> build(ProgramTrace sources, const std::stop_token& stop) const = 0;
    /// May put into the program's `cacheFolder` what makes its next build quicker. May block, and throws as
    /// build() does.
    virtual void prepareNextBuild(const ProgramTrace& /*program*/, const std::stop_token& /*stop*/) const {}
    /// Like build(), but without probes, and within the request's sandbox.
    virtual PlainBuild buildPlain(const PlainBuildRequest& request) const = 0;
    /// May put into `folder` what makes plain builds of that many programs quicker. May block.
    virtual void prepareForMany(const QStringList& /*mainTexts*/, const QDir& /*folder*/,
                                const std::stop_token& /*stop*/) const
    {
    }
    /// The errors of a program that did not compile. There is at least one.
    virtual QList<Diagnostic> diagnosticsOf(const ProgramTrace& program) const = 0;
};

/// Every language. This is the only place that names them all.
const QList<const Backend*>& backends();
/// Chooses by the suffix of the program's first file. Returns the first backend if none knows that suffix.
const Backend& backendFor(const ProgramTrace& program);
const Backend& backendForFile(const QString& path);

} // namespace rlab
