#include "lessons/maze/maze_questions.h"

#include "practice/call_questions.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// As many spots as a student can search by eye.
constexpr int callsInSight = 20;

class MazeQuestions {
    Q_DECLARE_TR_FUNCTIONS(MazeQuestions)

public:
    static std::optional<Question> result(const Snapshot& here)
    {
        const Call call = here.call(here.step().level);
        const QString result = here.run()->snapshot(call.returnStep())->frame(call.depth).result;
        const QString nothing = tr("Nothing: the program ends first");
        Question question{
            Question::Topic::Result,
            here.index(),
            call.returnStep(),
            {tr("What will this call return?"),
             tr("%1 has just begun, and is about to step onto that spot.").arg(here.frame(call.depth).name())}};
        if (result == u"true") {
            return std::move(question).offering({{result, Slip::None,
                                                  tr("The treasure is on its spot or beyond it, and every call "
                                                     "on the way back hands true on.")},
                                                 {u"false"_s, Slip::ResultNotHandedUp,
                                                  tr("The call that finds the treasure returns true, and each "
                                                     "caller stores that in found and returns it in turn.")},
                                                 {nothing, Slip::BaseCaseEndsAll,
                                                  tr("Finding the treasure ends one call. Each of the others "
                                                     "must still come back and return.")}});
        }
        return std::move(question).offering(
            {{result, Slip::None, tr("No treasure can be reached from its spot without crossing a mark.")},
             {u"true"_s, Slip::SharedVariables,
              tr("Its found is its own, and stays false even if another call finds the treasure later.")},
             {nothing, Slip::BaseCaseEndsAll,
              tr("A dead end ends one call, which returns false. Its caller then tries another way.")}});
    }

    /// Asked at the foot of a dead end, where the search has to back out.
    static std::optional<Question> nextSpot(const Snapshot& here)
    {
        const Run& run = *here.run();
        const int level = here.step().level;
        if (here.step().kind != StepKind::Return || here.call(level).height > 1 ||
            here.done().calls == run.total().calls)
            return std::nullopt;
        const SnapshotPtr next = run.snapshot(run.stepOf(&Tally::calls, here.done().calls + 1));
        if (level - next->step().level > callsInSight / 2)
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
            .offering(
                {{spotAt(*next, next->step().level), Slip::None,
                  tr("The calls back out until one has an open, unmarked way left to try.")},
                 {tr("None: the program ends here"), Slip::BaseCaseEndsAll,
                  tr("A dead end ends one call. Those that wait still have ways to try.")},
                 {spotAt(here, level - 1), Slip::Other,
                  tr("The call for that spot is still active. Going back to it takes a return, not a call.")},
                 {spotAt(here, 1), Slip::Loop,
                  tr("The search does not start over. It goes on from the calls that wait.")}});
    }
};

} // namespace

QList<QuestionMaker> mazeQuestions(const MazeRun& run)
{
    if (run.terms().inFog)
        return {askWhereReturnLeads};
    return {askWhereReturnLeads, MazeQuestions::nextSpot, forSmallCalls(MazeQuestions::result, callsInSight),
            forSmallCalls(askHowManyCalls, callsInSight), forSmallCalls(askHowDeep, callsInSight)};
}

} // namespace rlab
