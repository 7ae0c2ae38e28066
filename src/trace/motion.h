#pragma once

#include "trace/snapshot.h"

#include <QCoreApplication>

namespace rlab {

/// An instant between two snapshots. Every picture is a function of one of these.
///
/// Motion is always drawn from earlier() to later(), so going back is the same film in reverse.
struct Motion {
    Q_DECLARE_TR_FUNCTIONS(Motion)

public:
    SnapshotPtr from;
    /// The snapshot that the words and counters speak of.
    SnapshotPtr to;
    /// From 0 at `from` to 1 at `to`, even in time; each stage eases it in its own way.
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
    /// The call that this motion passes whole, if it passes exactly one.
    std::optional<Call> trustedCall() const;
    /// The caption of `to`, or for a trusted call what that call stood for.
    Caption caption() const;
};

} // namespace rlab
