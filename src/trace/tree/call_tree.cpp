#include "trace/tree/call_tree.h"

#include "trace/tree/tree_layout.h"

namespace rlab {
namespace {

using Shape = TreeNode::Shape;

constexpr int shortestChain = 3;

/// A count too long for one line of a node is broken after a group separator.
QStringList wrappedCount(const QString& phrase)
{
    constexpr int longest = 22;
    if (phrase.size() <= longest)
        return {phrase};
    qsizetype end = phrase.size() / 2;
    while (phrase[end - 1].isDigit())
        --end;
    return {phrase.first(end), phrase.sliced(end)};
}

class TreeBuilder {
public:
    TreeBuilder(const Run& run, const TreeRequest& request, int maxInARow)
        : m_run(run),
          m_request(request),
          m_maxInARow(maxInARow),
          m_here(run.snapshot(request.around)),
          m_level(m_here->step().level)
    {
    }

    CallTree build()
    {
        addRoots();
        openWhatIsAskedFor(0);
        // The rest opens a whole depth at a time, so that similar calls are drawn in the same way.
        for (int depth = m_topDepth; depth < m_bottomDepth && depth <= m_request.detail; ++depth) {
            const QList<TreeNode> before = m_nodes;
            for (int index = 0; index < before.size(); ++index) {
                if (before[index].call.depth == depth && mayOpen(before[index]))
                    open(index);
            }
            openWhatIsAskedFor(static_cast<int>(before.size()));
            if (layOutTree(m_nodes).width() > m_request.room.width()) {
                m_nodes = before;
                break;
            }
        }
        const QRectF bounds = layOutTree(m_nodes);
        return {m_nodes, bounds};
    }

private:
    /// Shows as many of the calls around the current one as there are rows for.
    void addRoots()
    {
        const int rows = std::max(3, treeRowsIn(m_request.room.height(), m_request.hasOrderTags()));
        const bool showsChildren =
            m_level > 0 && m_level <= m_request.detail && m_here->call(m_level).height > 1;
        m_bottomDepth = std::max(rows, m_level + (showsChildren ? 1 : 0));
        m_topDepth = m_bottomDepth > rows ? m_bottomDepth - rows + 2 - m_request.moreOuterCalls : 1;
        if (m_topDepth < shortestChain) {
            m_topDepth = 1;
            addSiblings(1, m_run.total().calls + 1, -1);
            return;
        }

        const Call top = m_here->call(m_topDepth);
        TreeNode outer;
        outer.shape = Shape::Outer;
        outer.call = top;
        outer.calls = m_run.total().calls - top.size.calls;
        outer.levels = m_topDepth - 1;
        outer.label =
            CallTree::tr("%1 outer call(s)", nullptr, outer.levels).arg(toGroupedDigits(outer.levels));
        if (const Count beside = outer.calls - outer.levels; beside > 0)
            outer.details << CallTree::tr("and %1 on other branches").arg(callsPhrase(beside));
        m_nodes << outer;
        add(top, 0);
    }

    /// A loop may make thousands of calls. The first few are shown, and those from the current one on.
    void addSiblings(Count number, const Count& end, int parent)
    {
        constexpr int maxHelpers = 200;
        int room = m_maxInARow;
        int helpers = parent >= 0 && !m_request.opened.contains(m_nodes[parent].call.number()) ? maxHelpers : 0;
        while (number < end) {
            const Call call = m_run.callNumbered(number);
            const Count current = m_level >= call.depth ? m_here->call(call.depth).number() : 0;
            if (helpers > 0 && number != current && m_run.isHelperCall(number)) {
                --helpers;
                foldInto(m_nodes[parent], call.size.calls);
                number += call.size.calls;
                continue;
            }
            if (number == current)
                room = std::max({room, m_maxInARow / 3, 1});
            const Count next = current > number && current < end ? current : end;
            if (room-- > 0 || number + call.size.calls == next)
                add(call, parent);
            else
                addRest(call, next, parent);
            number += m_nodes.last().call.size.calls;
        }
    }

    static void foldInto(TreeNode& caller, const Count& calls)
    {
        caller.calls += calls;
        caller.helperCalls += calls;
    }

    /// Adds one node for the calls from `first` up to the call numbered `end`.
    void addRest(const Call& first, const Count& end, int parent)
    {
        const SnapshotPtr lastBegun = m_run.snapshot(m_run.stepOf(&Counts::calls, end - 1));
        const Call last = lastBegun->call(first.depth);
        TreeNode rest;
        rest.shape = Shape::Siblings;
        rest.call = {first.depth, first.height, first.before, last.before - first.before, last.isUnfinished};
        rest.call.size += last.size;
        rest.calls = rest.call.size.calls;
        rest.label = QString(u'…');
        rest.details = wrappedCount(callsPhrase(rest.calls));
        rest.parent = parent;
        m_nodes << rest;
    }

