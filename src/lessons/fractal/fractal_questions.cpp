#include "lessons/fractal/fractal_questions.h"

#include "lessons/fractal/fractal_run.h"
#include "practice/call_questions.h"

#include <QObject>

namespace rlab {
namespace {

std::optional<Question> askForNextHalf(const Snapshot& snapshot)
{
    const auto line = static_cast<FractalLine>(snapshot.step().line);
    if (line != FractalLine::LeftHalf && line != FractalLine::RightHalf)
        return std::nullopt;
    const auto& here = static_cast<const FractalSnapshot&>(snapshot);
    const FractalVars& call = here.varsAt(here.step().level);
    const auto text = [&here](double left, double right, double width) {
        Frame frame = here.frame(here.step().level);
        frame.arguments = fractalArguments({left, right, width, {}}, here.setup().epsilon);
        return frame.signature();
    };
    const auto half = [&](bool isLeft, double width) {
        return isLeft ? text(call.left, call.mid, width) : text(call.mid, call.right, width);
    };

    const bool isLeft = line == FractalLine::LeftHalf;
    QList<Choice> wrong{
        {text(call.left, call.right, call.width / 2), Slip::Loop,
         QObject::tr("It is not only the width that changes: one of the two ends is now mid.")}};
    if (!isLeft) {
        // The latest call was a base case, which has no mid, so the last mid to be set was its caller's.
        const SnapshotPtr begun = latestCall(here);
        const auto& latest = static_cast<const FractalSnapshot&>(*begun);
        const FractalVars& piece = latest.varsAt(latest.step().level);
        wrong << Choice{
            text(latest.varsAt(latest.step().level - 1).mid, piece.right, piece.width / 2),
            Slip::SharedVariables,
            QObject::tr(
                "That uses the values left by the calls that have returned. This call has kept its own.")};
    }
    wrong << Choice{half(!isLeft, call.width / 2), Slip::WrongLine,
                    QObject::tr("That is the other half, which another line calls for.")}
          << Choice{half(isLeft, call.width), Slip::SameJob,
                    QObject::tr("With the same width, the calls would never reach the base case.")};
    return nextCallQuestion(here, wrong);
}

} // namespace

QList<QuestionMaker> fractalQuestions()
{
    return {askForNextHalf, askWhereReturnLeads, askHowManyCalls, askHowDeep};
}

} // namespace rlab
