#include "practice/call_questions.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// A longer call does not fit on a choice's button, or on half a line of paper.
constexpr int longestCall = 46;

class CallQuestions {
    Q_DECLARE_TR_FUNCTIONS(CallQuestions)
};

/// The call that has just begun, if it makes calls of its own and returns.
std::optional<Call> recursiveCallBegun(const Snapshot& here)
{
    if (here.step().kind != StepKind::Call)
        return std::nullopt;
    const Call call = here.call(here.step().level);
    return call.height > 1 && !call.isUnfinished ? std::optional(call) : std::nullopt;
}

QString depthPhrase(const Count& depth)
{
    return CallQuestions::tr("Depth %1").arg(toGroupedDigits(depth));
}

Count firstBaseCaseIn(const Run& run, const Call& call)
{
    return run.findStep(call.beginStep(), [](const Step& step) { return step.beginsBaseCase; })
        .value_or(call.beginStep());
}

} // namespace

std::optional<Question> askWhereReturnLeads(const Snapshot& here)
{
    const int level = here.step().level;
    if (here.step().kind != StepKind::Return || level < 2 || here.atEnd())
        return std::nullopt;
    // A line that goes on to make another call, or to return, has no next line to ask for.
    const int line = here.resumeLineAt(level - 1);
    if (line == here.lineAt(level - 1))
        return std::nullopt;
    const Count answerStep =
        here.run()
            ->findStep(here.index(), [line](const Step& step) { return step.line == line; })
            .value_or(here.index() + 1);

    const Frame returned = here.frame(level);
    const Frame caller = here.frame(level - 1);
    const int firstLine = here.run()->snapshot(here.call(level - 1).beginStep())->step().line;
    const Listing& listing = here.run()->listing();
    const bool isLong = std::max(caller.name().size(), returned.name().size()) > longestCall;
    const auto place = [&](int number, int depth) {
        return isLong
                   ? CallQuestions::tr("Line %1 of the call at depth %2")
                         .arg(listing.lineName(number), toGroupedDigits(depth))
                   : CallQuestions::tr("Line %1 of %2").arg(listing.lineName(number), here.frame(depth).name());
    };
    Question question{Question::Topic::AfterReturn,
                      here.index(),
                      answerStep,
                      {CallQuestions::tr("Which line starts next?"),
                       CallQuestions::tr("%1 has just returned, and line %2 finishes.")
                           .arg(returned.name(), listing.lineName(caller.line))}};
    // A return's own caption names the line after that, which would read as a different answer.
    if (here.run()->snapshot(answerStep)->step().kind == StepKind::Return)
        question.answerCaption = {place(line, level - 1), CallQuestions::tr("That line ends this call too.")};
    return std::move(question).withChoices(
        {{place(line, level - 1), Misconception::None,
          CallQuestions::tr("A return goes back to the line that made the call, here line %1. The caller "
                            "finishes that line, and starts the next one with its own variables.")
              .arg(here.run()->listing().lineName(caller.line))},
         {CallQuestions::tr("None: the program ends"), Misconception::BaseCaseEndsAll,
          CallQuestions::tr("A return ends one call. Its caller is still on the stack, with work left to do.")},
         {place(firstLine, level - 1), Misconception::Loop,
          CallQuestions::tr("The function does not start again. The caller goes on from where it waited.")},
         {returned.function == caller.function ? place(line, level) : QString(), Misconception::SharedVariables,
          CallQuestions::tr("Those are the values of the call that returned, and they are gone. The caller "
                            "has kept its own.")}});
}

std::optional<Question> askHowManyCalls(const Snapshot& here)
{
    const std::optional<Call> call = recursiveCallBegun(here);
    if (!call)
        return std::nullopt;
    const Run& run = *here.run();
    QStringList parts;
    for (Count number = call->number() + 1; number < call->number() + call->size.calls;) {
        const Count size = run.callNumbered(number).size.calls;
        parts << toGroupedDigits(size);
        number += size;
    }
    const Count untilBaseCase = run.snapshot(firstBaseCaseIn(run, *call))->done().calls - call->before.calls;
    const Count& calls = call->size.calls;
    const QString outsideCalls =
        call->depth == 1
            ? QString()
            : u' ' + CallQuestions::tr("The whole run has more calls, because it includes calls such as %1.")
                         .arg(here.frame(1).briefSignature());

    return Question{
        Question::Topic::Calls,
        here.index(),
        call->returnStep(),
        {CallQuestions::tr("How many calls will this take?"),
         CallQuestions::tr("%1 has just begun. Count every call until it returns, this first one included.")
             .arg(here.frame(call->depth).name())}}
        .withChoices(
            {{callsPhrase(calls), Misconception::None,
              CallQuestions::tr("Count the call itself, plus the total for each call that it makes: 1 + %1.")
                      .arg(parts.join(u" + "_s)) +
                  outsideCalls},
             {callsPhrase(calls - 1), Misconception::FirstCallNotCounted,
              CallQuestions::tr("That leaves out the call that has just begun.")},
             {callsPhrase(untilBaseCase), Misconception::BaseCaseEndsAll,
              CallQuestions::tr(
                  "That counts only until the first base case. After it, the callers make more calls.")},
             {callsPhrase(call->height), Misconception::Loop,
              CallQuestions::tr("That is one call for each depth, but a call may make several.")},
             {callsPhrase(parts.size() + 1), Misconception::OwnCallsOnly,
              CallQuestions::tr("That counts only its direct calls, but those calls make calls too.")},
             {callsPhrase(calls * 2), Misconception::Other,
              CallQuestions::tr("That counts each return as a call. A return starts nothing new.")},
             {callsPhrase(calls + call->depth - 1), Misconception::Other,
              CallQuestions::tr("That includes the calls that wait, which began before this one.")}});
}

