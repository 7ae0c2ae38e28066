#pragma once

#include "lessons/program/model/data/linked_shape.h"
#include "lessons/program/model/data/range_rule.h"
#include "lessons/program/model/data/subscripts.h"
#include "lessons/program/model/data/variable_forms.h"

#include <mutex>

namespace rlab {

/// What the data stage knows about a whole run: where its recursion is, which data that works on, and how each
/// function's arguments divide it. Any thread may use it.
class DataPlan {
public:
    /// `run` must outlive it. May block.
    DataPlan(const ProgramRun& run, VariableForms forms);

    const ProgramRun& run() const { return m_run; }
    DataForm chosenForm(const QString& variable) const { return m_forms.value(variable); }
    /// Whether a recursion works on any data that is worth drawing.
    bool hasFigures() const { return m_hasFigures; }
    /// Whether room should be kept for the small figures beneath the main ones.
    bool hasSmallFigures() const { return m_hasSmallFigures; }
    bool changesDataInRecursion() const { return m_changesData; }
    /// Whether its grids are chess boards.
    bool isAboutChess() const { return m_isAboutChess; }

    bool isRecursive(int call) const;
    /// The outermost recursive call that is active at `step`, or Recording::noCall.
    int outermostAt(int step) const;
    const QList<Subscript>& subscriptsOf(int function) const { return m_functions[function].subscripts; }
    const std::optional<RangeRule>& ruleOf(int function) const { return m_functions[function].rule; }
    bool hasMemoHits(int function) const { return m_functions[function].hasMemoHits; }
    /// The kind of range that the first call of some function has in that array.
    std::optional<RangeRule::Kind> divisionOf(Place array) const { return m_dividedArrays.value(array.key()); }
    /// Whether the parameter is a string whose length differs from call to call.
    bool variesInLength(int function, const QString& parameter) const
    {
        return m_functions[function].varyingStrings.contains(parameter);
    }

    static constexpr int anyFunction = -1;
    // These also look at what `datum` holds, if it is a table. With `function`, only its recursions count.
    bool isReadInRecursion(const Datum& datum, int function = anyFunction) const
    {
        return hasUse(datum, Use::Read, function);
    }
    bool isWrittenInRecursion(const Datum& datum, int function = anyFunction) const
    {
        return hasUse(datum, Use::Written, function);
    }
    bool isPassedInRecursion(const Datum& datum, int function = anyFunction) const
    {
        return hasUse(datum, Use::Passed, function);
    }

    /// Whether the items are collections themselves.
    bool isTable(const DataView& view, const Datum& collection) const;
    /// An array is often declared much larger than it is used. This is the length that is worth showing.
    int usedLength(const DataView& view, const Datum& collection) const;
    /// For a container, the most items that it ever has after it is made. Otherwise 0.
    int greatestLength(const Datum& collection) const;
    /// The rows and the columns of a table that are worth showing.
    std::pair<int, int> usedSize(const DataView& view, const Datum& table) const;
    /// The lists and trees as they are when the last node has been added.
    const LinkedShape& fullestShape() const { return m_fullestShape; }

private:
    struct Function {
        QList<Subscript> subscripts;
        std::optional<RangeRule> rule;
        bool hasMemoHits = false;
        QStringList varyingStrings;
    };
    struct Recursion {
        int call;
        Moment begin;
        Moment end;
    };
    enum class Use { Read, Written, Passed };

    void findRecursions();
    void readFunctions();
    void findVaryingStrings(int function, const std::vector<int>& calls);
    void sampleFigures();
    bool isInRecursion(Moment moment, int function = anyFunction) const;
    bool hasUse(int object, Use use, int function) const;
    bool hasUse(const Datum& datum, Use use, int function) const;
    int lengthWithValues(const DataView& view, const Datum& row) const;
    /// Returns `compute()`, which runs only once for each question about a place.
    int remembered(Place place, int question, const std::function<int()>& compute) const;

    const ProgramRun& m_run;
    VariableForms m_forms;
    std::vector<Function> m_functions;
    /// In order. If nothing recurses, they are the outermost calls.
    std::vector<Recursion> m_recursions;
    QHash<quint64, std::optional<RangeRule::Kind>> m_dividedArrays;
    LinkedShape m_fullestShape;
    bool m_hasRecursion = false;
    bool m_hasFigures = false;
    bool m_hasSmallFigures = false;
    bool m_changesData = false;
    bool m_isAboutChess = false;
    mutable std::recursive_mutex m_mutex;
    mutable QHash<std::pair<quint64, int>, int> m_answers;
};

} // namespace rlab
