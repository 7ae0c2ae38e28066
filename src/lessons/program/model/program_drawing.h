#pragma once

#include "lessons/maze/model/maze_run.h"
#include "lessons/program/model/maze_walk.h"
#include "lessons/program/model/tower_output.h"
#include "tracing/format/program_trace.h"

namespace rlab {

/// What a program's output shows on one of the lessons' stages. At most one of `towers`, `heights` and `maze`
/// is set.
struct ProgramDrawing {
    enum class Choice { Automatic, Tree, Hanoi, Adjacent, Line, Maze, Data };
    /// Whether the stage shows the program's data.
    enum class Data { Never, IfWorkedOn, Always };
    /// The values of the option `draw`, in the order of Choice.
    static QStringList choiceNames();

    Data data = Data::Never;
    std::optional<TowerOutput> towers;
    std::vector<double> heights;
    std::shared_ptr<const MazeRun> maze;
    std::vector<MazeWalk::Progress> walked;

    /// For each move, the bytes of output that complete it.
    std::vector<int> moveEnds;
    /// The first move that cannot be made, counted from 1, and why. 0 if there is none.
    int illegalMove = 0;
    QString violation;

    /// Throws InputError.
    static ProgramDrawing of(const ProgramTrace& trace, Choice choice);
    /// If `discs` is 0, the number of discs is inferred from the moves.
    static ProgramDrawing ofTowers(ParsedMoves moves, Puzzle puzzle, int discs = 0);
    bool isEmpty() const { return !towers && heights.empty() && !maze; }
};

} // namespace rlab
