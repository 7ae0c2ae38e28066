#include "lessons/maze/maze_search.h"

#include "trace/refusal.h"

#include <QThread>

#include <memory>

namespace rlab {
namespace {

/// Walks a maze that the computer knows, and writes down every step.
class RecordingExplorer final : public Explorer {
public:
    RecordingExplorer(const Maze& maze, MazeSearch& search, std::stop_token stop)
        : m_maze(maze),
          m_recording(search.recording),
          m_findings(search.findings),
          m_stop(std::move(stop)),
          m_spot(maze.start())
    {
        constexpr int mostStepsPerCall = 16;
        m_recording.reserve(mostStepsPerCall * (maze.floorCells() + 1), maze.floorCells());
        m_findings.spotOfCall.reserve(maze.floorCells());
        m_findings.visits.resize(maze.spotCount());
        visitOf(m_spot).markedAt = 0;
        m_heading = turned(m_heading, std::max(0, turnsToNextWay()));
        m_findings.firstHeading = m_heading;
    }

    void perform(MazeAct act, const MazeLocals& locals) override
    {
        carryOut(act, m_recording.last().steps + 1);
        const Recording::Note note = MazeNote{act, m_heading, locals, locals.found}.pack();
        if (act == MazeAct::Begin)
            m_recording.beginCall(note);
        else if (act == MazeAct::Return || act == MazeAct::ReturnWithTreasure)
            m_recording.endCall(note);
        else
            m_recording.runLine(note, effectOf(act));
    }

    bool ask(MazeAct question, const MazeLocals& locals) override
    {
        bool answer = false;
        if (question == MazeAct::AskTreasure)
            answer = m_maze.hasTreasure(m_spot);
        else if (question == MazeAct::AskMarked)
            answer = isMarked(ahead(m_spot, m_heading));
        else // To cancel, walls appear all round: far quicker than throwing through a million calls.
            answer = !m_maze.isOpen(m_spot, m_heading) || m_stop.stop_requested();
        m_recording.runLine(MazeNote{question, m_heading, locals, answer}.pack(), effectOf(question));
        return answer;
    }

    int turnsToNextWay() override
    {
        for (int turns = 0; turns < 4; ++turns) {
            const Heading way = turned(m_heading, turns);
            if (m_maze.isOpen(m_spot, way) && !isMarked(ahead(m_spot, way)))
                return turns;
        }
        return -1;
    }

private:
    Visit& visitOf(QPoint spot) { return m_findings.visits[m_maze.indexOf(spot)]; }
    bool isMarked(QPoint spot) { return visitOf(spot).markedAt != Visit::never; }

    void carryOut(MazeAct act, int step)
    {
        switch (act) {
        case MazeAct::Begin: m_findings.spotOfCall.push_back(m_maze.indexOf(ahead(m_spot, m_heading))); break;
        case MazeAct::StepAndMark:
            m_spot = ahead(m_spot, m_heading);
            visitOf(m_spot) = {step, Visit::never, m_recording.last().call};
            break;
        case MazeAct::PickUp:
            m_findings.pickedUpAt = step;
            m_findings.treasureTaken = m_spot;
            visitOf(m_spot).leftAt = step;
            m_spot = ahead(m_spot, turned(m_heading, 2));
            break;
        case MazeAct::StepAndTurnAround:
            visitOf(m_spot).leftAt = step;
            m_spot = ahead(m_spot, m_heading);
            m_heading = turned(m_heading, 2);
            break;
        case MazeAct::TurnLeft: m_heading = turned(m_heading, -1); break;
        case MazeAct::TurnRight:
        case MazeAct::TurnAtStart: m_heading = turned(m_heading, 1); break;
        default: break;
        }
    }

    const Maze& m_maze;
    Recording& m_recording;
    MazeFindings& m_findings;
    std::stop_token m_stop;
    QPoint m_spot;
    Heading m_heading = Heading::North;
};

} // namespace

Recording::Note MazeNote::pack() const
{
    return static_cast<Recording::Note>(static_cast<int>(act) | static_cast<int>(heading) << 4 |
                                        locals.direction << 6 | int{locals.found} << 8 | int{answer} << 9);
}

MazeNote MazeNote::unpack(Recording::Note note)
{
    return {static_cast<MazeAct>(note & 15),
            static_cast<Heading>(note >> 4 & 3),
            {(note >> 8 & 1) != 0, static_cast<std::uint8_t>(note >> 6 & 3)},
            (note >> 9 & 1) != 0};
}

std::optional<MazeSearch> recordSearch(const Maze& maze, const std::stop_token& stop)
{
    MazeSearch search;
    RecordingExplorer explorer(maze, search, stop);

    // The path may hold every cell. A thread of its own has a stack that deep, and gives the
    // memory back when it ends. Only the pages it touches are real; sanitizers need the margin.
    constexpr uint stackBytesPerCall = 512;
    const std::unique_ptr<QThread> thread(QThread::create([&explorer] { searchMaze(explorer); }));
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
