#include "lessons/program/model/data/range_rule.h"

#include "lessons/program/model/program_run.h"

namespace rlab {
namespace {

using RangeKind = RangeRule::Kind;

struct RangeSample {
    Datum array;
    int used;
    QList<std::optional<int>> indices;
    /// For each parameter that points into the same array, its offset.
    QList<std::optional<int>> offsets;
    /// The sample of the call that made this one, or -1.
    int parent = -1;
};

QList<std::optional<int>> pointerArguments(const StepValues& values, int call, Place array)
{
    QList<std::optional<int>> offsets;
    for (int slot = 0; slot < values.run().functionOf(call).parameters; ++slot) {
        const std::optional<Place> place = values.variableOf(call, slot);
        const Datum datum = place ? values.view().read(*place) : Datum();
        offsets << (datum.isCollection() && datum.place == array ? std::optional(datum.offset) : std::nullopt);
    }
    return offsets;
}

/// Tries the rules for one array, from the most telling to the least.
class RangeFinder {
public:
    RangeFinder(const DataPlan& plan, int function, const std::vector<int>& calls, QString array)
        : m_plan(plan),
          m_index(function),
          m_function(plan.run().trace().functions[function]),
          m_array(std::move(array))
    {
        QHash<int, int> sampleOfCall;
        for (const int call : calls) {
            const StepValues values = StepValues::atStartOf(plan.run(), call);
            const std::optional<Datum> datum = values.lookUp(call, m_array);
            const int parent = plan.run().recording().call(call).parent;
            // A local array is not there yet, and the last call may get a null pointer.
            if (!datum || !datum->isCollection() || datum->shape == RlabMap || datum->shape == RlabSetOfItems)
                continue;
            sampleOfCall.insert(call, static_cast<int>(m_samples.size()));
            m_samples << RangeSample{
                *datum, plan.usedLength(values.view(), *datum), indexArguments(plan.run(), call),
                pointerArguments(values, call, datum->place), sampleOfCall.value(parent, -1)};
            if (m_samples.size() == 1 && plan.isTable(values.view(), *datum))
                m_isTable = true;
        }
    }

    std::optional<RangeRule> find() const
    {
        if (m_samples.size() < 2 || m_isTable)
            return std::nullopt;
        for (const auto way : {&RangeFinder::byPointers, &RangeFinder::byBounds, &RangeFinder::byOneIndex}) {
            if (std::optional<RangeRule> rule = (this->*way)())
                return rule;
        }
        return std::nullopt;
    }

private:
    using Test = std::function<bool(const RangeSample&)>;
    bool always(const Test& test) const { return std::ranges::all_of(m_samples, test); }
    bool ever(const Test& test) const { return std::ranges::any_of(m_samples, test); }
    static int at(const RangeSample& sample, int slot) { return sample.indices[slot].value_or(0); }

    bool isIndex(int slot) const
    {
        return always([slot](const RangeSample& sample) {
            return sample.indices[slot] && at(sample, slot) >= -1 &&
                   at(sample, slot) <= sample.array.length + 1;
        });
    }

    /// Whether the parameter differs between a call and one that it makes, in the direction of `sign`.
    bool moves(int slot, int sign) const
    {
        return ever([&](const RangeSample& sample) {
            return sample.parent >= 0 && (at(sample, slot) - at(m_samples[sample.parent], slot)) * sign > 0;
        });
    }

    bool changes(int slot) const { return moves(slot, 1) || moves(slot, -1); }

    bool isSubscript(int slot, std::optional<int> offset = std::nullopt) const
    {
        return std::ranges::any_of(m_plan.subscriptsOf(m_index), [&](const Subscript& subscript) {
            const Subscript::Index& index = subscript.indices.first();
            return subscript.array == m_array && index.variable == m_function.variables[slot] &&
                   offset.value_or(index.offset) == index.offset;
        });
    }

    bool reachesEnd(int slot) const
    {
        return ever([slot](const RangeSample& sample) {
            return sample.array.offset + at(sample, slot) >= sample.used;
        });
    }

    std::optional<RangeRule> byPointers() const
    {
        const int own = static_cast<int>(m_function.variables.indexOf(m_array));
        for (int slot = own + 1; own >= 0 && slot < m_function.parameters; ++slot) {
            if (always([slot](const RangeSample& sample) { return sample.offsets[slot].has_value(); }))
                return RangeRule{
                    RangeKind::TwoPointers, m_array, own, slot,
                    ever([slot](const RangeSample& sample) { return sample.offsets[slot] >= sample.used; })};
        }
        if (!ever([&](const RangeSample& sample) {
                return sample.parent >= 0 && sample.array.offset != m_samples[sample.parent].array.offset;
            }))
            return std::nullopt;
        for (int slot = 0; slot < m_function.parameters; ++slot) {
            const auto fits = [slot](const RangeSample& sample) {
                return sample.array.offset + at(sample, slot) <= sample.array.length + 1;
            };
            if (isIndex(slot) && moves(slot, -1) && !moves(slot, 1) && always(fits))
                return RangeRule{RangeKind::PointerAndLength, m_array, slot};
        }
        return RangeRule{RangeKind::FromPointer, m_array};
    }

    bool areBounds(int low, int high) const
    {
        const RangeSample& first = m_samples.first();
        // A bound that never changes must be an end of the array, or it could be any number.
        const bool isLow = changes(low) || (at(first, low) == 0 && low < high && changes(high));
        const bool isHigh = changes(high) || (at(first, high) >= first.used - 1 && changes(low));
        return low != high && isIndex(low) && isIndex(high) && isLow && isHigh && !moves(low, -1) &&
               !moves(high, 1) && at(first, low) < at(first, high) &&
               always([=](const RangeSample& sample) { return at(sample, low) <= at(sample, high) + 1; });
    }

