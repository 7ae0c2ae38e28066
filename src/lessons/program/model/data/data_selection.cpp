#include "lessons/program/model/data/data_selection.h"

#include "lessons/program/model/program_run.h"
#include "lessons/program/model/step_changes.h"

namespace rlab {
namespace {

void addWithFields(QList<ScopedVariable>& all, const DataView& view, const ScopedVariable& variable, int levels)
{
    constexpr int maxVariables = 600;
    if (all.size() >= maxVariables)
        return;
    all << variable;
    if (variable.datum.kind != Datum::Kind::Record || view.typeOf(variable.datum).isNode || levels == 0)
        return;
    for (const NamedPlace& field : view.fields(variable.datum))
        addWithFields(all, view, {field.name, view.read(field.place), variable.depth, variable.call},
                      levels - 1);
}

class VariableSelector {
public:
    VariableSelector(const DataPlan& plan, const StepValues& values)
        : m_plan(plan),
          m_view(values.view()),
          m_history(m_view.history()),
          m_variables(variablesInSight(values))
    {
        const int outermost = plan.outermostAt(values.step());
        if (const std::optional<MemoryFault>& fault = plan.run().facts().fault;
            fault && plan.run().facts().faultStep == values.step())
            m_faultyObject = fault->object;
        if (outermost != Recording::noCall)
            m_function = plan.run().factsOf(outermost).function;
        m_firstDepth = outermost == Recording::noCall ? 0 : plan.run().recording().call(outermost).depth;
        // Arguments that are copies are made after the call's own record.
        m_recursionBegins = outermost == Recording::noCall || !plan.isRecursive(outermost)
                                ? m_view.moment()
                                : plan.run().factsOf(outermost).record;
    }

    QList<ShownVariable> select()
    {
        for (const ScopedVariable& variable : std::as_const(m_variables))
            consider(variable);
        m_candidates.removeIf([this](const Candidate& candidate) {
            return candidate.chosen == DataForm::Hidden || (candidate.score == 0 && !candidate.isPinned());
        });
        dropRowsOfTables();
        std::ranges::stable_sort(m_candidates, std::greater(), [](const Candidate& candidate) {
            return std::pair(candidate.isPinned(), candidate.score);
        });

        return takeWhatFits();
    }

private:
    QList<ShownVariable> takeWhatFits()
    {
        constexpr int maxMain = 3;
        constexpr int maxCopies = 12;
        constexpr int maxSmall = 4;
        const auto isMain = [](const Candidate& candidate) {
            return candidate.shown.depth == 0 && candidate.shown.form != DataForm::Text;
        };
        const bool hasShared = std::ranges::any_of(m_candidates, isMain);
        QList<ShownVariable> main;
        QList<ShownVariable> small;
        const int mainRoom = hasShared ? maxMain : maxCopies;
        int copiesDepth = 0;
        for (const Candidate& candidate : std::as_const(m_candidates)) {
            if (candidate.shown.depth > 0 && candidate.shown.form != DataForm::Text)
                copiesDepth = std::max(copiesDepth, candidate.shown.depth);
        }
        // With no shared data, each waiting call has its own copy, and those are the main figures.
        if (!hasShared)
            std::ranges::stable_sort(m_candidates, std::greater(),
                                     [](const Candidate& candidate) { return candidate.shown.depth; });
        for (Candidate& candidate : m_candidates) {
            ShownVariable& shown = candidate.shown;
            shown.isSmall = shown.form == DataForm::Text || (hasShared && shown.depth > 0);
            const bool isNear =
                shown.depth == 0 || shown.depth >= copiesDepth || (!hasShared && shown.form != DataForm::Grid);
            QList<ShownVariable>& group = shown.isSmall ? small : main;
            if (candidate.isPinned() || (isNear && group.size() < (shown.isSmall ? maxSmall : mainRoom)))
                group << shown;
        }
        main << small;
        std::ranges::stable_sort(main, {}, [](const ShownVariable& shown) {
            return shown.form == DataForm::Tree ? 0 : shown.datum.place.key();
        });
        return main;
    }

