#pragma once

#include "trace/run.h"

namespace rlab {

/// A place in a run as users name it: start, end, step:K, call:K or move:K.
struct Position {
    enum class Kind { Start, End, Step, Call, Move };

    Kind kind = Kind::Start;
    Count number = 0;

    /// Throws Refusal.
    static Position parse(const QString& text);

    /// By its call or move where it is one, and otherwise by its step.
    static Position at(const Snapshot& snapshot);
    /// As parse() reads it.
    QString text() const;

    static Measure measureOf(Kind kind);
    /// The numbers that `kind` allows in `run`.
    static std::pair<Count, Count> range(Kind kind, const Run& run);
    /// Throws Refusal, naming the allowed range, if `run` has no such place.
    void requireIn(const Run& run) const;
    /// Solves. Throws as requireIn() does.
    Count stepIn(const Run& run) const;
};

} // namespace rlab
