#pragma once

#include "lessons/program/model/step_values.h"

namespace rlab {

class DataPlan;

/// The nodes that a program can reach at one step, and their links.
struct LinkedShape {
    static constexpr int maxNodes = 150;

    struct Link {
        QString name;
        /// Null for a pointer to nothing.
        Place target;
        /// It leads back, as `prev` and `parent` do.
        bool isBackward = false;
        /// The cell that holds it.
        Place cell{};
        /// It was never written, or its target has been freed.
        bool isBroken = false;
        /// For one of a collection of children, its key or letter.
        QString label{};
    };
    struct Node {
        Place place;
        QList<Link> links;
        /// Whether its children are the items of a container, so that it has no empty places.
        bool hasListOfChildren = false;

        /// Those that lead forward.
        QList<Place> children() const;
    };

    /// In the order in which they were found.
    QList<Node> nodes;
    QHash<quint64, int> indices;
    /// Whether the limit has left nodes out.
    bool isCut = false;

    static Node nodeAt(const DataView& view, Place place);
    /// What the variables in sight lead to, the outermost call's first.
    static LinkedShape at(const DataPlan& plan, const StepValues& values, int limit);
    /// Adds `start` and the nodes beyond it, nearest first, up to `limit` nodes in all.
    void addFrom(const DataView& view, Place start, int limit, int maxLevels = maxNodes);

    const Node* find(Place place) const
    {
        return indices.contains(place.key()) ? &nodes[indices[place.key()]] : nullptr;
    }
    /// Whether no node has more than one forward link.
    bool isList() const;
    /// The nodes from which all can be reached: those that no link leads to, and one of each cycle.
    QList<int> roots() const;
    bool isFullerThan(const LinkedShape& other) const;
    /// Whether `other` has all of these nodes and links.
    bool isPartOf(const LinkedShape& other) const;
};

/// The node that `datum` is or points at, or a null place.
Place nodeOf(const DataView& view, const Datum& datum);

} // namespace rlab
