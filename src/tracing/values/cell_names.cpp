#include "tracing/values/cell_names.h"

#include <deque>

using namespace Qt::StringLiterals;

namespace rlab {

QList<CellNames::Path> CellNames::stepsIntoCollection(const Path& path, Goal goal) const
{
    const Datum& collection = path.datum;
    const DataHistory& history = m_view.history();
    // The goal lies in this object, or in one that an item of it holds.
    DataHistory::Holder way{goal.object, goal.cell};
    int item = 0;
    for (int hops = 0; way.object != collection.place.object && way.object != 0 && hops < 4; ++hops)
        way = history.holderOf(item = way.object);
    if (way.object != collection.place.object)
        return {};

    if (collection.shape == RlabMap && item != 0) {
        const QList<NamedPlace> entry = m_view.fields(m_view.stored({item, 0, collection.place.type}));
        return entry.size() == 2
                   ? QList<Path>{{path.name + u'[' + m_text.brief(m_view.read(entry[0].place), 16) + u']',
                                  m_view.stored(entry[1].place)}}
                   : QList<Path>();
    }
    int index = (way.cell - collection.place.cell) / std::max(1, m_view.typeOf(collection).cells);
    if (collection.isLinked())
        index = static_cast<int>(
            m_view.items(collection, 0, collection.length).indexOf(Place{item, 0, collection.place.type}));
    if (way.cell < collection.place.cell || index < 0 || index >= collection.length)
        return {};
    const QList<Place> places = m_view.items(collection, index, 1);
    const bool isPointedAt =
        collection.via == Datum::Via::Pointer && index == collection.offset && m_view.typeOf(collection).isNode;
    if (isPointedAt)
        return {{path.name, m_view.pointee(collection)}};
    // An index counts from the start of the array, as on the stage, so a pointer into its middle cannot name
    // it.
    if (collection.offset > 0 && !goal.mayBeRelative)
        return {};
    return places.isEmpty() ? QList<Path>()
                            : QList<Path>{{path.name + u'[' + QString::number(index - collection.offset) + u']',
                                           m_view.stored(places.first())}};
}

QList<CellNames::Path> CellNames::stepsFrom(const Path& path, Goal goal) const
{
    const Datum& datum = path.datum;
    if (datum.isCollection())
        return stepsIntoCollection(path, goal);
    if (datum.kind == Datum::Kind::Scalar) {
        if (!datum.value.leadsToObject())
            return {};
        // A pointer to a pointer is a cell of its own on the way.
        const bool isPointer = datum.value.kind == RlabPointer;
        Datum target = m_view.followed(datum);
        QList<Path> steps{
            {isPointer && target.kind == Datum::Kind::Scalar ? u'*' + path.name : path.name, target}};
        if (datum.value.kind != RlabObject && datum.value.object() == goal.object &&
            datum.value.cell == goal.cell && target.place.key() != Place{goal.object, goal.cell}.key() &&
            !goal.isWhole && !target.isCollection())
            steps.prepend({isPointer ? u'*' + path.name : path.name,
                           m_view.stored({goal.object, goal.cell, RlabCellType})});
        return steps;
    }
    QList<Path> steps;
    const QString start =
        path.name == u"this" ? QString() : path.name + (datum.via == Datum::Via::Pointer ? u"->"_s : u"."_s);
    for (const NamedPlace& field : m_view.fields(datum))
        steps.append({start + field.name, m_view.stored(field.place)});
    return steps;
}

QString CellNames::ofCell(int object, int cell) const
{
    const QString name = find({object, cell, false});
    return name.isEmpty() ? find({object, cell, false, 0, true}) : name;
}

QString CellNames::findFrom(const NamedPlace& variable, Goal goal) const
{
    // A long path would be of no help.
    constexpr int maxSteps = 80;
    std::deque<Path> paths{{variable.name, m_view.stored(variable.place)}};
    for (int steps = 0; !paths.empty() && steps < maxSteps; ++steps, paths.pop_front()) {
        const Datum datum = paths.front().datum;
        const bool isWhole = datum.kind != Datum::Kind::Scalar || datum.value.kind == RlabFreed;
        const bool hasItems =
            goal.itemCells == 0 || !datum.isCollection() || m_view.typeOf(datum).cells == goal.itemCells;
        if (datum.place.key() == Place{goal.object, goal.cell}.key() && isWhole == goal.isWhole && hasItems &&
            datum.offset == 0)
            return paths.front().name;
        std::ranges::move(stepsFrom(paths.front(), goal), std::back_inserter(paths));
    }
    return {};
}

/// Of the paths through nodes, the shortest wins.
QString CellNames::find(Goal goal) const
{
    constexpr int maxVariables = 100;
    const auto links = [](const QString& path) { return path.count(u"->"_s) + path.count(u'.'); };
    QString best;
    for (const NamedPlace& variable : m_variables.mid(0, maxVariables)) {
        const QString name = findFrom(variable, goal);
        if (!name.isEmpty() && (best.isEmpty() || links(name) < links(best)))
            best = name;
        if (!best.isEmpty() && links(best) <= 1)
            break;
    }
    return best;
}

} // namespace rlab
