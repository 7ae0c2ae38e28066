#include "lessons/program/model/data/data_question.h"

#include "lessons/program/model/data/data_selection.h"
#include "lessons/program/model/program_snapshot.h"

namespace rlab {
namespace {

struct DataQuestionText {
    Q_DECLARE_TR_FUNCTIONS(DataQuestionText)
};

/// Empty if the array is too long to compare at a glance.
QString contentsAt(const DataPlan& plan, const Datum& array, int step)
{
    constexpr qsizetype longest = 10;
    const StepValues values(plan.run(), step);
    Datum then = array;
    if (then.shape != RlabBuffer)
        then.length = plan.run().history().lengthAt(array.place.object, values.view().moment());
    then.length = plan.usedLength(values.view(), then);
    const QString text = then.length > longest ? QString() : values.text().text(then, 200);
    return text.size() > 5 * longest || text.contains(u'…') ? QString() : text;
}

std::optional<Question> askAbout(const DataPlan& plan, const ShownVariable& shown, const Snapshot& here)
{
    const Call call = here.call(here.step().level);
    const int begin = static_cast<int>(call.beginStep());
    const int end = static_cast<int>(call.returnStep());
    const auto contents = [&](int step) { return contentsAt(plan, shown.datum, step); };
    const QString right = contents(end);
    const std::vector<int>& changes = plan.run().facts().changeSteps;
    const std::span during(std::ranges::upper_bound(changes, begin), std::ranges::upper_bound(changes, end));
    if (right.isEmpty() || during.empty())
        return std::nullopt;

    QList<Choice> choices{
        {right, Misconception::None,
         right == contents(begin)
             ? DataQuestionText::tr("In the end, all that this call changes is as it was.")
             : DataQuestionText::tr(
                   "Trust its own calls to do their part, and then follow the rest of its lines.")},
        {contents(begin), Misconception::DataIsCopied,
         DataQuestionText::tr("That is what it holds now. The call works on this very data, not on a copy.")}};
    const int outermost = plan.outermostAt(begin);
    const QString early = DataQuestionText::tr("It holds that on the way, but the call is not over then.");
    choices << Choice{contents(during[during.size() / 2]), Misconception::BaseCaseEndsAll, early};
    if (outermost != Recording::noCall)
        choices << Choice{contents(plan.run().recording().lastStepOf(outermost)), Misconception::SameJob,
                          DataQuestionText::tr(
                              "That is the end of the whole recursion. This call has only a part of the job.")};
    for (std::size_t index = 0; index < std::min<std::size_t>(during.size(), 12); ++index)
        choices << Choice{contents(during[during.size() - 1 - index]), Misconception::BaseCaseEndsAll, early};
    return Question{
        Question::Topic::Data,
        here.index(),
        call.returnStep(),
        {DataQuestionText::tr("What will %1 hold when this call returns?").arg(shown.name),
         DataQuestionText::tr("%1 has just begun.").arg(here.frame(call.depth).briefSignature())},
        {},
        call.depth > 1 ? here.call(call.depth - 1).returnStep() : call.returnStep(),
        Caption{DataQuestionText::tr("%1 holds %2").arg(shown.name, right),
                DataQuestionText::tr("%1 has returned.").arg(here.frame(call.depth).briefSignature())}}
        .withChoices(choices);
}

} // namespace

std::optional<Question> askWhatDataHolds(const Snapshot& here)
{
    const auto& snapshot = here.as<ProgramSnapshot>();
    const DataPlan* plan = snapshot.programRun().dataPlan();
    if (!plan || !plan->isRecursive(snapshot.callIndexAt(here.step().level)) ||
        here.call(here.step().level).isUnfinished)
        return std::nullopt;
    for (const ShownVariable& shown :
         selectVariables(*plan, StepValues(snapshot.programRun(), snapshot.stepNumber()))) {
        if (shown.depth > 0 || !shown.datum.isCollection() || shown.form == DataForm::Tree ||
            !plan->isWrittenInRecursion(shown.datum))
            continue;
        if (std::optional<Question> question = askAbout(*plan, shown, here))
            return question;
    }
    return std::nullopt;
}

} // namespace rlab
