#include "lessons/maze/model/maze_captions.h"

#include <QCoreApplication>

namespace rlab {
namespace {

class MazeCaptions {
    Q_DECLARE_TR_FUNCTIONS(MazeCaptions)

public:
    explicit MazeCaptions(const MazeSnapshot& snapshot) : m_snapshot(snapshot), m_note(snapshot.note()) {}

    static Caption start(const MazeRun& run)
    {
        if (!run.searchOptions().marks)
            return {tr("The explorer no longer marks the ground"),
                    tr("What will go wrong, and when? Step through it and see.")};
        if (run.searchOptions().isGuided())
            return {tr("Be guided through a maze of your own"), guideRequirement()};
        const QString rule =
            tr("The explorer sees only the spot ahead, and marks the ground to avoid going in circles.");
        Caption caption{run.maze().treasures().empty() && !run.searchOptions().inFog
                            ? tr("Search a maze that has no treasure")
                            : tr("Find the treasure"),
                        rule};
        if (!run.point().text.isEmpty())
            caption.reason = run.point().text;
        else if (!run.searchOptions().inFog && run.results().found() && run.total().calls > 0 &&
                 run.total().calls < run.callLimit())
            caption.reason = tr("At most %1, one for each spot. The treasure ends this search after %2.")
                                 .arg(callsPhrase(run.callLimit()), toGroupedDigits(run.total().calls));
        if (run.point().text.isEmpty() || run.point().revealsTotal)
            caption.reasonWithoutTotals = rule;
        return caption;
    }

    Caption caption() const
    {
        if (m_note.isOpenQuestion)
            return openQuestion();
        if (const std::optional<Caption> broken = withoutMarks())
            return *broken;
        switch (m_note.action) {
        case MazeAction::Begin:
            return {spelledAsInListing(tr("traverseMaze() begins")),
                    tr("Its job is the spot ahead, and everything after it.")};
        case MazeAction::StepAndMark:
            return {direction(m_note.action),
                    tr("The mark keeps any later call from searching this spot again.")};
        case MazeAction::AskTreasure:
        case MazeAction::AskWall:
        case MazeAction::AskMarked: return m_note.answer ? answeredYes() : answeredNo();
        case MazeAction::PickUp:
            return {direction(m_note.action), tr("The explorer is back where this call began.")};
        case MazeAction::TurnLeft:
            return {direction(m_note.action), tr("There are three ways to try: left, ahead and right.")};
        case MazeAction::Recurse:
            return {spelledAsInListing(tr("Call traverseMaze() for the spot ahead")),
                    tr("The new call will search that whole way, and bring the explorer back here.")};
        case MazeAction::TurnRight: return {direction(m_note.action), turnReason()};
        case MazeAction::StepAndTurnAround:
            return {direction(m_note.action),
                    m_note.locals.found ? tr("The treasure is carried one spot nearer to the start.")
                                        : tr("Nothing was found this way, so the explorer backtracks.")};
        case MazeAction::TurnAtStart:
            return {direction(m_note.action), tr("Another way from the start is still open and unmarked.")};
        case MazeAction::FirstCall:
            return {spelledAsInListing(tr("Call traverseMaze() from the start")),
                    tr("The spot ahead is open and unmarked.")};
        case MazeAction::Report: return report();
        default: return end();
        }
    }

private:
    static QString guideRequirement()
    {
        return tr(
            "You need a maze on paper, which the computer cannot see. Mark its start, and face an open spot.");
    }

    static QString direction(MazeAction action)
    {
        switch (action) {
        case MazeAction::StepAndMark: return tr("Step forward and mark the ground");
        case MazeAction::PickUp: return tr("Pick up the treasure and step backward");
        case MazeAction::TurnLeft: return tr("Turn left 90 degrees");
        case MazeAction::StepAndTurnAround: return tr("Step forward, then turn 180 degrees");
        default: return tr("Turn right 90 degrees");
        }
    }

    /// Returns a caption for the steps at which the broken listing needs other words than the correct one.
    std::optional<Caption> withoutMarks() const
    {
        if (m_snapshot.mazeRun().searchOptions().marks)
            return std::nullopt;
        if (m_note.action == MazeAction::StepAndMark)
            return Caption{tr("Step forward, and leave no mark"),
                           tr("This is the broken line: nothing will show that the explorer was here.")};
        if (m_note.action == MazeAction::AskMarked && !m_note.answer)
            return Caption{tr("Is the ground ahead marked? No"),
                           tr("With no marks, a spot that was searched looks just like a new one.")};
        if (!m_snapshot.atEnd())
            return std::nullopt;
        if (m_note.action == MazeAction::Report)
            return Caption{
                tr("No error this time"),
                tr("The search ended before it went round in circles. Try the maze called “A loop”.")};
        if (m_note.action == MazeAction::FirstCall)
            return Caption{tr("Stopped: main makes the same call for ever"),
                           tr("The way that had no treasure still looks new, so it is searched again and "
                              "again, and no other way is tried."),
                           true};
        return Caption{tr("Stopped at depth %1: the explorer is going in circles")
                           .arg(toGroupedDigits(m_snapshot.step().level)),
                       tr("The maze has only %1 open spots, so the stack holds the same ones again and again. "
                          "A real program goes on until its stack overflows.")
                           .arg(toGroupedDigits(m_snapshot.mazeRun().maze().floorCells())),
                       true};
    }

