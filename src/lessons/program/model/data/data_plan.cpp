#include "lessons/program/model/data/data_plan.h"

#include "lessons/program/model/data/data_selection.h"
#include "lessons/program/model/program_run.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

DataPlan::DataPlan(const ProgramRun& run, VariableForms forms)
    : m_run(run), m_forms(std::move(forms)), m_functions(run.trace().functions.size())
{
    static const QRegularExpression chess(u"(?i)queen|knight|chess"_s);
    m_isAboutChess = (run.trace().sourceText() + run.trace().files.first().name).contains(chess);
    findRecursions();
    readFunctions();
    m_changesData = std::ranges::any_of(run.facts().changeSteps,
                                        [this](int step) { return isInRecursion(m_run.momentOf(step - 1)); });
    if (const Moment birth = run.history().lastNodeBirth(); birth > 0) {
        // The new node is linked by the time that the recursion which made it has returned.
        constexpr int stepsToLink = 12;
        const int born = run.stepOfRecord(birth);
        const int outermost = outermostAt(born);
        const int first = outermost == Recording::noCall ? born : run.recording().lastStepOf(outermost);
        for (int step = first; step <= std::min(first + stepsToLink, run.recording().last().steps); ++step) {
            if (LinkedShape shape = LinkedShape::at(*this, StepValues(run, step), LinkedShape::maxNodes);
                shape.isFullerThan(m_fullestShape))
                m_fullestShape = std::move(shape);
        }
    }
    sampleFigures();
}

bool DataPlan::isRecursive(int call) const
{
    return m_run.facts().functions[m_run.factsOf(call).function].isRecursive;
}

void DataPlan::findRecursions()
{
    const Recording& recording = m_run.recording();
    m_hasRecursion = std::ranges::any_of(m_run.facts().functions, &ProgramFacts::FunctionFacts::isRecursive);
    for (int call = 0; call < recording.last().calls; ++call) {
        if (isRecursive(call) || !m_hasRecursion) {
            m_recursions.push_back(
                {call, m_run.factsOf(call).record, m_run.momentOf(recording.lastStepOf(call))});
            call = recording.latestCallAt(recording.lastStepOf(call));
        }
    }
}

void DataPlan::readFunctions()
{
    constexpr std::size_t maxSamples = 200;
    constexpr int maxInferred = 20;
    const Recording& recording = m_run.recording();
    std::vector<std::vector<int>> calls(m_functions.size());
    for (int call = 0; call < recording.last().calls; ++call) {
        const int function = m_run.factsOf(call).function;
        if (calls[function].size() < maxSamples)
            calls[function].push_back(call);
        m_functions[function].hasMemoHits |= m_run.repeatOf(call).kind == Repeat::Kind::MemoHit;
    }

    // A function's text reaches to where the next one begins.
    const QList<TracedFunction>& functions = m_run.trace().functions;
    std::set<int> firstLines{static_cast<int>(m_run.listing().lines.size()) + 1};
    for (const TracedFunction& function : functions)
        firstLines.insert(function.line);
    QHash<int, QList<Subscript>> subscriptsFrom;
    for (int index = 0; index < functions.size(); ++index) {
        const int line = functions[index].line;
        if (calls[index].empty())
            continue;
        if (!subscriptsFrom.contains(line))
            subscriptsFrom.insert(line, findSubscripts(m_run.listing().lines.mid(
                                            line - 1, *firstLines.upper_bound(line) - line)));
        m_functions[index].subscripts = subscriptsFrom[line];
    }
    for (int index = 0, inferred = 0; index < functions.size() && inferred < maxInferred; ++index) {
        if (m_run.facts().functions[index].isRecursive && !calls[index].empty()) {
            ++inferred;
            const std::optional<RangeRule>& rule = m_functions[index].rule =
                RangeRule::infer(*this, index, calls[index]);
            if (const std::optional<CallRange> range =
                    rule ? rule->rangeOf(*this, calls[index].front()) : std::nullopt)
                m_dividedArrays.insert(range->array.key(), rule->kind);
            findVaryingStrings(index, calls[index]);
        }
    }
}

void DataPlan::findVaryingStrings(int function, const std::vector<int>& calls)
{
    // Names, such as those of pegs, also differ in length. A string that is worked on gets shorter or longer.
    const TracedFunction& traced = m_run.trace().functions[function];
    for (int slot = 0; slot < traced.parameters; ++slot) {
        QSet<qsizetype> lengths;
        for (const int call : calls) {
            const StepValues values = StepValues::atStartOf(m_run, call);
            const std::optional<Place> place = values.variableOf(call, slot);
            if (const std::optional<QByteArray> text =
                    place ? values.view().textOf(values.view().read(*place), 200) : std::nullopt)
                lengths << text->size();
        }
        if (lengths.size() > 3 || (lengths.size() > 1 && lengths.contains(0)))
            m_functions[function].varyingStrings << traced.variables[slot];
    }
}

void DataPlan::sampleFigures()
{
    constexpr int samples = 24;
    const Recording& recording = m_run.recording();
    for (int sample = 0; sample < samples && !m_recursions.empty(); ++sample) {
        // The samples go through the recursions, and at the same time from the start of each to its end.
        const int call = m_recursions[m_recursions.size() * sample / samples].call;
        const qint64 steps = recording.lastStepOf(call) - recording.call(call).beginStep;
        const StepValues values(m_run, recording.call(call).beginStep +
                                           static_cast<int>(steps * (sample * 7 % samples) / samples));
        for (const ShownVariable& shown : selectVariables(*this, values)) {
            m_hasSmallFigures |= shown.isSmall;
            m_hasFigures |= (m_hasRecursion && shown.form != DataForm::Text) ||
                            chosenForm(shown.name) != DataForm::Automatic;
        }
    }
    // Hiding all that there is to see must not take the stage away, and a fault is shown on it.
    const std::optional<MemoryFault>& fault = m_run.facts().fault;
    m_hasFigures |= !m_forms.isEmpty() || (fault && fault->kind != RlabUnsetCell);
}

bool DataPlan::isInRecursion(Moment moment, int function) const
{
    const auto next = std::ranges::upper_bound(m_recursions, moment, {}, &Recursion::begin);
    return next != m_recursions.begin() && moment < std::prev(next)->end &&
           (function == anyFunction || m_run.factsOf(std::prev(next)->call).function == function);
}

int DataPlan::outermostAt(int step) const
{
    const Moment moment = step == 0 ? -1 : m_run.momentOf(step - 1);
    const auto next = std::ranges::upper_bound(m_recursions, moment, {}, &Recursion::begin);
    if (next == m_recursions.begin() || step > m_run.recording().lastStepOf(std::prev(next)->call) ||
        step < m_run.recording().call(std::prev(next)->call).beginStep)
        return Recording::noCall;
    return std::prev(next)->call;
}

} // namespace rlab
