#include "lessons/program/model/data/figure_context.h"

#include "lessons/program/model/call_expression.h"
#include "lessons/program/model/data/linked_layout.h"
#include "lessons/program/model/program_run.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class LinkedFigureMaker {
public:
    explicit LinkedFigureMaker(const FigureContext& context)
        : m_context(context),
          m_view(context.view()),
          m_run(context.run()),
          m_outermost(context.plan().outermostAt(context.values().step()))
    {
        for (const int call : context.calls())
            m_callNodes << nodeOfCall(call);
    }

    Figure make()
    {
        m_shape = LinkedShape::at(m_context.plan(), m_context.values(), m_context.limits().nodes);
        const bool isList = m_shape.isList();
        const LinkedLayout layout = isList ? layOutLists() : layOutTrees();
        m_figure.form = isList ? DataForm::List : DataForm::Tree;
        m_figure.columns = layout.columns;
        m_figure.rows = layout.levels;
        findLetters();
        for (const LinkedShape::Node& node : std::as_const(m_shape.nodes))
            addNode(node.place, layout.positions[node.place.key()]);
        for (int index = 0; index < m_shape.nodes.size(); ++index)
            addEdges(index);
        if (isList && m_hasCallsAbove)
            m_figure.nodes << PictureNode{PictureNode::Kind::More, {1, u"…"_s}, QPointF(-0.52, 0)};
        addCalls();
        addResults();
        addNames();
        return m_figure;
    }

