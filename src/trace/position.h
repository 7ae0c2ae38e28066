#pragma once

#include "trace/run.h"

namespace rlab {

/// A place in a run as users name it: start, end, step:K, call:K, move:K, return:K or output:K,
/// and after any of these +N or -N lines.
struct Position {
    enum class Kind { Start, End, Step, Call, Move, Return, Output };

    Kind kind = Kind::Start;
    Count number = 0;
    /// Never leads past the neighbouring call, return, move or line of output.
    int lines = 0;

    bool operator==(const Position&) const = default;

    /// Throws Refusal.
    static Position parse(const QString& text);
    /// By its call or move where it is one, and otherwise by its step.
    static Position at(const Snapshot& snapshot);
    /// Solves. By what the lesson does there or next to it, so that it outlasts a change of listing.
    static Position lasting(const Snapshot& snapshot);
    /// As parse() reads it.
    QString text() const;

    static Measure measureOf(Kind kind);
    /// The numbers that `kind` allows in `run`.
    static std::pair<Count, Count> range(Kind kind, const Run& run);
    /// Throws Refusal, naming the allowed range, if `run` has no such place.
    void requireIn(const Run& run) const;
    /// Solves. Throws as requireIn() does, and for the return of a call that never returns.
    Count stepIn(const Run& run) const;
};

} // namespace rlab
