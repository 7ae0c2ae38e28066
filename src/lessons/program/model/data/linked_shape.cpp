#include "lessons/program/model/data/linked_shape.h"

#include "lessons/program/model/data/data_selection.h"

using namespace Qt::StringLiterals;

namespace rlab {

namespace {

QList<LinkedShape::Link> linksIn(const DataView& view, const Datum& collection, const QString& name)
{
    constexpr int maxChildren = 64;
    // An array of 26 children is a trie's alphabet.
    const auto labelOf = [&](const QList<NamedPlace>& entry, Place item) {
        const Value key = entry.isEmpty() ? Value() : view.read(entry.first().place).value;
        if (key.kind == RlabCharacter && key.number > ' ' && key.number < 127)
            return QString(QChar(static_cast<char16_t>(key.number)));
        const bool isAlphabet =
            collection.length == 26 && !collection.isLinked() && view.typeOf(collection).cells == 1;
        return isAlphabet ? QString(QChar(u'a' + item.cell - collection.place.cell)) : QString();
    };
    QList<LinkedShape::Link> links;
    for (const Place& item : view.items(collection, 0, maxChildren)) {
        // A map's child is the second part of its item.
        const QList<NamedPlace> parts =
            collection.shape == RlabMap ? view.fields(view.stored(item)) : QList<NamedPlace>();
        const Place cell = parts.isEmpty() ? item : parts.last().place;
        if (const Place child = nodeOf(view, view.read(cell)); !child.isNull())
            links << LinkedShape::Link{name, child, false, cell, false, labelOf(parts, item)};
    }
    return links;
}

} // namespace

Place nodeOf(const DataView& view, const Datum& datum)
{
    const Datum target = view.pointee(datum);
    return target.kind == Datum::Kind::Record && view.typeOf(target).isNode ? target.place : Place();
}

QList<Place> LinkedShape::Node::children() const
{
    QList<Place> children;
    for (const Link& link : links) {
        if (!link.isBackward)
            children << link.target;
    }
    return children;
}

LinkedShape::Node LinkedShape::nodeAt(const DataView& view, Place place)
{
    static const QStringList backward{u"prev"_s, u"previous"_s, u"parent"_s, u"back"_s, u"up"_s};
    static const QStringList forward{u"next"_s, u"left"_s, u"right"_s,  u"link"_s,
                                     u"l"_s,    u"r"_s,    u"lchild"_s, u"rchild"_s};
    Node node{place, {}};
    for (const NamedPlace& field : view.fields(view.stored(place))) {
        const Datum datum = view.read(field.place);
        const Place target = nodeOf(view, datum);
        const RlabValueKind kind = datum.kind == Datum::Kind::Scalar ? datum.value.kind : RlabObject;
        const bool isBroken =
            kind == RlabFreed ||
            (kind == RlabUnset &&
             (view.history().type(place.type).linkCells.contains(field.place.cell - place.cell) ||
              forward.contains(field.name) || backward.contains(field.name)));
        if (!target.isNull() || kind == RlabNull || isBroken) {
            node.links << Link{field.name, target, backward.contains(field.name), field.place, isBroken};
        } else if (datum.isCollection() && datum.place.type != RlabCharacterType) {
            node.hasListOfChildren = true;
            node.links << linksIn(view, datum, field.name);
        }
    }
    return node;
}

void LinkedShape::addFrom(const DataView& view, Place start, int limit, int maxLevels)
{
    QList<Place> level{start};
    for (int depth = 0; !level.isEmpty(); ++depth) {
        level.removeIf([this](Place place) { return place.isNull() || find(place); });
        // A level is shown whole or not at all.
        if (!level.isEmpty() && (nodes.size() + level.size() > limit || depth == maxLevels)) {
            isCut = true;
            return;
        }
        QList<Place> next;
        for (const Place& place : std::as_const(level)) {
            if (find(place))
                continue;
            indices.insert(place.key(), static_cast<int>(nodes.size()));
            nodes << nodeAt(view, place);
            next << nodes.last().children();
        }
        level = next;
    }
}

LinkedShape LinkedShape::at(const DataPlan& plan, const StepValues& values, int limit)
{
    QList<ScopedVariable> variables = variablesInSight(values);
    std::ranges::stable_sort(variables, {}, &ScopedVariable::depth);
    LinkedShape shape;
    for (const ScopedVariable& variable : std::as_const(variables)) {
        if (plan.chosenForm(variable.name) != DataForm::Hidden)
            shape.addFrom(values.view(), nodeOf(values.view(), variable.datum), limit);
    }
    return shape;
}

bool LinkedShape::isList() const
{
    return std::ranges::all_of(
        nodes, [](const Node& node) { return !node.hasListOfChildren && node.children().size() <= 1; });
}

QList<int> LinkedShape::roots() const
{
    QSet<quint64> linked;
    for (const Node& node : nodes) {
        for (const Place& child : node.children())
            linked << child.key();
    }
    QList<int> roots;
    QSet<quint64> reached;
    const std::function<void(const Node*)> reach = [&](const Node* node) {
        if (!node || reached.contains(node->place.key()))
            return;
        reached << node->place.key();
        for (const Place& child : node->children())
            reach(find(child));
    };
    for (const bool mayBeLinked : {false, true}) {
        for (int index = 0; index < nodes.size(); ++index) {
            const quint64 key = nodes[index].place.key();
            if (!reached.contains(key) && (mayBeLinked || !linked.contains(key))) {
                roots << index;
                reach(&nodes[index]);
            }
        }
    }
    return roots;
}

bool LinkedShape::isFullerThan(const LinkedShape& other) const
{
    return std::pair(nodes.size(), -roots().size()) > std::pair(other.nodes.size(), -other.roots().size());
}

bool LinkedShape::isPartOf(const LinkedShape& other) const
{
    return std::ranges::all_of(nodes, [&other](const Node& node) {
        const Node* same = other.find(node.place);
        const QList<Place> children = node.children();
        for (qsizetype index = 0; same && index < children.size(); ++index) {
            if (!children[index].isNull() &&
                (node.hasListOfChildren ? !same->children().contains(children[index])
                                        : same->children().value(index) != children[index]))
                return false;
        }
        return same != nullptr;
    });
}

} // namespace rlab
