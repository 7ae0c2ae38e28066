#include "practice/question.h"

#include <QObject>

namespace rlab {

QString slipName(Slip slip)
{
    switch (slip) {
    case Slip::Loop: return QObject::tr("Recursion is not a loop");
    case Slip::BaseCaseEndsAll: return QObject::tr("A base case ends only its own call");
    case Slip::SharedVariables: return QObject::tr("Each call has its own variables");
    case Slip::FirstCallNotCounted: return QObject::tr("The first call counts too");
    case Slip::CallerDoesNotWait: return QObject::tr("A caller waits until its call has returned");
    case Slip::WrongLine: return QObject::tr("A call runs its lines in order");
    case Slip::SameJob: return QObject::tr("Each call gets a smaller job");
    case Slip::OwnCallsOnly: return QObject::tr("Calls make calls of their own");
    case Slip::StackNeverShrinks: return QObject::tr("A call that returns leaves the stack");
    case Slip::ResultNotHandedUp: return QObject::tr("A result is handed up, call by call");
    case Slip::Other: return QObject::tr("Other slips");
    default: return {};
    }
}

const Choice& Question::right() const
{
    return *std::ranges::find_if(choices, &Choice::isRight);
}

std::optional<Question> Question::offering(const QList<Choice>& offered) &&
{
    for (const Choice& choice : offered) {
        if (choices.size() < mostChoices && !choice.text.isEmpty() &&
            std::ranges::count(choices, choice.text, &Choice::text) == 0)
            choices << choice;
    }
    if (choices.size() < 3)
        return std::nullopt;
    return std::move(*this);
}

} // namespace rlab
