#include "lessons/maze/maze_search.h"

#include "trace/recorded_run.h"
#include "trace/refusal.h"

#include <QThread>

#include <memory>

namespace rlab {
namespace {

/// Walks a maze that the computer knows, and writes down every step.
class RecordingExplorer final : public Explorer {
public:
    RecordingExplorer(const Maze& maze, MazeSearch& search, std::stop_token stop, const SearchTerms& terms)
        : m_maze(maze),
          m_recording(search.recording),
          m_findings(search.findings),
          m_stop(std::move(stop)),
          m_terms(terms),
          m_answersLeft(terms.answers.value_or(Visit::never)),
          m_pose{maze.start()}
    {
        constexpr int mostStepsPerCall = 16;
        m_recording.reserve(mostStepsPerCall * (maze.floorCells() + 1), maze.floorCells());
        m_findings.spotOfCall.reserve(maze.floorCells());
        m_findings.visits.resize(maze.spotCount());
        if (terms.inFog) {
            m_findings.seenAt.assign(maze.spotCount(), Visit::never);
            m_findings.askedAt.assign(maze.spotCount(),
                                      {Visit::never, Visit::never, Visit::never, Visit::never});
        }
        visitOf(m_pose.spot).markedAt = 0;
        see(m_pose.spot, 0);
        if (maze.hasTreasure(m_pose.spot))
            pickUp(0);
        m_pose.heading = turned(m_pose.heading, std::max(0, turnsToNextWay()));
        m_findings.firstHeading = m_pose.heading;
    }

    void perform(MazeAct act, const MazeLocals& locals) override
    {
        if (m_answersLeft < 0)
            return;
        carryOut(act, m_recording.last().steps + 1);
        const Recording::Note note = MazeNote{act, m_pose.heading, locals, locals.found}.pack();
        if (act == MazeAct::Begin)
            m_recording.beginCall(note);
        else if (act == MazeAct::Return || act == MazeAct::ReturnWithTreasure)
            m_recording.endCall(note);
        else
            m_recording.runLine(note, effectOf(act));
        if (!m_terms.marks && isRunaway(act))
            m_answersLeft = -1;
    }

    bool ask(MazeAct question, const MazeLocals& locals) override
    {
        if (m_answersLeft-- == 0)
            m_recording.runLine(MazeNote{question, m_pose.heading, locals, false, true}.pack(), {});
        // A Yes to everything ends the search: far quicker than throwing through a million calls.
        if (m_answersLeft < 0 || m_stop.stop_requested())
            return true;

        bool answer = false;
        if (question == MazeAct::AskTreasure)
            answer = m_maze.hasTreasure(m_pose.spot);
        else if (question == MazeAct::AskMarked)
            answer = isMarked(ahead(m_pose.spot, m_pose.heading));
        else
            answer = lookForWall(m_recording.last().steps + 1);
        m_recording.runLine(MazeNote{question, m_pose.heading, locals, answer}.pack(), effectOf(question));
        return answer;
    }

    int turnsToNextWay() override
    {
        if (m_answersLeft < 0)
            return -1;
        if (m_terms.isGuided())
            return m_recording.last().calls == 0 ? 0 : -1;
        for (int turns = 0; turns < 4; ++turns) {
            const Heading way = turned(m_pose.heading, turns);
            if (m_maze.isOpen(m_pose.spot, way) && !isMarked(ahead(m_pose.spot, way)))
                return turns;
        }
        return -1;
    }

private:
    /// A path longer than the maze has spots goes round a loop. A third call from the start repeats the first.
    bool isRunaway(MazeAct act)
    {
        if (act == MazeAct::FirstCall)
            return ++m_firstCalls == 3;
        return m_recording.levelOf(m_recording.last()) >= m_maze.floorCells() + runawayDepths;
    }

    Visit& visitOf(QPoint spot) { return m_findings.visits[m_maze.indexOf(spot)]; }
    bool isMarked(QPoint spot) { return visitOf(spot).markedAt != Visit::never; }

    void see(QPoint spot, int step)
    {
        if (m_terms.inFog)
            m_findings.seenAt[m_maze.indexOf(spot)] = std::min(m_findings.seenAt[m_maze.indexOf(spot)], step);
    }

    bool lookForWall(int step)
    {
        const bool isOpen = m_maze.isOpen(m_pose.spot, m_pose.heading);
        if (m_terms.inFog)
            m_findings.askedAt[m_maze.indexOf(m_pose.spot)][static_cast<int>(m_pose.heading)] = step;
        // A thin wall hides the spot behind it; a block is that spot.
        if (isOpen || m_maze.style() == Maze::Style::Blocks)
            see(ahead(m_pose.spot, m_pose.heading), step);
        return !isOpen;
    }

    void pickUp(int step)
    {
        m_findings.pickedUpAt = step;
        m_findings.treasureTaken = m_pose.spot;
    }

    void carryOut(MazeAct act, int step)
    {
        if (act == MazeAct::Begin)
            m_findings.spotOfCall.push_back(m_maze.indexOf(ahead(m_pose.spot, m_pose.heading)));
        if (act == MazeAct::PickUp)
            pickUp(step);
        if (m_terms.marks && (act == MazeAct::PickUp || act == MazeAct::StepAndTurnAround))
            visitOf(m_pose.spot).leftAt = step;
        m_pose = after(m_pose, act);
        if (m_terms.marks && act == MazeAct::StepAndMark) {
            visitOf(m_pose.spot) = {step, Visit::never, m_recording.last().call};
            see(m_pose.spot, step);
        }
    }

    const Maze& m_maze;
    Recording& m_recording;
    MazeFindings& m_findings;
    std::stop_token m_stop;
    SearchTerms m_terms;
    /// Below zero once the recording has ended, and the solver has only to unwind.
    int m_answersLeft;
    int m_firstCalls = 0;
    Pose m_pose;
};

} // namespace

Recording::Note MazeNote::pack() const
{
    return static_cast<Recording::Note>(static_cast<int>(act) | static_cast<int>(heading) << 4 |
                                        locals.direction << 6 | int{locals.found} << 8 | int{answer} << 9 |
                                        int{isOpenQuestion} << 10);
}

MazeNote MazeNote::unpack(Recording::Note note)
{
    return {static_cast<MazeAct>(note & 15),
            static_cast<Heading>(note >> 4 & 3),
            {(note >> 8 & 1) != 0, static_cast<std::uint8_t>(note >> 6 & 3)},
            (note >> 9 & 1) != 0,
            (note >> 10 & 1) != 0};
}

std::optional<MazeSearch> recordSearch(const Maze& maze, const std::stop_token& stop, const SearchTerms& terms)
{
    MazeSearch search;
    RecordingExplorer explorer(maze, search, stop, terms);

    // The path may hold every cell. A thread of its own has a stack that deep, and gives the
    // memory back when it ends. Only the pages it touches are real; sanitizers need the margin.
    constexpr uint stackBytesPerCall = 512;
    const std::unique_ptr<QThread> thread(
        QThread::create([&] { searchMaze(explorer, maze.hasTreasure(maze.start())); }));
    thread->setStackSize((1U << 20U) + stackBytesPerCall * static_cast<uint>(maze.floorCells()));
    thread->start();
    thread->wait();
    if (search.recording.last().steps == 0)
        throw Refusal(QObject::tr("There is not enough memory for a maze this large. Try a smaller one."));
    if (stop.stop_requested())
        return std::nullopt;
    search.recording.finish();
    return search;
}

} // namespace rlab
