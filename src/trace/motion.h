#pragma once

#include "trace/snapshot.h"

#include <QCoreApplication>

namespace rlab {

/// An instant between two snapshots. Every animation frame is drawn from one of these.
///
/// Motion is always drawn from earlier() to later(), so going back plays the same animation in reverse.
struct Motion {
    Q_DECLARE_TR_FUNCTIONS(Motion)

public:
    SnapshotPtr from;
    /// The snapshot that the caption and the counters describe.
    SnapshotPtr to;
    /// From 0 at `from` to 1 at `to`, linear in time; each stage eases it in its own way.
    double fraction = 1;

    static Motion still(const SnapshotPtr& snapshot) { return {snapshot, snapshot, 1}; }

    bool withinOneRun() const { return from->run() == to->run(); }
    bool backwards() const { return withinOneRun() && to->index() < from->index(); }
    const Snapshot& earlier() const { return backwards() ? *to : *from; }
    const Snapshot& later() const { return backwards() ? *from : *to; }
    /// From 0 at earlier() to 1 at later().
    double progress() const { return backwards() ? 1 - fraction : fraction; }

    /// True where only the current call changes, and nothing on the stage moves.
    bool isBetweenMoves() const { return withinOneRun() && from->done().moves == to->done().moves; }
    /// The call that this motion skips as a whole, if it skips exactly one.
    std::optional<Call> trustedCall() const;
    /// The caption of `to`, or a summary of trustedCall() if there is one.
    Caption caption() const;
};

} // namespace rlab
