#include "lecture/stop_question.h"

#include "core/display_text.h"
#include "core/input_error.h"
#include "practice/question_draw.h"

namespace rlab {

void StopQuestion::requireValid() const
{
    if (topic)
        return;
    const auto isBlank = [](const QString& words) { return words.trimmed().isEmpty(); };
    if (isBlank(text))
        throw InputError(tr("The question has no text."));
    if (choices.size() < 2 || choices.size() > Question::maxChoices || std::ranges::any_of(choices, isBlank))
        throw InputError(
            tr("A question needs 2 to %1 choices, and none may be empty.").arg(Question::maxChoices));
    if (answer < 0 || answer >= choices.size())
        throw InputError(tr("The answer must be one of the choices, from A to %1.")
                             .arg(Question::letterOf(choices.size() - 1)));
    if (std::max(text.size(), why.size()) > maxTextLength ||
        std::ranges::max(choices, {}, &QString::size).size() > maxChoiceLength)
        throw InputError(tr("The question and the reason may have %1 characters each, and a choice %2.")
                             .arg(maxTextLength)
                             .arg(maxChoiceLength));
}

Question StopQuestion::askedAt(const Lesson& lesson, const Run& run, const Count& firstStep) const
{
    if (topic) {
        const QList<Question> questions = nextQuestions(lesson.questionMakers(run), run, firstStep);
        const auto found = std::ranges::find(questions, *topic, &Question::topic);
        if (found == questions.end())
            throw InputError(tr("From its start on, this run has no question of that kind. Begin earlier, or "
                                "choose another question."));
        return *found;
    }
    Question question{
        .step = firstStep, .answerStep = firstStep, .prompt = {displayText(text.simplified()), {}}};
    for (const QString& choice : choices) {
        const bool isRight = question.choices.size() == answer;
        question.choices << Choice{displayText(choice.simplified()),
                                   isRight ? Misconception::None : Misconception::Other,
                                   isRight ? displayText(why.simplified()) : QString()};
    }
    return question;
}

} // namespace rlab
