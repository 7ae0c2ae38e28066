#include "lessons/maze/model/maze_search.h"

#include "core/input_error.h"
#include "trace/recorded/recorded_run.h"

#include <QThread>

#include <memory>

namespace rlab {
namespace {

/// Walks a maze that the computer knows, and writes down every step.
class RecordingExplorer final : public Explorer {
public:
    RecordingExplorer(const Maze& maze, MazeSearch& search, std::stop_token stop,
                      const SearchOptions& searchOptions)
        : m_maze(maze),
          m_recording(search.recording),
          m_results(search.results),
          m_stop(std::move(stop)),
          m_searchOptions(searchOptions),
          m_answersLeft(searchOptions.answers.value_or(Visit::never)),
          m_pose{maze.start()}
    {
        constexpr int maxStepsPerCall = 16;
        m_recording.reserve(maxStepsPerCall * (maze.floorCells() + 1), maze.floorCells());
        m_results.spotOfCall.reserve(maze.floorCells());
        m_results.visits.resize(maze.spotCount());
        if (searchOptions.inFog) {
            m_results.seenAt.assign(maze.spotCount(), Visit::never);
            m_results.askedAt.assign(maze.spotCount(),
                                     {Visit::never, Visit::never, Visit::never, Visit::never});
        }
        visitOf(m_pose.spot).markedAt = 0;
        see(m_pose.spot, 0);
        if (maze.hasTreasure(m_pose.spot))
            pickUp(0);
        m_pose.heading = turned(m_pose.heading, std::max(0, turnsToNextWay()));
        m_results.firstHeading = m_pose.heading;
    }

    void perform(MazeAction action, const MazeLocals& locals) override
    {
        if (m_answersLeft < 0)
            return;
        carryOut(action, m_recording.last().steps + 1);
        const Recording::Note note = MazeStepData{action, m_pose.heading, locals, locals.found}.pack();
        if (action == MazeAction::Begin)
            m_recording.beginCall(note);
        else if (action == MazeAction::Return || action == MazeAction::ReturnWithTreasure)
            m_recording.endCall(note);
        else
            m_recording.runLine(note, effectOf(action));
        if (!m_searchOptions.marks && isRunaway(action))
            m_answersLeft = -1;
    }

    bool ask(MazeAction question, const MazeLocals& locals) override
    {
        if (m_answersLeft-- == 0)
            m_recording.runLine(MazeStepData{question, m_pose.heading, locals, false, true}.pack(), {});
        // Answering Yes to everything ends the search, far faster than throwing through a million calls.
        if (m_answersLeft < 0 || m_stop.stop_requested())
            return true;

        bool answer = false;
        if (question == MazeAction::AskTreasure)
            answer = m_maze.hasTreasure(m_pose.spot);
        else if (question == MazeAction::AskMarked)
            answer = isMarked(ahead(m_pose.spot, m_pose.heading));
        else
            answer = lookForWall(m_recording.last().steps + 1);
        m_recording.runLine(MazeStepData{question, m_pose.heading, locals, answer}.pack(), effectOf(question));
        return answer;
    }

    int turnsToNextWay() override
    {
        if (m_answersLeft < 0)
            return -1;
        if (m_searchOptions.isGuided())
            return m_recording.last().calls == 0 ? 0 : -1;
        for (int turns = 0; turns < 4; ++turns) {
            const Heading way = turned(m_pose.heading, turns);
            if (m_maze.isOpen(m_pose.spot, way) && !isMarked(ahead(m_pose.spot, way)))
                return turns;
        }
        return -1;
    }

private:
    /// A path longer than the maze has spots must go round a loop. A third call from the start repeats the
    /// first.
    bool isRunaway(MazeAction action)
    {
        if (action == MazeAction::FirstCall)
            return ++m_firstCalls == 3;
        return m_recording.levelOf(m_recording.last()) >= m_maze.floorCells() + extraDepthWhenBroken;
    }

