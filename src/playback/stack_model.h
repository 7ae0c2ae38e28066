#pragma once

#include "playback/row_model.h"
#include "trace/snapshot.h"
#include "trace/view.h"

namespace rlab {

/// What the stack pane shows for one frame.
struct FrameCard {
    enum class State { Running, Waiting, Returned };

    int depth = 0;
    State state = State::Running;
    Frame frame;
    /// Where the frame is, and where it goes on or what it returned.
    QString status;
    /// For a frame that has only one line.
    QString briefStatus{};

    static FrameCard of(const Snapshot& snapshot, int depth, const HiddenElements& hidden = {});
    QString inOneLine() const;
};

/// The call stack, innermost call first. A call that has just returned stays for that one step.
class StackModel : public RowModel {
    Q_OBJECT

public:
    void setSnapshot(const SnapshotPtr& snapshot, const HiddenElements& hidden = {});

    int depthOfRow(int row) const { return m_snapshot->step().level - row; }
    int rowOfDepth(int depth) const { return m_snapshot->step().level - depth; }
    FrameCard card(int row) const { return FrameCard::of(*m_snapshot, depthOfRow(row), m_hidden); }

    QVariant data(const QModelIndex& index, int role) const override;

private:
    SnapshotPtr m_snapshot;
    HiddenElements m_hidden;
};

} // namespace rlab
