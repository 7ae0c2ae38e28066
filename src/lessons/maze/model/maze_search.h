#pragma once

#include "lessons/maze/model/maze.h"
#include "lessons/maze/model/maze_solver.h"
#include "trace/recorded/recording.h"

#include <QCoreApplication>

#include <array>
#include <limits>
#include <optional>
#include <stop_token>

namespace rlab {

/// What is recorded with each step.
struct MazeStepData {
    MazeAction action = MazeAction::Begin;
    /// The heading after the step.
    Heading heading = Heading::North;
    MazeLocals locals;
    bool answer = false;
    /// Whether the user has yet to answer this question. If so, this is the last step.
    bool isOpenQuestion = false;

    Recording::Note pack() const;
    static MazeStepData unpack(Recording::Note note);
};

/// When the search was on a spot. This is enough to draw any step.
struct Visit {
    static constexpr int never = std::numeric_limits<int>::max();

    int markedAt = never;
    int leftAt = never;
};

/// What a search found out, beside its steps.
struct SearchResults {
    /// Indexed by Maze::indexOf().
    std::vector<Visit> visits;
    /// By call index: the Maze::indexOf() of the spot that the call steps onto.
    std::vector<int> spotOfCall;
    /// Filled only in fog: the step at which each spot came into view, and at which each of its four sides was
    /// asked about.
    std::vector<int> seenAt;
    std::vector<std::array<int, 4>> askedAt;
    Heading firstHeading = Heading::North;
    int pickedUpAt = Visit::never;
    QPoint treasureTaken;

    bool found() const { return pickedUpAt != Visit::never; }
};

struct MazeSearch {
    Q_DECLARE_TR_FUNCTIONS(MazeSearch)

public:
    Recording recording;
    SearchResults results;
};

struct SearchOptions {
    /// Records what the explorer has seen, and when.
    bool inFog = false;
    /// For a maze drawn from a user's answers: there is one call, and the recording stops at the
    /// first question after this many.
    std::optional<int> answers{};

    /// False for the broken listing, which is stopped once it is sure never to end.
    bool marks = true;

    bool isGuided() const { return answers.has_value(); }
};

/// Without marks, the search takes time that grows with the square of the number of spots.
constexpr int maxSpotsWithoutMarks = 2500;

/// Runs the solver to its end. Returns nothing if `stop` is requested meanwhile.
std::optional<MazeSearch> recordSearch(const Maze& maze, const std::stop_token& stop,
                                       const SearchOptions& searchOptions = {});

} // namespace rlab