    Visit& visitOf(QPoint spot) { return m_results.visits[m_maze.indexOf(spot)]; }
    bool isMarked(QPoint spot) { return visitOf(spot).markedAt != Visit::never; }

    void see(QPoint spot, int step)
    {
        if (m_searchOptions.inFog)
            m_results.seenAt[m_maze.indexOf(spot)] = std::min(m_results.seenAt[m_maze.indexOf(spot)], step);
    }

    bool lookForWall(int step)
    {
        const bool isOpen = m_maze.isOpen(m_pose.spot, m_pose.heading);
        if (m_searchOptions.inFog)
            m_results.askedAt[m_maze.indexOf(m_pose.spot)][static_cast<int>(m_pose.heading)] = step;
        // A thin wall hides the spot behind it; a block is that spot.
        if (isOpen || m_maze.style() == Maze::Style::Blocks)
            see(ahead(m_pose.spot, m_pose.heading), step);
        return !isOpen;
    }

    void pickUp(int step)
    {
        m_results.pickedUpAt = step;
        m_results.treasureTaken = m_pose.spot;
    }

    void carryOut(MazeAction action, int step)
    {
        if (action == MazeAction::Begin)
            m_results.spotOfCall.push_back(m_maze.indexOf(ahead(m_pose.spot, m_pose.heading)));
        if (action == MazeAction::PickUp)
            pickUp(step);
        if (m_searchOptions.marks && (action == MazeAction::PickUp || action == MazeAction::StepAndTurnAround))
            visitOf(m_pose.spot).leftAt = step;
        m_pose = after(m_pose, action);
        if (m_searchOptions.marks && action == MazeAction::StepAndMark) {
            visitOf(m_pose.spot) = {step, Visit::never};
            see(m_pose.spot, step);
        }
    }

    const Maze& m_maze;
    Recording& m_recording;
    SearchResults& m_results;
    std::stop_token m_stop;
    SearchOptions m_searchOptions;
    /// Below zero once the recording has ended, and the solver has only to unwind.
    int m_answersLeft;
    int m_firstCalls = 0;
    Pose m_pose;
};

} // namespace

Recording::Note MazeStepData::pack() const
{
    return static_cast<Recording::Note>(static_cast<int>(action) | static_cast<int>(heading) << 4 |
                                        locals.direction << 6 | int{locals.found} << 8 | int{answer} << 9 |
                                        int{isOpenQuestion} << 10);
}

MazeStepData MazeStepData::unpack(Recording::Note note)
{
    return {static_cast<MazeAction>(note & 15),
            static_cast<Heading>(note >> 4 & 3),
            {(note >> 8 & 1) != 0, static_cast<std::uint8_t>(note >> 6 & 3)},
            (note >> 9 & 1) != 0,
            (note >> 10 & 1) != 0};
}

std::optional<MazeSearch> recordSearch(const Maze& maze, const std::stop_token& stop,
                                       const SearchOptions& searchOptions)
{
    MazeSearch search;
    RecordingExplorer explorer(maze, search, stop, searchOptions);

    // The path may hold every cell, so the search runs on its own thread with a large stack, which is freed
    // when the thread ends. Only the touched pages use memory; sanitizers need the margin.
    constexpr uint stackBytesPerCall = 512;
    const std::unique_ptr<QThread> thread(
        QThread::create([&] { searchMaze(explorer, maze.hasTreasure(maze.start())); }));
    // macOS starts no thread whose stack is not a whole number of pages.
    constexpr uint mebibyte = 1U << 20U;
    thread->setStackSize((2 + stackBytesPerCall * static_cast<uint>(maze.floorCells()) / mebibyte) * mebibyte);
    thread->start();
    thread->wait();
    if (search.recording.last().steps == 0)
        throw InputError(
            MazeSearch::tr("There is not enough memory for a maze this large. Try a smaller one."));
    if (stop.stop_requested())
        return std::nullopt;
    search.recording.finish();
    return search;
}

} // namespace rlab