    struct Candidate {
        ShownVariable shown;
        DataForm chosen = DataForm::Automatic;
        /// 0 for data that the recursion does not work on.
        int score = 0;

        bool isPinned() const { return chosen > DataForm::Hidden; }
    };

    bool isNode(const Datum& datum) const { return !nodeOf(m_view, datum).isNull(); }

    DataForm formOf(const Datum& datum, DataForm chosen) const
    {
        if (chosen == DataForm::Text || (!datum.isCollection() && !isNode(datum)))
            return DataForm::Text;
        if (isNode(datum))
            return DataForm::Tree;
        if (m_plan.isTable(m_view, datum))
            return chosen == DataForm::Row ? DataForm::Row : DataForm::Grid;
        if (chosen == DataForm::Automatic || chosen == DataForm::Pinned)
            return DataForm::Automatic;
        return datum.isLinked() && chosen != DataForm::Bars ? DataForm::Row : chosen;
    }

    int scoreOf(const ScopedVariable& variable, const ShownVariable& shown) const
    {
        const Datum& datum = shown.datum;
        // A recursion that has no node among its variables is about something else.
        if (shown.form == DataForm::Tree)
            return variable.depth >= m_firstDepth || variable.depth == 0 ||
                           m_plan.isPassedInRecursion(datum, m_function)
                       ? 20
                       : 0;
        // Of plain variables, only a counter that the calls share is of interest.
        if (shown.form == DataForm::Text)
            return datum.kind == Datum::Kind::Scalar && shown.depth == 0 && !datum.place.isNull() &&
                   datum.value.asNumber() && m_history.isPlainVariable(datum.place.object) &&
                   m_plan.isWrittenInRecursion(datum, m_function) &&
                   (variable.depth == 0 || m_plan.isPassedInRecursion(datum, m_function));
        const bool isWritten = m_plan.isWrittenInRecursion(datum, m_function);
        const bool isRead = m_plan.isReadInRecursion(datum, m_function);
        const bool isPassed = m_plan.isPassedInRecursion(datum, m_function) || shown.depth > 0;
        if (datum.place.type == RlabCharacterType && !isWritten && !isRead)
            return variable.call != Recording::noCall &&
                   m_plan.variesInLength(m_plan.run().factsOf(variable.call).function, variable.name);
        const bool isTable = shown.form == DataForm::Grid;
        return (isWritten ? 4 : 0) + (isRead ? (isTable ? 6 : 3) : 0) + (isPassed ? 2 : 0);
    }

    /// A pointer that is, or elsewhere will be, in the middle of an array is no name for all of it.
    bool isMovingPointer(const ScopedVariable& variable) const
    {
        if (variable.datum.via != Datum::Via::Pointer || variable.call == Recording::noCall)
            return variable.datum.offset > 0;
        const ProgramRun& run = m_plan.run();
        const qsizetype slot = run.functionOf(variable.call).variables.indexOf(variable.name);
        return variable.datum.offset > 0 ||
               run.facts().functions[run.factsOf(variable.call).function].changingParameters.value(slot);
    }

