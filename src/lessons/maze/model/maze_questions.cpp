#include "lessons/maze/model/maze_questions.h"

#include "practice/call_questions.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// As many spots as a student can search by eye.
constexpr int maxCallsToSearchByEye = 20;

/// Whether all the calls from the next one up to `lastCall` are on spots that the stage shows at `snapshot`.
bool areInSight(const Snapshot& snapshot, const Count& lastCall)
{
    const auto& here = snapshot.as<MazeSnapshot>();
    const MazeRun& run = here.mazeRun();
    for (int call = static_cast<int>(here.done().calls); call < lastCall && run.maze().needsCloseUp(); ++call) {
        const QPoint offset = run.spotOf(call) - here.explorer().spot;
        if (std::abs(offset.y()) > 2 || std::abs(offset.x()) > 5)
            return false;
    }
    return true;
}

QuestionMaker forCallsInSight(const QuestionMaker& ask)
{
    return forSmallCalls(
        [ask](const Snapshot& here) {
            const Call call = here.call(here.step().level);
            return areInSight(here, call.before.calls + call.size.calls) ? ask(here) : std::nullopt;
        },
        maxCallsToSearchByEye);
}

class MazeQuestions {
    Q_DECLARE_TR_FUNCTIONS(MazeQuestions)

public:
    /// Calls that fail far outnumber those that succeed, so each kind is looked for by itself.
    static std::optional<Question> result(const Snapshot& here, bool succeeds)
    {
        if (here.step().kind != StepKind::Call)
            return std::nullopt;
        const Call call = here.call(here.step().level);
        const QString result = here.run()->snapshot(call.returnStep())->frame(call.depth).result;
        if ((result == u"true") != succeeds)
            return std::nullopt;
        const QString nothing = tr("Nothing: the program ends first");
        Question question{
            Question::Topic::Result,
            here.index(),
            call.returnStep(),
            {tr("What will this call return?"),
             tr("%1 has just begun, and is about to step onto that spot.").arg(here.frame(call.depth).name())},
            {},
            here.run()->total().steps};
        if (succeeds) {
            return std::move(question).withChoices(
                {{result, Misconception::None,
                  spelledAsInListing(
                      tr("The treasure is on its spot or further on, and every call on the way back returns "
                         "true."))},
                 {spelledAsInListing(u"false"_s), Misconception::ResultNotHandedUp,
                  spelledAsInListing(tr(
                      "The call that finds the treasure returns true. Each caller stores that in “found”, and "
                      "returns it too."))},
                 {nothing, Misconception::BaseCaseEndsAll,
                  tr("Finding the treasure ends one call. Each of the others "
                     "must still come back and return.")}});
        }
        return std::move(question).withChoices(
            {{result, Misconception::None,
              tr("No treasure can be reached from its spot without crossing a mark.")},
             {spelledAsInListing(u"true"_s), Misconception::SharedVariables,
              spelledAsInListing(
                  tr("This call has its own “found”. It stays false even if another call finds the treasure "
                     "later."))},
             {nothing, Misconception::BaseCaseEndsAll,
              spelledAsInListing(
                  tr("A dead end ends one call, which returns false. Its caller then tries another way."))}});
    }

    /// Asked at the far end of a dead end, where the search has to back out.
    static std::optional<Question> nextSpot(const Snapshot& here)
    {
        const Run& run = *here.run();
        const int level = here.step().level;
        if (here.step().kind != StepKind::Return || here.call(level).height > 1 ||
            here.done().calls == run.total().calls)
            return std::nullopt;
        const SnapshotPtr next = run.snapshot(run.stepOf(&Counts::calls, here.done().calls + 1));
        if (level - next->step().level > maxCallsToSearchByEye / 2 || !areInSight(here, next->done().calls))
            return std::nullopt;

        const auto spotAt = [](const Snapshot& snapshot, int depth) {
            return depth > 0 ? snapshot.frame(depth).name() : QString();
        };
        return Question{Question::Topic::NextCall,
                        here.index(),
                        next->index(),
                        {tr("Which call comes next?"),
                         tr("%1 has just returned from a dead end.").arg(spotAt(here, level))},
                        {},
                        next->call(next->step().level).returnStep()}
            .withChoices(
                {{spotAt(*next, next->step().level), Misconception::None,
                  tr("Calls return until one still has an open, unmarked way to try.")},
                 {tr("None: the program ends here"), Misconception::BaseCaseEndsAll,
                  tr("A dead end ends one call. The waiting calls still have ways to try.")},
                 {spotAt(here, level - 1), Misconception::Other,
                  tr("The call for that spot is still active. Going back to it takes a return, not a call.")},
                 {spotAt(here, 1), Misconception::Loop,
                  tr("The search does not start again. It goes on from the waiting calls.")}});
    }
};

} // namespace

QList<QuestionMaker> mazeQuestions(const MazeRun& run)
{
    if (run.searchOptions().inFog)
        return {askWhereReturnLeads};
    QList<QuestionMaker> makers{askWhereReturnLeads, MazeQuestions::nextSpot, forCallsInSight(askHowManyCalls),
                                forCallsInSight(askHowDeep)};
    // Otherwise the answer would always be false.
    if (run.results().found() && !run.maze().needsCloseUp()) {
        for (const bool succeeds : {false, true})
            makers << [succeeds](const Snapshot& here) { return MazeQuestions::result(here, succeeds); };
    }
    return makers;
}

} // namespace rlab
