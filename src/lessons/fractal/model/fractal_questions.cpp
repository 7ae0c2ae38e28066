#include "lessons/fractal/model/fractal_questions.h"

#include "lessons/fractal/model/fractal_run.h"
#include "practice/call_questions.h"

#include <QCoreApplication>

namespace rlab {
namespace {

struct FractalQuestionsText {
    Q_DECLARE_TR_FUNCTIONS(FractalQuestionsText)
};

std::optional<Question> askForNextHalf(const Snapshot& snapshot)
{
    const auto& here = snapshot.as<FractalSnapshot>();
    const FractalStatement statement =
        here.index() == 0 ? FractalStatement::Begin : here.fractalStatementAt(here.step().level);
    if (statement != FractalStatement::LeftHalf && statement != FractalStatement::RightHalf)
        return std::nullopt;
    const FractalVars& call = here.varsAt(here.step().level);
    const auto text = [&here](double left, double right, double width) {
        Frame frame = here.frame(here.step().level);
        frame.arguments = fractalArguments({left, right, width, {}}, here.setup().epsilon);
        return frame.signature();
    };
    const auto half = [&](bool isLeft, double width) {
        return isLeft ? text(call.left, call.mid, width) : text(call.mid, call.right, width);
    };

    const bool isLeft = statement == FractalStatement::LeftHalf;
    QList<Choice> wrong{
        {text(call.left, call.right, call.width / 2), Misconception::Loop,
         FractalQuestionsText::tr("The width is not the only change: one of the two ends is now mid.")}};
    if (!isLeft) {
        // The latest call was a base case, which has no mid, so the last mid to be set was its caller's.
        const SnapshotPtr begun = latestCall(here);
        const auto& latest = begun->as<FractalSnapshot>();
        const FractalVars& piece = latest.varsAt(latest.step().level);
        wrong << Choice{
            text(latest.varsAt(latest.step().level - 1).mid, piece.right, piece.width / 2),
            Misconception::SharedVariables,
            FractalQuestionsText::tr(
                "That uses the values left by the calls that have returned. This call has kept its own.")};
    }
    wrong << Choice{half(!isLeft, call.width / 2), Misconception::WrongLine,
                    FractalQuestionsText::tr("That is the other half. A different line makes that call.")}
          << Choice{
                 half(isLeft, call.width), Misconception::SameJob,
                 FractalQuestionsText::tr("With the same width, the calls would never reach the base case.")};
    return nextCallQuestion(here, wrong);
}

} // namespace

QList<QuestionMaker> fractalQuestions()
{
    return {askForNextHalf, askWhereReturnLeads, askHowManyCalls, askHowDeep};
}

} // namespace rlab