    void consider(const ScopedVariable& variable)
    {
        DataForm chosen = m_plan.chosenForm(variable.name);
        if (chosen == DataForm::Automatic && m_faultyObject != 0 &&
            variable.datum.place.object == m_faultyObject)
            chosen = DataForm::Pinned;
        ShownVariable shown{variable.name, variable.datum, formOf(variable.datum, chosen)};
        const Place place = shown.datum.place;
        if (shown.form != DataForm::Tree && !place.isNull() &&
            m_history.birthOf(place.object) >= m_recursionBegins)
            shown.depth = m_plan.run().recording().levelOf(
                m_plan.run().recording().cursorAt(m_plan.run().stepOfRecord(m_history.birthOf(place.object))));
        shown.depth = std::min(shown.depth, variable.depth);
        if (shown.form != DataForm::Text)
            shown.datum.offset = 0;
        const int score = scoreOf(variable, shown);
        const auto known = std::ranges::find_if(m_candidates, [&shown](const Candidate& candidate) {
            const ShownVariable& other = candidate.shown;
            if (shown.form == DataForm::Tree || other.form == DataForm::Tree)
                return shown.form == other.form;
            // A plain variable is shown for the innermost call that has it.
            if (shown.form == DataForm::Text && other.form == DataForm::Text && shown.name == other.name)
                return true;
            return other.datum.place == shown.datum.place && other.datum.kind == shown.datum.kind &&
                   !shown.datum.place.isNull();
        });
        if (known == m_candidates.end()) {
            if (score > 0 || chosen != DataForm::Automatic || shown.form != DataForm::Text)
                m_candidates << Candidate{shown, chosen, score};
            if (isMovingPointer(variable))
                m_unnamed << place;
            return;
        }
        known->score = std::max(known->score, score);
        if (!isMovingPointer(variable) && m_unnamed.removeAll(place) > 0)
            known->shown.name = variable.name;
        if (known->chosen == DataForm::Automatic && chosen != DataForm::Automatic) {
            known->chosen = chosen;
            known->shown.form = shown.form;
        }
    }

    /// A helper may get one row of a table, and small constant arrays beside a grid are mostly directions.
    void dropRowsOfTables()
    {
        constexpr int directions = 8;
        QList<int> tables;
        for (const Candidate& candidate : std::as_const(m_candidates)) {
            if (candidate.shown.form == DataForm::Grid && candidate.shown.datum.length > 2 &&
                m_plan.greatestLength(candidate.shown.datum) == 0)
                tables << candidate.shown.datum.place.object;
        }
        m_candidates.removeIf([&](const Candidate& candidate) {
            const Datum& datum = candidate.shown.datum;
            if (tables.isEmpty() || candidate.isPinned() || !datum.isCollection() ||
                candidate.shown.form == DataForm::Grid)
                return false;
            const bool isRow = m_history.isVariable(datum.place.object) &&
                                       m_history.object(datum.place.object).shape == RlabBuffer
                                   ? tables.contains(datum.place.object)
                                   : tables.contains(m_history.holderOf(datum.place.object).object);
            return isRow || (datum.length <= directions && !m_plan.isWrittenInRecursion(datum, m_function) &&
                             !m_plan.isPassedInRecursion(datum, m_function));
        });
    }

    const DataPlan& m_plan;
    const DataView& m_view;
    const DataHistory& m_history;
    QList<ScopedVariable> m_variables;
    Moment m_recursionBegins;
    /// What the step has misused, or 0.
    int m_faultyObject = 0;
    /// The function and the depth of the outermost recursive call, if one is active.
    int m_function = DataPlan::anyFunction;
    int m_firstDepth = 0;
    QList<Candidate> m_candidates;
    QList<Place> m_unnamed;
};

} // namespace

QList<ScopedVariable> variablesInSight(const StepValues& values)
{
    constexpr int innerCalls = 24;
    constexpr int outerCalls = 4;
    constexpr int fieldLevels = 2;
    const Recording& recording = values.run().recording();
    const int running = callAt(values.run(), values.step());
    const int level = running == Recording::noCall ? 0 : recording.call(running).depth;
    QList<ScopedVariable> all;
    for (int depth = level; depth > 0;
         depth = depth <= level - innerCalls ? std::min(outerCalls, depth - 1) : depth - 1) {
        const int call = recording.ancestor(running, depth);
        for (const NamedPlace& variable : values.variablesOf(call))
            addWithFields(all, values.view(), {variable.name, values.view().read(variable.place), depth, call},
                          fieldLevels);
    }
    QList<ScopedVariable> globals;
    for (const NamedPlace& global : values.view().globals())
        addWithFields(globals, values.view(),
                      {global.name, values.view().read(global.place), 0, Recording::noCall}, fieldLevels);
    return all + globals;
}

QList<ShownVariable> selectVariables(const DataPlan& plan, const StepValues& values)
{
    return VariableSelector(plan, values).select();
}

} // namespace rlab
