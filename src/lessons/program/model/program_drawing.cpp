#include "lessons/program/model/program_drawing.h"

#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/program/model/source_hints.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

ProgramDrawing ofData(ProgramDrawing::Data wish)
{
    ProgramDrawing drawing;
    drawing.data = wish;
    return drawing;
}

/// "1 -> 2" could also be an edge of a graph, so the moves must solve the puzzle or the source must mention
/// towers. Three lines of any list may solve it for two discs by chance.
ProgramDrawing drawLikelyTowers(const ProgramTrace& trace)
{
    constexpr int movesBeyondChance = 7;
    ParsedMoves moves = ParsedMoves::in(trace.output, mentionsTowers(trace));
    const bool soundsLikeMoves = moves.hasDirection;
    const bool isLong = moves.moves.size() >= movesBeyondChance;
    ProgramDrawing drawing = ProgramDrawing::ofTowers(std::move(moves), Puzzle::Hanoi);
    if (!drawing.towers)
        return ofData(ProgramDrawing::Data::IfWorkedOn);
    const bool isLikely = drawing.towers->isSolved() ? soundsLikeMoves || isLong || mentionsTowers(trace)
                                                     : mentionsTowers(trace) && (soundsLikeMoves || isLong);
    return isLikely ? drawing : ofData(ProgramDrawing::Data::IfWorkedOn);
}

ProgramDrawing drawHeights(const ProgramTrace& trace)
{
    ProgramDrawing drawing;
    forEachLine(trace.output, [&drawing](QByteArrayView line, int end) {
        // The first height may follow a prompt, since input is not echoed.
        const qsizetype prompt =
            drawing.heights.empty() ? std::max(line.lastIndexOf(':'), line.lastIndexOf('?')) : -1;
        bool isNumber = false;
        const double height = line.sliced(prompt + 1).trimmed().toDouble(&isNumber);
        if (isNumber && std::abs(height) <= 1e100) {
            drawing.heights.push_back(height);
            drawing.moveEnds.push_back(end);
        }
    });
    return drawing;
}

ProgramDrawing drawWalk(const ProgramTrace& trace)
{
    ProgramDrawing drawing;
    const Maze maze = parseMaze(trace.maze);
    MazeWalk walk(maze);
    while (walk.followToQuestion(trace.output).has_value()) {
    }
    drawing.walked = walk.progress();
    for (const MazeWalk::Progress& progress : drawing.walked) {
        if (progress.isMove)
            drawing.moveEnds.push_back(progress.bytes);
    }
    drawing.violation = walk.violation();
    drawing.illegalMove = drawing.violation.isEmpty() ? 0 : static_cast<int>(drawing.moveEnds.size());
    drawing.maze = std::make_shared<MazeRun>(maze, walk.takeSearch());
    return drawing;
}

} // namespace

QStringList ProgramDrawing::choiceNames()
{
    return {u"auto"_s, u"tree"_s, u"hanoi"_s, u"adjacent"_s, u"line"_s, u"maze"_s, u"data"_s};
}

ProgramDrawing ProgramDrawing::of(const ProgramTrace& trace, Choice choice)
{
    const bool hasMaze = !trace.maze.isEmpty();
    switch (choice) {
    case Choice::Automatic: return hasMaze ? drawWalk(trace) : drawLikelyTowers(trace);
    case Choice::Data: return ofData(Data::Always);
    case Choice::Hanoi: return ofTowers(ParsedMoves::in(trace.output, true), Puzzle::Hanoi);
    case Choice::Adjacent: return ofTowers(ParsedMoves::in(trace.output, true), Puzzle::Adjacent);
    case Choice::Line: return drawHeights(trace);
    case Choice::Maze: return hasMaze ? drawWalk(trace) : ProgramDrawing();
    default: return {};
    }
}

ProgramDrawing ProgramDrawing::ofTowers(ParsedMoves moves, Puzzle puzzle, int discs)
{
    ProgramDrawing drawing;
    TowerOutput towers(std::move(moves), puzzle, discs);
    if (towers.discs() == 0)
        return drawing;
    drawing.moveEnds = towers.ends();
    drawing.violation = towers.violation();
    drawing.illegalMove = drawing.violation.isEmpty() ? 0 : towers.legalMoves() + 1;
    drawing.towers = std::move(towers);
    return drawing;
}

} // namespace rlab
