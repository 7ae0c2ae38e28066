#include "tracing/replay/repeat_finder.h"

namespace rlab {

RepeatFinder::RepeatFinder(const QList<TracedFunction>& functions)
    : m_functions(functions), m_facts(functions.size())
{
}

void RepeatFinder::beginCall(int function, int call, quint64 arguments, bool sharesArguments)
{
    const TracedFunction& traced = m_functions[function];
    // A function with no result is only ever called for its side effects.
    const bool mayRepeat = call >= 0 && arguments != 0 && traced.parameters > 0 && traced.returnsValue;
    Original* original =
        mayRepeat ? &m_originals.try_emplace(arguments, Original{call}).first->second : nullptr;
    m_stack.push_back(
        {function, call, original, ++m_facts[function].calls, m_writes, traced.readsShared || sharesArguments});
    if (call >= 0) {
        m_repeats.emplace_back();
        m_functionOfCall.push_back(static_cast<quint16>(function));
    }
    noteLine();
}

void RepeatFinder::noteLine()
{
    if (!m_stack.empty() && m_functions[m_stack.back().function].writesShared)
        ++m_writes;
}

void RepeatFinder::noteOutput()
{
    if (!m_stack.empty())
        m_stack.back().prints = true;
}

void RepeatFinder::endCall(quint64 result)
{
    const ActiveCall ended = m_stack.back();
    m_stack.pop_back();
    if (!m_stack.empty()) {
        m_stack.back().reads |= ended.reads;
        m_stack.back().prints |= ended.prints;
    }
    // The rest of the caller's line runs now.
    const auto resume = qScopeGuard([this] { noteLine(); });
    if (ended.isCached && ended.call >= 0) {
        const bool isKnown = ended.original && ended.original->call != ended.call;
        m_repeats[ended.call] = {Repeat::Kind::MemoHit, isKnown ? ended.original->call + 1 : 0};
    }
    if (!ended.original || result == 0 || ended.isCached)
        return;

    const bool recursed = m_facts[ended.function].calls > ended.callsOfFunctionBefore;
    const Original now{ended.call, ended.writesBefore, true, recursed, result};
    if (const Repeat::Kind kind = judge(ended, now); kind == Repeat::Kind::None)
        *ended.original = now;
    else
        m_repeats[ended.call] = {kind, ended.original->call + 1};
}

Repeat::Kind RepeatFinder::judge(const ActiveCall& ended, const Original& now)
{
    using enum Repeat::Kind;
    const Original& earlier = *ended.original;
    FunctionFacts& function = m_facts[ended.function];
    if (earlier.call == now.call)
        return None;
    // One call inside another with the same arguments can only end if something else has changed.
    if (!earlier.hasReturned || earlier.call > now.call || earlier.result != now.result) {
        function.isUnpredictable = true;
        return None;
    }
    if (earlier.recursed && !now.recursed)
        return MemoHit;
    const bool hasEffect = ended.prints || m_writes > ended.writesBefore;
    const bool readsChangedData = ended.reads && m_writes > earlier.writesBefore;
    if (hasEffect || readsChangedData || earlier.recursed != now.recursed)
        return None;
    function.wastesWork |= now.recursed;
    return now.recursed ? Wasted : BaseCase;
}

std::vector<Repeat> RepeatFinder::takeRepeats()
{
    for (std::size_t call = 0; call < m_repeats.size(); ++call) {
        const FunctionFacts& function = m_facts[m_functionOfCall[call]];
        // A repeated base case alone is not wasted work: a tree has many empty branches.
        if (function.isUnpredictable ||
            (m_repeats[call].kind == Repeat::Kind::BaseCase && !function.wastesWork))
            m_repeats[call] = {};
    }
    return std::move(m_repeats);
}

} // namespace rlab
