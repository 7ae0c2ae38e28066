#pragma once

#include <QStringList>

#include <set>

namespace rlab {

/// Choices comes with a question, so users cannot choose it and it has no name.
enum class PaneKind { Stage, Code, Stack, Tree, Counters, Output, Growth, Choices };
using Panes = std::set<PaneKind>;

/// What can be hidden from the audience, in the order in which a lecture reveals it.
enum class HiddenElement {
    Code,
    Future,
    Totals,
    /// Anything that reveals the next step. Only an open question hides it.
    NextStep,
};
using HiddenElements = std::set<HiddenElement>;

/// How a run is shown.
struct View {
    Panes panes;
    HiddenElements hidden;

    bool operator==(const View&) const = default;
};

/// Leaves out the elements that no shown pane displays: a press that revealed one would seem to do nothing.
HiddenElements hiddenInShownPanes(const View& view);

// The names in files and on the command line, in the order of each enum.
QStringList paneNames();
QStringList hiddenElementNames();

} // namespace rlab