    void add(const Call& call, int parent)
    {
        const Frame frame = m_run.snapshot(call.returnStep())->frame(call.depth);
        TreeNode node;
        node.call = call;
        node.calls = call.size.calls;
        node.label = frame.label;
        // A long label drops the function's name if it has siblings and its parent calls the same function.
        constexpr int longestLabel = 14;
        const QString opening = frame.function + u'(';
        const bool isRecursive =
            parent >= 0 && node.label.startsWith(opening) && m_nodes[parent].signature.startsWith(opening);
        if (isRecursive && m_request.hasShortLabels && node.label.endsWith(u')') && !frame.arguments.isEmpty())
            node.label = node.label.sliced(opening.size()).chopped(1);
        else if (isRecursive && node.label.size() > longestLabel &&
                 m_nodes[parent].call.size.calls > call.size.calls + 1)
            node.label.remove(0, frame.function.size());
        node.signature = frame.namedSignature();
        constexpr int longestResult = 20;
        node.result =
            frame.result.size() <= longestResult ? frame.result : frame.result.first(longestResult - 1) + u'…';
        // Its arrow would run into the one that stands for returning.
        if (node.result.startsWith(u'→'))
            node.result.prepend(u' ');
        node.repeat = frame.repeat;
        node.hasOrderTag = m_request.hasOrderTags();
        node.parent = parent;
        if (call.size.calls > 1) {
            node.shape = Shape::Fold;
            node.details = wrappedCount(callsPhrase(node.calls));
        }
        m_nodes << node;
    }

    bool isOnStack(const Call& call) const
    {
        return call.beginStep() <= m_request.around && m_request.around <= call.returnStep();
    }

    bool mayOpen(const TreeNode& node) const
    {
        return node.shape == Shape::Fold && !m_request.folded.contains(node.call.number());
    }

    /// Opens the path to the current call and the nodes that the user has opened, including among the nodes
    /// that it adds.
    void openWhatIsAskedFor(int firstIndex)
    {
        for (int index = firstIndex; index < m_nodes.size(); ++index) {
            const TreeNode& node = m_nodes[index];
            const bool leadsHere = isOnStack(node.call) && node.call.depth < m_level;
            const bool isHere =
                isOnStack(node.call) && node.call.depth == m_level && m_level <= m_request.detail;
            const bool wanted = mayOpen(node) && (isHere || m_request.opened.contains(node.call.number()));
            if (wanted || (leadsHere && node.shape == Shape::Fold))
                open(index);
        }
    }

    void open(int index)
    {
        m_nodes[index].shape = Shape::Call;
        m_nodes[index].calls = 1;
        m_nodes[index].details.clear();

        const Call parent = m_nodes[index].call;
        const Call first = m_run.callNumbered(parent.number() + 1);
        // A chain takes two rows, its own and that of the call after it.
        const bool hasRoom = first.depth < m_bottomDepth || m_request.opened.contains(parent.number());
        const bool fitsUnfolded = first.depth + first.height - 1 <= m_bottomDepth;
        const bool mayChain = m_request.foldsChains && hasRoom && !fitsUnfolded &&
                              first.size.calls == parent.size.calls - 1 && !isOnStack(first) &&
                              !m_request.opened.contains(first.number());
        const int length = mayChain ? chainLength(first) : 0;
        if (length < shortestChain) {
            addSiblings(first.number(), parent.number() + parent.size.calls, index);
            return;
        }
        TreeNode chain;
        chain.shape = Shape::Chain;
        chain.call = first;
        chain.calls = length;
        chain.levels = length;
        chain.label = CallTree::tr("chain of %1").arg(callsPhrase(length));
        chain.parent = index;
        m_nodes << chain;
        add(m_run.callNumbered(first.number() + length), static_cast<int>(m_nodes.size()) - 1);
    }

    /// Returns how many calls from `first` on make exactly one call each. Bisection works because the k-th call
    /// after `first` is k levels deeper and holds all the rest only if each call before it is such a call.
    int chainLength(const Call& first) const
    {
        int known = 0;
        for (int most = first.height - 1; known < most;) {
            const int tried = (known + most + 1) / 2;
            const Call later = m_run.callNumbered(first.number() + tried);
            if (later.depth == first.depth + tried && later.size.calls == first.size.calls - tried)
                known = tried;
            else
                most = tried - 1;
        }
        return known;
    }

    const Run& m_run;
    const TreeRequest& m_request;
    int m_maxInARow;
    SnapshotPtr m_here;
    int m_level;
    int m_topDepth = 1;
    int m_bottomDepth = 1;
    QList<TreeNode> m_nodes;
};

} // namespace

TreeNode::State TreeNode::stateAt(const Count& step) const
{
    if (step < call.beginStep())
        return State::Future;
    return step < call.returnStep() || call.isUnfinished ? State::Active : State::Finished;
}

bool TreeNode::holdsCurrentCall(const Snapshot& snapshot) const
{
    const bool isWithin = call.beginStep() <= snapshot.index() && snapshot.index() <= call.returnStep();
    if (shape == Shape::Outer)
        return !isWithin && snapshot.step().level > 0;
    return isWithin &&
           (shape == Shape::Fold || shape == Shape::Siblings || snapshot.step().level < call.depth + levels);
}

bool TreeRequest::hasOrderTags() const
{
    constexpr int leastRows = 4;
    return numbering == Numbering::Always ||
           (numbering == Numbering::IfThereIsRoom && treeRowsIn(room.height(), true) >= leastRows);
}

CallTree CallTree::of(const Run& run, const TreeRequest& request)
{
    // Fewer calls side by side are better than smaller ones, unless the user has opened some.
    CallTree tree = TreeBuilder(run, request, 12).build();
    for (const int maxInARow : {6, 3, 1}) {
        if (tree.bounds.width() > request.room.width() && request.opened.empty())
            tree = TreeBuilder(run, request, maxInARow).build();
    }
    return tree;
}

} // namespace rlab
