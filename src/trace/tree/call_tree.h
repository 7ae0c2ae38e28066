#pragma once

#include "trace/navigation.h"

#include <QCoreApplication>
#include <QRectF>

#include <set>

namespace rlab {

/// A call, or a shape that stands for many. Over a whole tree, `calls` adds up to the run's total.
struct TreeNode {
    enum class Shape {
        Call,
        /// A call and everything below it.
        Fold,
        /// Calls that each make exactly one call.
        Chain,
        /// Calls side by side that there is no room for, with everything below them.
        Siblings,
        /// The calls around those shown: the ones that wait for them, and their other branches.
        Outer,
    };
    enum class State { Finished, Active, Future };

    Shape shape = Shape::Call;
    /// The outermost call that it stands for; for Outer, the call shown beneath it.
    Call call;
    Count calls = 1;
    /// How many of `calls` are calls of helper functions, folded into this node.
    Count helperCalls = 0;
    /// How many depths a Chain or Outer spans.
    int levels = 1;

    /// The node's first line of text, and the lines beneath it.
    QString label;
    QStringList details;
    QString signature;
    QString result;
    Repeat repeat;
    /// Whether its number in the order of calls stands above the label.
    bool hasOrderTag = false;

    /// An index into CallTree::nodes, or -1.
    int parent = -1;
    /// In pixels at scale 1.
    QRectF rect;

    /// A long result would make the node too wide.
    bool hasResultBelow() const { return result.size() > 5; }
    State stateAt(const Count& step) const;
    /// Whether the current call of `snapshot` is this call, or is hidden in this shape.
    bool holdsCurrentCall(const Snapshot& snapshot) const;
};

/// Which part of the tree to build.
struct TreeRequest {
    enum class Numbering { Never, IfThereIsRoom, Always };

    /// The tree is opened along the stack of this step.
    Count around = 0;
    /// Folds stay shut where the tree would outgrow this, in pixels at scale 1.
    QSizeF room;
    /// Calls below this depth stay folded.
    int detail = Stride::fullDetail;
    /// Numbers of the calls that the user has opened or folded.
    std::set<Count> opened{};
    std::set<Count> folded{};
    /// How many more of the outer calls the user has asked for.
    int moreOuterCalls = 0;
    bool foldsChains = true;
    Numbering numbering = Numbering::IfThereIsRoom;
    /// A recursive call then shows only its arguments, so that more calls fit.
    bool hasShortLabels = false;

    bool hasOrderTags() const;

    bool operator==(const TreeRequest&) const = default;
};

struct CallTree {
    Q_DECLARE_TR_FUNCTIONS(CallTree)

public:
    /// A parent comes before its children, and children are in the order of their calls.
    QList<TreeNode> nodes;
    QRectF bounds;

    /// May block. The time depends on the number of nodes built, not on the size of the run.
    static CallTree of(const Run& run, const TreeRequest& request);
};

} // namespace rlab