    /// The directions that lead up to the question come first, since the user must follow them first.
    Caption openQuestion() const
    {
        QString question = tr("Is the ground ahead marked?");
        if (m_note.action != MazeAction::AskMarked)
            question = m_note.action == MazeAction::AskWall ? tr("Are you facing a wall?")
                                                            : tr("Have you found the treasure?");

        const MazeRun& run = m_snapshot.mazeRun();
        const QList<int> directions = run.directionsSinceLastAnswer();
        const QString reason = run.searchOptions().answers == 0 ? guideRequirement() : tr("Answer Yes or No.");
        if (directions.size() != 1)
            return {question, reason};
        return {tr("%1. %2").arg(direction(run.stepDataAt(directions.first()).action), question), reason};
    }

    Caption answeredYes() const
    {
        if (m_note.action == MazeAction::AskTreasure)
            return {tr("Have you found the treasure? Yes"),
                    tr("This is a base case: no further call is needed.")};
        if (m_note.action == MazeAction::AskWall)
            return {tr("Are you facing a wall? Yes"), tr("This way is a dead end, so no call is made.")};
        return {tr("Is the ground ahead marked? Yes"), tr("The explorer has been there, so no call is made.")};
    }

    Caption answeredNo() const
    {
        if (m_note.action == MazeAction::AskTreasure)
            return {tr("Have you found the treasure? No"), tr("So the search goes on from this spot.")};
        if (m_note.action == MazeAction::AskWall)
            return {tr("Are you facing a wall? No"),
                    tr("The way is open, but it may have been searched already.")};
        return {tr("Is the ground ahead marked? No"), tr("The spot is open and new, so it gets a call.")};
    }

    QString turnReason() const
    {
        if (m_note.locals.direction == 2)
            return tr("After this third turn, the explorer faces the way they came.");
        return m_note.locals.found
                   ? tr("The treasure is found, but the turns are still needed to face the way back.")
                   : tr("No treasure that way, so try the next.");
    }

    Caption end() const
    {
        const QString headline = m_note.locals.found ? spelledAsInListing(tr("traverseMaze() returns true"))
                                                     : spelledAsInListing(tr("traverseMaze() returns false"));
        const int level = m_snapshot.step().level;
        if (level == 1)
            return {headline, tr("The explorer is back at the start, and main gets the answer.")};
        return {headline,
                tr("Its caller stores the result in “found” to finish line %1, and goes on at line %2.")
                    .arg(m_snapshot.lineAt(level - 1))
                    .arg(m_snapshot.resumeLineAt(level - 1))};
    }

    Caption report() const
    {
        const Count& calls = m_snapshot.done().calls;
        const QString noCall = m_note.locals.found ? tr("The treasure lies on the start, so no call was made.")
                                                   : tr("Walls surround the start, so no call was made.");
        const QString plain =
            calls == 0
                ? noCall
                : tr("It took %1, the first included: one for each spot entered.").arg(callsPhrase(calls));
        Caption caption{m_note.locals.found ? tr("You found it!") : tr("No treasure can be reached"), plain,
                        false, plain};
        const MazeRun& run = m_snapshot.mazeRun();
        if (calls > 0 && !run.remarkOnCalls().isEmpty()) {
            const QString cause =
                m_note.locals.found ? tr("Entering every spot would take %1, but the treasure came first.")
                                    : tr("Entering every spot would take %1, but the rest cannot be reached.");
            caption.reason += u' ' + cause.arg(toGroupedDigits(run.callLimit()));
        }
        return caption;
    }

    const MazeSnapshot& m_snapshot;
    MazeStepData m_note;
};

} // namespace

Caption mazeCaption(const MazeSnapshot& snapshot)
{
    if (snapshot.step().kind == StepKind::Start)
        return MazeCaptions::start(snapshot.mazeRun());
    return MazeCaptions(snapshot).caption();
}

QString mazePromise(QPoint spot)
{
    return MazeCaptions::tr("promises to search on from row %1, column %2, and come back")
        .arg(spot.y())
        .arg(spot.x());
}

QString mazeAnswer(MazeAction question, bool yes)
{
    if (question == MazeAction::AskWall)
        return yes ? MazeCaptions::tr("wall") : MazeCaptions::tr("no wall");
    return yes ? MazeCaptions::tr("marked") : MazeCaptions::tr("no mark");
}

} // namespace rlab
