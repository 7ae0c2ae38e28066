#include "practice/question_draw.h"

#include "core/seeded_random.h"

namespace rlab {
namespace {

template <class Item>
void shuffle(QList<Item>& items, SeededRandom& random)
{
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
        items.swapItemsAt(last, random.below(last + 1));
}

bool repeats(const Question& question, const QList<Question>& drawn)
{
    return std::ranges::any_of(drawn, [&question](const Question& other) {
        return other.topic == question.topic &&
               (other.answerStep == question.answerStep ||
                (other.prompt == question.prompt && other.right().text == question.right().text));
    });
}

/// A question that resembles another is used only when the run has nothing else to ask.
bool resembles(const Question& question, const QList<Question>& drawn)
{
    return std::ranges::any_of(drawn, [&question](const Question& other) {
        return other.step == question.step || other.answerStep == question.answerStep ||
               (other.topic == question.topic && other.right().text == question.right().text);
    });
}

bool revealsAnAnswer(const Question& question, const QList<Question>& drawn)
{
    const auto showsAnswer = [](const Question& figure, const Question& asked) {
        return figure.step >= asked.answerStep && figure.step <= asked.answerVisibleUntil;
    };
    return std::ranges::any_of(drawn, [&](const Question& other) {
        return showsAnswer(question, other) || showsAnswer(other, question);
    });
}

} // namespace

QList<Question> QuestionDraw::from(const Run& run) const
{
    const int steps =
        static_cast<int>(std::min<Count>(endStep.value_or(run.total().steps) - firstStep, stepsLookedAt));
    if (steps < 1)
        return {};
    SeededRandom random(seed);
    QList<Question> drawn;
    const auto drawMore = [&](const std::function<bool(const Question&)>& isUnwanted) {
        QList<QuestionMaker> turns = makers;
        shuffle(turns, random);
        while (drawn.size() < count && !turns.isEmpty()) {
            // The search for each question starts in a different part of the run, and wraps around at the end.
            const int start = (static_cast<int>(drawn.size()) * steps + random.below(steps)) / count;
            const QuestionMaker ask = turns.takeFirst();
            for (int tried = 0; tried < steps; ++tried) {
                std::optional<Question> question = ask(*run.snapshot(firstStep + (start + tried) % steps));
                if (question && !repeats(*question, drawn) && !isUnwanted(*question)) {
                    shuffle(question->choices, random);
                    drawn << *question;
                    turns << ask;
                    break;
                }
            }
        }
    };
    // In a tree an answer stays in sight for long, and one early question could leave no step for the others.
    const auto wouldRevealAnAnswer = [&](const Question& question) {
        return revealsAnAnswer(question, drawn) ||
               (!run.hasPicture() && question.answerVisibleUntil - question.answerStep > steps / 4);
    };
    if (areSeenTogether) {
        drawMore([&](const Question& question) {
            return wouldRevealAnAnswer(question) || resembles(question, drawn);
        });
        drawMore(wouldRevealAnAnswer);
    }
    drawMore([&drawn](const Question& question) { return resembles(question, drawn); });
    drawMore([](const Question&) { return false; });
    // In this order, showing one answer never steps past the answer to a later question.
    std::ranges::stable_sort(drawn, {}, &Question::answerStep);
    return drawn;
}

QList<Question> nextQuestions(const QList<QuestionMaker>& makers, const Run& run, const Count& firstStep)
{
    QList<Question> questions;
    QList<QuestionMaker> waiting = run.isBrokenOnPurpose() ? QList<QuestionMaker>() : makers;
    const Count end = std::min<Count>(run.total().steps, firstStep + QuestionDraw::stepsLookedAt);
    for (Count step = firstStep; step < end && !waiting.isEmpty(); ++step) {
        const SnapshotPtr snapshot = run.snapshot(step);
        waiting.removeIf([&](const QuestionMaker& ask) {
            std::optional<Question> question = ask(*snapshot);
            if (question && std::ranges::count(questions, question->topic, &Question::topic) == 0) {
                SeededRandom random(static_cast<std::uint64_t>(snapshot->done().calls % 1000) +
                                    1000 * static_cast<std::uint64_t>(question->topic));
                shuffle(question->choices, random);
                questions << *question;
            }
            return question.has_value();
        });
    }
    return questions;
}

} // namespace rlab