    std::optional<RangeRule> byBounds() const
    {
        std::optional<RangeRule> best;
        int bestScore = 0;
        for (int low = 0; low < m_function.parameters; ++low) {
            for (int high = 0; high < m_function.parameters; ++high) {
                const int score = 1 + 4 * static_cast<int>(changes(low) && changes(high)) +
                                  2 * static_cast<int>(high == low + 1) + static_cast<int>(isSubscript(low));
                if (score > bestScore && areBounds(low, high)) {
                    bestScore = score;
                    best = RangeRule{RangeKind::Bounds, m_array, low, high,
                                     reachesEnd(high) && !isSubscript(high, 0)};
                }
            }
        }
        return best;
    }

    /// As in a memo, or in the marks of a search that goes from vertex to vertex.
    bool isAboutOneCell(int slot) const
    {
        const bool skips = ever([&](const RangeSample& sample) {
            return sample.parent >= 0 && std::abs(at(sample, slot) - at(m_samples[sample.parent], slot)) > 1;
        });
        return (moves(slot, 1) && moves(slot, -1)) ||
               ((skips || m_plan.hasMemoHits(m_index)) && m_plan.isWrittenInRecursion(m_samples.first().array));
    }

    std::optional<RangeRule> byOneIndex() const
    {
        const bool isParameter = m_function.variables.first(m_function.parameters).contains(m_array);
        for (const bool mustBeSubscript : {true, false}) {
            for (int slot = 0; slot < m_function.parameters; ++slot) {
                if (!isIndex(slot) || !changes(slot) || (mustBeSubscript ? !isSubscript(slot) : !isParameter))
                    continue;
                if (mustBeSubscript && isAboutOneCell(slot))
                    return RangeRule{RangeKind::OneCell, m_array, slot};
                if (!moves(slot, -1))
                    return RangeRule{RangeKind::FromIndex, m_array, slot};
                if (!moves(slot, 1))
                    return RangeRule{RangeKind::UpToIndex, m_array, slot, 0,
                                     (reachesEnd(slot) || isSubscript(slot, -1)) && !isSubscript(slot, 0)};
            }
        }
        return std::nullopt;
    }

    const DataPlan& m_plan;
    int m_index;
    const TracedFunction& m_function;
    QString m_array;
    QList<RangeSample> m_samples;
    bool m_isTable = false;
};

} // namespace

QList<std::optional<int>> indexArguments(const ProgramRun& run, int call)
{
    const StepValues values = StepValues::atStartOf(run, call);
    QList<std::optional<int>> indices;
    for (int slot = 0; slot < run.functionOf(call).parameters; ++slot) {
        const std::optional<Place> place = values.variableOf(call, slot);
        indices << (place ? values.view().read(*place).value.asIndex() : std::nullopt);
    }
    return indices;
}

std::optional<RangeRule> RangeRule::infer(const DataPlan& plan, int function, const std::vector<int>& calls)
{
    constexpr qsizetype maxArrays = 12;
    constexpr int maxParameters = 12;
    const TracedFunction& traced = plan.run().trace().functions[function];
    QStringList arrays;
    for (const Subscript& subscript : plan.subscriptsOf(function))
        arrays << subscript.array;
    arrays << traced.variables.first(traced.parameters);
    // A function may leave a global array to its helpers.
    for (int other = 0; other < plan.run().trace().functions.size() && arrays.size() < 4 * maxArrays; ++other) {
        for (const Subscript& subscript : plan.subscriptsOf(other))
            arrays << subscript.array;
    }
    arrays.removeDuplicates();
    std::optional<RangeRule> best;
    for (const QString& array : traced.parameters > maxParameters ? QStringList() : arrays.mid(0, maxArrays)) {
        const std::optional<RangeRule> rule = RangeFinder(plan, function, calls, array).find();
        // A parameter says more about the call than a scratch array that is indexed alike.
        const auto rank = [&traced](const RangeRule& each) {
            const qsizetype slot = traced.variables.indexOf(each.array);
            return std::pair(each.kind == Kind::OneCell ? -1 : static_cast<int>(each.kind > Kind::FromPointer),
                             slot < 0 ? traced.parameters : slot);
        };
        if (rule && (!best || rank(*rule) < rank(*best)))
            best = rule;
    }
    return best;
}

std::optional<CallRange> RangeRule::rangeOf(const DataPlan& plan, int call) const
{
    const StepValues values = StepValues::atStartOf(plan.run(), call);
    const std::optional<Datum> datum = values.lookUp(call, array);
    if (!datum || !datum->isCollection())
        return std::nullopt;
    const QList<std::optional<int>> indices = indexArguments(plan.run(), call);
    const int start = datum->offset;
    const int index = start + indices.value(first).value_or(0);
    const int end = plan.usedLength(values.view(), *datum) - 1;
    const int excluded = excludesEnd ? 1 : 0;
    switch (kind) {
    case Kind::Bounds: return CallRange{datum->place, index, start + indices[second].value_or(0) - excluded};
    case Kind::TwoPointers:
        return CallRange{datum->place, start,
                         pointerArguments(values, call, datum->place)[second].value_or(start) - excluded};
    case Kind::PointerAndLength: return CallRange{datum->place, start, index - 1};
    case Kind::FromPointer: return CallRange{datum->place, start, end};
    case Kind::FromIndex: return CallRange{datum->place, index, end};
    case Kind::UpToIndex: return CallRange{datum->place, start, index - excluded};
    default: return CallRange{datum->place, index, index};
    }
}

} // namespace rlab
