#pragma once

#include "core/options.h"
#include "trace/run.h"

#include <QCoreApplication>

namespace rlab {

/// A place in a run as users name it: start, end, step:K, call:K, move:K, return:K or output:K,
/// and after any of these +N or -N lines.
struct Position {
    Q_DECLARE_TR_FUNCTIONS(Position)

public:
    enum class Kind { Start, End, Step, Call, Move, Return, Output };

    Kind kind = Kind::Start;
    Count number = 0;
    /// An offset in lines. It never leads past the neighbouring call, return, move or line of output.
    int lines = 0;

    bool operator==(const Position&) const = default;

    /// Throws InputError.
    static Position parse(const QString& text);
    /// Reads the option `name`. Throws an InputError that names it, also if `run` has no such place.
    static Position fromOption(const OptionReader& options, const QString& name, const Run& run);
    /// Names the step by its call or move if it is one, and otherwise by its step number.
    static Position at(const Snapshot& snapshot);
    /// Names the step by a nearby call, return, move or output line, so that it stays valid when the listing
    /// changes. May block.
    static Position lasting(const Snapshot& snapshot);
    /// Returns the position in the form that parse() reads.
    QString text() const;

    static Measure measureOf(Kind kind);
    /// The numbers that `kind` allows in `run`.
    static std::pair<Count, Count> range(Kind kind, const Run& run);
    /// Throws InputError, naming the allowed range, if `run` has no such place.
    void requireIn(const Run& run) const;
    /// Throws as requireIn() does, and for the return of a call that never returns. May block.
    Count stepIn(const Run& run) const;
};

} // namespace rlab
