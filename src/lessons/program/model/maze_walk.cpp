#include "lessons/program/model/maze_walk.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QRegularExpression words(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace

MazeWalk::MazeWalk(Maze maze) : m_maze(std::move(maze)), m_pose{m_maze.start()}, m_path{m_maze.start()}
{
    m_search.results.visits.resize(m_maze.spotCount());
    visitOf(m_pose.spot).markedAt = 0;
    for (int turns = 0; turns < 4 && !m_maze.isOpen(m_pose.spot, m_pose.heading); ++turns)
        m_pose.heading = turned(m_pose.heading, 1);
    m_search.results.firstHeading = m_pose.heading;
}

std::optional<bool> MazeWalk::followToQuestion(QByteArrayView output)
{
    // Input is not echoed, so a question need not end its line. It may also lack a question mark.
    static const QRegularExpression ending = words(uR"(\n|\?|\by(?:es)?\s*(?:/|or)\s*no?\b)"_s);
    constexpr qsizetype longestSentence = 300;
    while (m_violation.isEmpty()) {
        const QString text = QString::fromLatin1(
            output.sliced(m_bytesRead, std::min(longestSentence, output.size() - m_bytesRead)));
        const QRegularExpressionMatch end = ending.match(text);
        if (!end.hasMatch() && text.size() < longestSentence)
            return std::nullopt;
        const QString said = text.left(end.capturedEnd());
        m_bytesRead += said.size();

        const bool asks = end.hasMatch() && !said.endsWith(u'\n');
        const qsizetype questionStart =
            asks ? std::max(said.lastIndexOf(u'.'), said.lastIndexOf(u'!')) + 1 : said.size();
        const int before = m_search.recording.last().steps;
        followDirections(said.first(questionStart));
        const bool isMove = m_search.recording.last().steps > before || !m_violation.isEmpty();
        const std::optional<bool> yes =
            m_violation.isEmpty() ? answer(said.sliced(questionStart)) : std::nullopt;
        if (isMove || yes)
            m_progress.push_back({static_cast<int>(m_bytesRead - (said.endsWith(u'\n') ? 1 : 0)),
                                  m_search.recording.last().steps, isMove});
        if (yes)
            return yes;
    }
    return std::nullopt;
}

void MazeWalk::followDirections(const QString& text)
{
    static const QRegularExpression direction = words(
        uR"(\b(?:(?:step|move|go|walk)\w*\s+(?:\w+\s+){0,2}?(?:(?<on>forwards?|ahead)|(?<back>back(?:wards?)?))|)"
        uR"(turn\w*\s+(?:\w+\s+){0,4}?(?:(?<around>180|a?round)|(?<left>left)|(?<right>right))|(?<take>pick\w*\s+(?:\w+\s+)?up))\b)"_s);
    for (const QRegularExpressionMatch& match : direction.globalMatch(text)) {
        if (!m_violation.isEmpty())
            return;
        if (match.hasCaptured(u"on") || match.hasCaptured(u"back")) {
            walk(turned(m_pose.heading, match.hasCaptured(u"on") ? 0 : 2));
        } else if (!match.hasCaptured(u"take")) {
            turn(match.hasCaptured(u"around") ? 2 : (match.hasCaptured(u"left") ? -1 : 1));
        } else if (m_maze.hasTreasure(m_pose.spot)) {
            m_search.recording.runLine(noteOf(MazeAction::TurnLeft), {});
            m_search.results.pickedUpAt = m_search.recording.last().steps;
            m_search.results.treasureTaken = m_pose.spot;
        } else {
            m_violation = tr("There is no treasure here to pick up.");
        }
    }
}

std::optional<bool> MazeWalk::answer(const QString& question)
{
    static const QRegularExpression wall = words(uR"(\bwall\b)"_s);
    static const QRegularExpression mark = words(uR"(\b(mark|name|visited|written|been))"_s);
    static const QRegularExpression treasure = words(uR"(\b(treasure|tapestry|found|goal))"_s);
    const bool isOpen = m_maze.isOpen(m_pose.spot, m_pose.heading);
    const auto reply = [this](MazeAction action, bool yes) {
        m_search.recording.runLine(noteOf(action, yes), {});
        return yes;
    };
    if (question.contains(wall))
        return reply(MazeAction::AskWall, !isOpen);
    if (question.contains(mark))
        return reply(MazeAction::AskMarked,
                     isOpen && visitOf(ahead(m_pose.spot, m_pose.heading)).markedAt != Visit::never);
    if (question.contains(treasure))
        return reply(MazeAction::AskTreasure, m_maze.hasTreasure(m_pose.spot));
    return std::nullopt;
}

/// For the stage, a step onto a new spot is a call, and a step back along the path is its return.
void MazeWalk::walk(Heading way)
{
    Recording& recording = m_search.recording;
    const QPoint next = ahead(m_pose.spot, way);
    if (!m_maze.isOpen(m_pose.spot, way)) {
        m_violation = tr("That step leads into a wall.");
    } else if (m_path.size() > 1 && next == m_path[m_path.size() - 2]) {
        recording.endCall(noteOf(MazeAction::Return));
        visitOf(m_path.takeLast()).leftAt = recording.last().steps;
        m_pose.spot = next;
    } else if (visitOf(next).markedAt != Visit::never) {
        m_violation = tr("That step leads onto a spot that is marked already, and is not the way back.");
    } else {
        m_search.results.spotOfCall.push_back(m_maze.indexOf(next));
        recording.beginCall(noteOf(MazeAction::Begin));
        recording.runLine(noteOf(MazeAction::StepAndMark), {});
        visitOf(next) = {recording.last().steps, Visit::never};
        m_path << next;
        m_pose.spot = next;
    }
}

void MazeWalk::turn(int quartersRight)
{
    m_pose.heading = turned(m_pose.heading, quartersRight);
    m_search.recording.runLine(noteOf(MazeAction::TurnRight), {});
}

Recording::Note MazeWalk::noteOf(MazeAction action, bool answer) const
{
    return MazeStepData{action, m_pose.heading, {}, answer}.pack();
}

MazeSearch MazeWalk::takeSearch()
{
    m_search.recording.finish();
    return std::move(m_search);
}

} // namespace rlab