private:
    /// The first node among the call's arguments, or else its object.
    Place nodeOfCall(int call) const
    {
        const StepValues start = StepValues::atStartOf(m_run, call);
        const TracedFunction& function = m_run.functionOf(call);
        // A parameter that is the same in every call, such as a node to insert, is not where the call is.
        const QList<bool>& changing = m_run.facts().functions[m_context.functionOf(call)].changingParameters;
        for (int slot = 0; slot < function.parameters + (function.hasObject ? 1 : 0); ++slot) {
            const std::optional<Place> place =
                changing.value(slot, true) ? start.variableOf(call, slot) : std::nullopt;
            const Datum datum = place ? start.view().read(*place) : Datum();
            if (const Place node = nodeOf(start.view(), datum); !node.isNull() || datum.value.kind == RlabNull)
                return node;
        }
        return {};
    }

    bool isAlive(Place node) const
    {
        return m_view.history().birthOf(node.object) < m_view.moment() &&
               m_view.history().endOf(node.object) >= m_view.moment();
    }

    /// Shows what is around the running call, when the whole is too large.
    void closeIn(int callsAbove, int limit, int levels)
    {
        QList<Place> path = m_callNodes;
        path.removeIf([this](Place node) { return node.isNull() || !isAlive(node); });
        const Place top = path.isEmpty() ? m_shape.nodes.value(0).place
                                         : path[std::min<qsizetype>(callsAbove, path.size() - 1)];
        m_hasCallsAbove = path.size() > callsAbove + 1;
        m_shape = {};
        m_shape.addFrom(m_view, top, limit, levels);
        // The way to the running call is always there, even where its links have been turned round.
        for (const Place& node : path.mid(0, callsAbove + 1) | std::views::reverse)
            m_shape.addFrom(m_view, node, static_cast<int>(m_shape.nodes.size()) + 3, 2);
    }

    LinkedLayout layOutTrees()
    {
        constexpr int maxLevels = 10;
        const LinkedShape& fullest = m_context.plan().fullestShape();
        if (!fullest.isCut && fullest.nodes.size() <= m_context.limits().nodes && m_shape.isPartOf(fullest)) {
            if (LinkedLayout layout = LinkedLayout::ofTrees(fullest); layout.levels <= maxLevels)
                return layout;
        }
        if (m_shape.isCut || LinkedLayout::ofTrees(m_shape).levels > maxLevels)
            closeIn(3, m_context.limits().nodes - 9, 6);
        return LinkedLayout::ofTrees(m_shape);
    }

    /// During a recursion the nodes keep their places, and only the arrows change.
    LinkedLayout layOutLists()
    {
        const int limit = std::max(6, m_context.limits().nodes / 3);
        if (m_shape.isCut || m_shape.nodes.size() > limit) {
            closeIn(limit / 2 - 1, limit - 2, limit);
            LinkedLayout layout{.positions = {}, .levels = 1};
            for (const LinkedShape::Node& node : std::as_const(m_shape.nodes))
                layout.positions.insert(node.place.key(), QPointF(layout.columns++, 0));
            return layout;
        }
        LinkedShape order = m_shape;
        if (m_outermost != Recording::noCall) {
            const Recording& recording = m_run.recording();
            order = LinkedShape::at(m_context.plan(), StepValues(m_run, recording.call(m_outermost).beginStep),
                                    limit);
            const int after = std::min(recording.lastStepOf(m_outermost) + 1, recording.last().steps);
            if (LinkedShape last = LinkedShape::at(m_context.plan(), StepValues(m_run, after), limit);
                last.nodes.size() > order.nodes.size())
                order = std::move(last);
        }
        LinkedLayout layout = LinkedLayout::ofLists(order);
        // No variable may lead to a node for a moment, while the links are changed.
        for (const LinkedShape::Node& node : std::as_const(order.nodes))
            m_shape.addFrom(m_view, isAlive(node.place) ? node.place : Place(), 2 * limit);
        for (const LinkedShape::Node& node : std::as_const(m_shape.nodes)) {
            if (!layout.positions.contains(node.place.key()))
                layout.positions.insert(node.place.key(), QPointF(layout.columns++, 0));
        }
        return layout;
    }

    void findLetters()
    {
        for (const LinkedShape::Node& node : std::as_const(m_shape.nodes)) {
            for (const LinkedShape::Link& link : node.links) {
                if (link.label.isEmpty())
                    continue;
                m_letters.insert(link.target.key(), link.label);
                // This leaves the root blank.
                m_letters[node.place.key()];
            }
        }
    }

    void addNode(Place place, QPointF position)
    {
        PictureNode node{.cell = m_context.cellAt(place), .position = position};
        node.cell.text = m_context.values().text().keyOf(m_view.stored(place));
        // A changed link is shown on its arrow.
        const int step = m_context.values().step();
        const StepValues before(m_run, std::max(0, step - 1));
        const bool isNew = m_view.history().birthOf(place.object) >= before.view().moment();
        const bool hasNewKey = isNew || before.text().keyOf(before.view().stored(place)) != node.cell.text;
        node.cell.event = hasNewKey ? PictureCell::Event::Written : PictureCell::Event::None;
        const Datum record = m_view.stored(place);
        bool isMarked = false;
        for (const NamedPlace& field : m_view.fields(record)) {
            const Datum datum = m_view.stored(field.place);
            const bool isPlain = datum.kind == Datum::Kind::Scalar && datum.value.kind >= RlabFalse &&
                                 !datum.value.leadsToObject();
            isMarked |= datum.value.kind == RlabTrue;
            if (isPlain && !hasNewKey &&
                m_context.changes().written.contains(StepChanges::Cell{place.object, field.place.cell}))
                node.change = field.name + u'=' + m_context.values().text().scalar(datum.value);
        }
        // A trie's node has no key of its own, only a flag where a word ends.
        if (node.cell.text == m_view.typeOf(record).name && m_letters.contains(place.key()))
            node.cell.text = m_letters[place.key()] + (isMarked ? u"✓"_s : QString());
        m_figure.nodes << node;
    }

    /// Adds a small node for what a link leads to when that is no node of the figure.
    int addEnd(PictureNode::Kind kind, int from, const LinkedShape::Link& link)
    {
        const QList<LinkedShape::Link>& links = m_shape.nodes[from].links;
        const qreal side =
            links.size() < 2
                ? 0
                : static_cast<qreal>(&link - links.constData()) / static_cast<qreal>(links.size() - 1) - 0.5;
        PictureNode end{kind,
                        {~link.cell.key()},
                        m_figure.nodes[from].position +
                            QPointF(side, m_figure.form == DataForm::List ? 1 : 0.72)};
        if (kind == PictureNode::Kind::More)
            end.cell.text = u"…"_s;
        else
            end.cell.text = m_context.values().text().scalar(m_view.read(link.cell).value);
        const std::optional<MemoryFault> fault = m_context.fault();
        if (fault && kind == PictureNode::Kind::Freed && m_view.read(link.cell).place.object == fault->object)
            end.cell.event = PictureCell::Event::Fault;
        m_figure.nodes << end;
        return static_cast<int>(m_figure.nodes.size()) - 1;
    }

    /// Whether the running call has been given this link of its caller's node, and that is null.
    bool leadsToRunningCall(int from, const LinkedShape::Link& link) const
    {
        if (m_callNodes.size() < 2 || !m_callNodes[0].isNull() || m_callNodes[1] != m_shape.nodes[from].place ||
            !m_context.plan().isRecursive(m_context.calls().first()))
            return false;
        return callAsWritten(m_run, m_context.calls().first())
            .contains(QRegularExpression(uR"(\b%1\b)"_s.arg(QRegularExpression::escape(link.name))));
    }

    void addEdges(int from)
    {
        using Kind = PictureNode::Kind;
        const bool isList = m_figure.form == DataForm::List;
        for (const LinkedShape::Link& link : std::as_const(m_shape.nodes[from].links)) {
            int to = m_shape.indices.value(link.target.key(), -1);
            const bool isRunning = link.target.isNull() && leadsToRunningCall(from, link);
            if (link.isBackward && (to < 0 || !isList))
                continue;
            if (to < 0 && !link.target.isNull())
                to = addEnd(Kind::More, from, link);
            else if (to < 0 && (link.isBroken || isList || isRunning))
                to = addEnd(link.isBroken ? Kind::Freed : Kind::Null, from, link);
            if (to < 0)
                continue;
            const bool isWritten =
                m_context.changes().written.contains(StepChanges::Cell{link.cell.object, link.cell.cell});
            m_figure.edges << PictureEdge{link.cell.key(), from, to, 0, isWritten, link.isBackward};
            if (isRunning)
                m_figure.edges.last().depth = m_figure.nodes[to].depth =
                    m_context.depthOf(m_context.calls().first());
        }
    }

    PictureNode* find(Place place)
    {
        return m_shape.find(place) ? &m_figure.nodes[m_shape.indices[place.key()]] : nullptr;
    }

    void addCalls()
    {
        for (qsizetype index = m_callNodes.size() - 1; index >= 0; --index) {
            PictureNode* node = find(m_callNodes[index]);
            if (!node)
                continue;
            node->depth = m_context.depthOf(m_context.calls()[index]);
            for (PictureEdge& edge : m_figure.edges) {
                if (&m_figure.nodes[edge.to] == node &&
                    m_shape.nodes[edge.from].place == m_callNodes.value(index + 1))
                    edge.depth = node->depth;
            }
        }
    }

    void addResults()
    {
        constexpr int callsLookedAt = 400;
        const Recording& recording = m_run.recording();
        const int step = m_context.values().step();
        const int latest = recording.latestCallAt(step);
        for (int call = std::max(m_outermost, latest - callsLookedAt);
             m_outermost != Recording::noCall && call <= latest; ++call) {
            const int returned = recording.call(call).returnStep;
            PictureNode* node = returned > 0 && returned <= step && m_context.plan().isRecursive(call)
                                    ? find(nodeOfCall(call))
                                    : nullptr;
            if (node) {
                node->isVisited = true;
                node->result = m_run.resultOf(call);
                node->hasJustReturned = returned == step;
            }
        }
    }

    /// The running call's variables, and those that hold the data from outside the recursion.
    void addNames()
    {
        const int level = m_context.depthOf(m_context.runningCall());
        const int outside = m_outermost == Recording::noCall ? level : m_context.depthOf(m_outermost) - 1;
        QHash<PictureNode*, QStringList> names;
        for (const ScopedVariable& variable : variablesInSight(m_context.values())) {
            PictureNode* node = variable.depth == level || variable.depth <= outside
                                    ? find(nodeOf(m_view, variable.datum))
                                    : nullptr;
            if (node && !names[node].contains(variable.name) && names[node].size() < 3)
                names[node] << variable.name;
        }
        for (const auto [node, list] : names.asKeyValueRange())
            node->names = list.join(u", "_s);
    }

    const FigureContext& m_context;
    const DataView& m_view;
    const ProgramRun& m_run;
    int m_outermost;
    /// For each of the context's calls, its node or a null place.
    QList<Place> m_callNodes;
    LinkedShape m_shape;
    QHash<quint64, QString> m_letters;
    /// Whether waiting calls are at nodes before those that are shown.
    bool m_hasCallsAbove = false;
    Figure m_figure;
};

} // namespace

Figure linkedFigure(const FigureContext& context)
{
    return LinkedFigureMaker(context).make();
}

} // namespace rlab
