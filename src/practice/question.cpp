#include "practice/question.h"

using namespace Qt::StringLiterals;

namespace rlab {

QString misconceptionName(Misconception misconception)
{
    switch (misconception) {
    case Misconception::Loop: return Question::tr("Recursion is not a loop");
    case Misconception::BaseCaseEndsAll: return Question::tr("A base case ends only its own call");
    case Misconception::SharedVariables: return Question::tr("Each call has its own variables");
    case Misconception::FirstCallNotCounted: return Question::tr("The first call counts too");
    case Misconception::CallerDoesNotWait: return Question::tr("A caller waits until its call has returned");
    case Misconception::WrongLine: return Question::tr("A call runs its lines in order");
    case Misconception::SameJob: return Question::tr("Each call gets a smaller job");
    case Misconception::OwnCallsOnly: return Question::tr("Calls make calls of their own");
    case Misconception::StackNeverShrinks: return Question::tr("A call that returns leaves the stack");
    case Misconception::ResultNotHandedUp: return Question::tr("A result goes back, call by call");
    case Misconception::DataIsCopied: return Question::tr("Calls share the data that they point to");
    case Misconception::Other: return Question::tr("Other errors");
    default: return {};
    }
}

QStringList Question::topicNames()
{
    return {u"next-call"_s, u"next-move"_s, u"after-return"_s, u"result"_s, u"calls"_s, u"depth"_s, u"data"_s};
}

const Choice& Question::right() const
{
    return *std::ranges::find_if(choices, &Choice::isRight);
}

Caption Question::solution() const
{
    return {prompt.headline,
            tr("The answer is %1. %2").arg(letterOf(choices.indexOf(right())), right().why).trimmed()};
}

QString Question::choicesInWords() const
{
    QStringList parts;
    for (const Choice& choice : choices)
        parts << letterOf(parts.size()) + u": "_s + choice.text + u'.';
    return parts.join(u' ');
}

std::optional<Question> Question::withChoices(const QList<Choice>& offered) &&
{
    for (const Choice& choice : offered) {
        if (choices.size() < maxChoices && !choice.text.isEmpty() &&
            std::ranges::count(choices, choice.text, &Choice::text) == 0)
            choices << choice;
    }
    if (choices.size() < 3)
        return std::nullopt;
    return std::move(*this);
}

} // namespace rlab
