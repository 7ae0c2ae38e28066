#include "lessons/program/model/program_questions.h"

#include "lessons/program/model/data/data_question.h"
#include "practice/call_questions.h"

#include <QCoreApplication>

namespace rlab {
namespace {

/// As many calls as a student can follow in their head.
constexpr int maxCallsToFollow = 25;

class ProgramQuestions {
    Q_DECLARE_TR_FUNCTIONS(ProgramQuestions)

public:
    static std::optional<Question> nextCall(const Snapshot& here)
    {
        const Run& run = *here.run();
        const int level = here.step().level;
        if (here.step().kind != StepKind::Line || level == 0 || here.atEnd())
            return std::nullopt;
        const SnapshotPtr next = run.snapshot(here.index() + 1);
        const Frame caller = here.frame(level);
        if (next->step().kind != StepKind::Call || next->frame(level + 1).function != caller.function ||
            isVague(next->frame(level + 1).signature()))
            return std::nullopt;

        const Call own = here.call(level);
        const Call callee = next->call(level + 1);
        const auto callOf = [&](const Count& number) {
            const Frame frame = endOf(run, number);
            return frame.function == caller.function ? frame.signature() : QString();
        };
        QList<Choice> wrong{{caller.signature(), Misconception::SameJob,
                             tr("With the same arguments, the calls would never reach a base case.")}};
        if (const Count sibling = callee.number() + callee.size.calls; sibling < own.number() + own.size.calls)
            wrong << Choice{callOf(sibling), Misconception::WrongLine,
                            tr("That call is made too, but only after this one has returned.")};
        if (callee.size.calls > 1)
            wrong << Choice{callOf(callee.number() + 1), Misconception::OwnCallsOnly,
                            tr("The new call makes that call. This one does not.")};
        if (here.done().calls > own.number())
            wrong << Choice{
                callOf(here.done().calls), Misconception::SharedVariables,
                tr("Those are the values of a call that has returned. This call has kept its own.")};
        if (level > 1)
            wrong << Choice{callOf(here.call(level - 1).number()), Misconception::Loop,
                            tr("An earlier call does not start again. It is waiting.")};
        return nextCallQuestion(here, wrong);
    }

    static std::optional<Question> result(const Snapshot& here)
    {
        const Run& run = *here.run();
        const Call call = here.call(here.step().level);
        const Frame frame = endOf(run, call.number());
        if (call.height == 1 || call.isUnfinished || frame.result.isEmpty() || isVague(frame.result) ||
            isVague(frame.signature()))
            return std::nullopt;

        const auto resultOf = [&](const Count& number) {
            const Frame other = endOf(run, number);
            return other.function == frame.function ? other.result : QString();
        };
        const Count baseCase = run.findStep(here.index(), [](const Step& step) { return step.beginsBaseCase; })
                                   .value_or(here.index());
        QList<Choice> choices{
            {frame.result, Misconception::None,
             tr("Trust what its own calls return, and then finish its last line with those values.")},
            {resultOf(run.snapshot(baseCase)->done().calls), Misconception::BaseCaseEndsAll,
             tr("That is what the first base case returns. The waiting calls still use that value.")},
            {resultOf(call.number() + 1), Misconception::ResultNotHandedUp,
             tr("That is what its first recursive call returns. This call still has work to do.")}};
        if (call.depth > 1)
            choices << Choice{resultOf(here.call(call.depth - 1).number()), Misconception::SharedVariables,
                              tr("That is what its caller returns, later, from its own values.")};
        choices << Choice{tr("Nothing: the program ends first"), Misconception::BaseCaseEndsAll,
                          tr("A base case ends one call. Each of the others must still return.")};
        return Question{Question::Topic::Result,
                        here.index(),
                        call.returnStep(),
                        {tr("What will this call return?"), tr("%1 has just begun.").arg(frame.signature())},
                        {},
                        call.depth > 1 ? here.call(call.depth - 1).returnStep() : call.returnStep()}
            .withChoices(choices);
    }

private:
    static bool isVague(const QString& text) { return text.contains(u'…') || text.contains(u'→'); }

    static Frame endOf(const Run& run, const Count& number)
    {
        const Call call = run.callNumbered(number);
        return run.snapshot(call.returnStep())->frame(call.depth);
    }
};

/// What main does may depend on input that nobody can see.
QuestionMaker beneathMain(const QuestionMaker& ask)
{
    return [ask](const Snapshot& here) { return here.step().level > 1 ? ask(here) : std::nullopt; };
}

} // namespace

QList<QuestionMaker> programQuestions()
{
    return {ProgramQuestions::nextCall,
            askWhereReturnLeads,
            beneathMain(forSmallCalls(ProgramQuestions::result, maxCallsToFollow)),
            beneathMain(forSmallCalls(askHowManyCalls, maxCallsToFollow)),
            beneathMain(forSmallCalls(askHowDeep, maxCallsToFollow)),
            beneathMain(forSmallCalls(askWhatDataHolds, maxCallsToFollow))};
}

} // namespace rlab