std::optional<Question> askHowDeep(const Snapshot& here)
{
    const std::optional<Call> call = recursiveCallBegun(here);
    if (!call)
        return std::nullopt;
    const Run& run = *here.run();
    const int deepest = call->depth + call->height - 1;
    const Count reached =
        run.findStep(here.index(), [deepest](const Step& step) { return step.level == deepest; }).value_or(0);

    return Question{
        Question::Topic::Depth,
        here.index(),
        reached,
        {CallQuestions::tr("How deep will the stack get?"),
         CallQuestions::tr(
             "%1 has just begun. Give the greatest depth before it returns; the first call is at depth 1.")
             .arg(here.frame(call->depth).name())},
        {},
        reached + 2}
        .withChoices(
            {{depthPhrase(deepest), Misconception::None,
              CallQuestions::tr("%1 began at depth %2, and its longest chain of calls adds %3.")
                  .arg(here.frame(call->depth).briefSignature(), toGroupedDigits(call->depth),
                       toGroupedDigits(call->height - 1))},
             {depthPhrase(call->depth), Misconception::Loop,
              CallQuestions::tr(
                  "A call does not take its caller's place. It gets a frame of its own, on top.")},
             call->depth == 1
                 ? Choice{depthPhrase(deepest - 1), Misconception::FirstCallNotCounted,
                          CallQuestions::tr("That counts from depth 0, not from 1.")}
                 : Choice{depthPhrase(deepest - 1), Misconception::Other,
                          CallQuestions::tr(
                              "That is one too few: a base case is a call too, with its own frame.")},
             {depthPhrase(call->size.calls + call->depth - 1), Misconception::StackNeverShrinks,
              CallQuestions::tr("That adds up all the calls, but they are not all active at once.")},
             {depthPhrase(deepest + 1), Misconception::Other,
              CallQuestions::tr("A base case makes no further call, so nothing comes on top of it.")}});
}

QuestionMaker forSmallCalls(const QuestionMaker& ask, int maxCalls)
{
    return [ask, maxCalls](const Snapshot& here) {
        return here.step().kind == StepKind::Call && here.call(here.step().level).size.calls <= maxCalls
                   ? ask(here)
                   : std::nullopt;
    };
}

std::optional<Question> nextCallQuestion(const Snapshot& here, const QList<Choice>& wrong)
{
    const SnapshotPtr next = here.run()->snapshot(here.index() + 1);
    const Frame caller = here.frame(here.step().level);
    QList<Choice> choices = wrong;
    choices.prepend(
        {next->frame(next->step().level).signature(), Misconception::None,
         CallQuestions::tr("The arguments on line %1 are worked out from this call's own variables.")
             .arg(here.run()->listing().lineName(caller.line))});
    const QString function = next->frame(next->step().level).function + u'(';
    if (choices.first().text.size() > longestCall) {
        for (Choice& choice : choices)
            choice.text =
                choice.text.startsWith(function) ? choice.text.sliced(function.size() - 1) : choice.text;
    }
    // If the call tree is the figure, a call stays visible in it until its caller has returned.
    const int visibleDepth = here.run()->hasPicture() ? next->step().level : here.step().level;
    return Question{Question::Topic::NextCall,
                    here.index(),
                    next->index(),
                    {CallQuestions::tr("Which call comes next?"),
                     CallQuestions::tr("%1 has reached line %2.")
                         .arg(caller.name(), here.run()->listing().lineName(caller.line))},
                    {},
                    next->call(visibleDepth).returnStep()}
        .withChoices(choices);
}

SnapshotPtr latestCall(const Snapshot& here)
{
    return here.run()->snapshot(here.run()->stepOf(&Counts::calls, here.done().calls));
}

} // namespace rlab
