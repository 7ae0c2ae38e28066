#include "lessons/program/trace_replay.h"

#include "lessons/program/runtime/rlab_format.h"

#include <QtEndian>

#include <unordered_map>

namespace rlab {
namespace {

class Replayer {
public:
    Replayer(const ProgramTrace& trace, int lines, const QStringList& hidden, const std::vector<int>& moveEnds)
        : m_trace(trace),
          m_records(trace.records),
          m_lines(lines),
          m_nextMove(moveEnds.begin()),
          m_movesEnd(moveEnds.end())
    {
        for (const TracedFunction& function : trace.functions)
            m_isHidden << hidden.contains(function.name);
    }

    TraceReplay replay()
    {
        while (m_at < m_records.size() && hasRoom())
            readRecord();
        if (hasRoom())
            printUpTo(static_cast<int>(m_trace.output.size()));
        m_facts.isCutShort = m_at < m_records.size() || m_printed < m_trace.output.size();
        if (m_trace.ending != ProgramTrace::Ending::NotRun &&
            m_trace.ending != ProgramTrace::Ending::NotCompiled)
            beginLine(currentLine());
        flushLine();
        m_recording.finish();
        std::ranges::sort(m_facts.changes);
        dropFalseRepeats();
        return {std::move(m_recording), std::move(m_facts)};
    }

private:
    struct Active {
        const TracedFunction* function;
        /// Recording::noCall if it is hidden.
        int call;
        /// That of the innermost call that is shown.
        int line;
    };

    /// A line's step stays open, since what the line did is known only from the records after it.
    struct OpenLine {
        int line;
        bool mayBeReturn;
        Effect effect{};
        bool hasOutput = false;
    };

    bool hasRoom() const { return m_recording.last().steps < RlabMostSteps; }
    bool isShown() const { return !m_stack.empty() && m_stack.back().call != Recording::noCall; }
    int currentLine() const { return m_stack.empty() ? 0 : m_stack.back().line; }
    /// The number that the open line has, or that the next step will have.
    int openStep() const { return m_recording.last().steps + 1; }

    int takeNumber(int bytes, qint64 bound)
    {
        quint32 number = 0;
        if (m_at + bytes > m_records.size())
            refuseDamagedTrace();
        for (int byte = 0; byte < bytes; ++byte)
            number |= quint32{static_cast<uchar>(m_records[m_at++])} << (8U * byte);
        if (number >= bound)
            refuseDamagedTrace();
        return static_cast<int>(number);
    }

    int takeText()
    {
        const int text = m_at;
        const int length = takeNumber(1, m_records.size() - m_at);
        m_at += length;
        return text;
    }

    Active& top()
    {
        if (m_stack.empty())
            refuseDamagedTrace();
        return m_stack.back();
    }

    void readRecord()
    {
        switch (const int tag = takeNumber(1, 256)) {
        case RlabCall: readCall(); break;
        case RlabLine:
        case RlabLastLine: readLine(tag == RlabLastLine); break;
        case RlabValue:
        case RlabGone: readChange(tag == RlabGone); break;
        case RlabResult:
            if (const int text = takeText(); top().call != Recording::noCall)
                m_facts.calls[top().call].result = text;
            break;
        case RlabReturn:
        case RlabUnwind: readReturn(tag == RlabUnwind); break;
        case RlabOutput:
            printUpTo(std::min(takeNumber(4, std::numeric_limits<int>::max()),
                               static_cast<int>(m_trace.output.size())));
            break;
        default: refuseDamagedTrace();
        }
    }

    void readCall()
    {
        const int record = m_at - 1;
        const int number = takeNumber(2, m_trace.functions.size());
        const TracedFunction& function = m_trace.functions[number];
        if (function.line < 1 || function.line > m_lines)
            refuseDamagedTrace();
        // A crash may have come between the arguments.
        int arguments = 0;
        for (; arguments < function.parameters && m_at + 1 < m_records.size() && m_records[m_at] == RlabValue &&
               m_records[m_at + 1] == arguments;
             ++arguments) {
            m_at += 2;
            takeText();
        }
        if (m_isHidden[number] || (arguments < function.parameters && m_at == m_records.size())) {
            m_stack.push_back({&function, Recording::noCall, currentLine()});
            return;
        }
        if (arguments < function.parameters)
            refuseDamagedTrace();

        flushLine();
        const int call = m_recording.last().calls;
        m_recording.beginCall(static_cast<Recording::Note>(function.line));
        m_stack.push_back({&function, call, function.line});
        m_facts.calls.push_back({record, 0, firstAlike(function, record, call)});
        if (m_facts.calls.back().firstAlike != call)
            m_facts.repeats.push_back(call);
    }

    /// Calls are known to be alike only if all that they were given is there in full.
    int firstAlike(const TracedFunction& function, int record, int call)
    {
        if (function.parameters == 0 || function.hasObject)
            return call;
        for (int text = record + 5; text < m_at; text += static_cast<int>(textAt(m_records, text).size()) + 3) {
            const std::string_view value(textAt(m_records, text).data(), textAt(m_records, text).size());
            if (value.find("…") != value.npos || value.find("→") != value.npos ||
                value.find(RlabRounded) != value.npos)
                return call;
        }
        return m_firstCalls
            .try_emplace({m_records.constData() + record, static_cast<std::size_t>(m_at - record)}, call)
            .first->second;
    }

    /// A function that does something else when given the same arguments reads more than those, and a memo
    /// would not help it.
    void dropFalseRepeats()
    {
        const auto outcomeOf = [this](int call) {
            const int result = m_facts.calls[call].result;
            const Recording::CallRecord& record = m_recording.call(call);
            return result == 0 ? std::pair(QByteArrayView(), record.returnStep - record.beginStep)
                               : std::pair(textAt(m_records, result), 0);
        };
        const auto functionOf = [this](int call) { return functionAt(m_records, m_facts.calls[call].record); };
        QList<bool> readsMore(m_trace.functions.size());
        for (const int call : m_facts.repeats) {
            const int first = m_facts.calls[call].firstAlike;
            if (m_recording.call(call).returnStep > 0 && m_recording.call(first).returnStep > 0 &&
                outcomeOf(call) != outcomeOf(first))
                readsMore[functionOf(call)] = true;
        }
        for (const int call : m_facts.repeats)
            m_facts.calls[call].firstAlike =
                readsMore[functionOf(call)] ? call : m_facts.calls[call].firstAlike;
        std::erase_if(m_facts.repeats, [&](int call) { return readsMore[functionOf(call)]; });
    }

    void readLine(bool isLast)
    {
        const int line = takeNumber(2, m_lines + 1);
        if (!m_stack.empty() && !isShown())
            return;
        if (isShown())
            m_stack.back().line = line;
        beginLine(line, isLast);
    }

    void readChange(bool isGone)
    {
        const int slot = takeNumber(1, top().function->variables.size());
        const int text = isGone ? 0 : takeText();
        if (!isShown())
            return;
        // After a call has returned, the rest of the line that made it is a step of its own.
        if (!m_open && !isGone)
            beginLine(currentLine());
        m_facts.changes.push_back(
            {top().call * RlabMostSlots + slot, openStep() + (isGone && m_open ? 1 : 0), text});
    }

    void readReturn(bool isUnwound)
    {
        if (const Active ended = top(); isShown()) {
            // A return statement that did nothing else is one step with its return.
            if (m_open && m_open->mayBeReturn && !m_open->hasOutput)
                m_open.reset();
            flushLine();
            m_facts.calls[ended.call].wasUnwound = isUnwound;
            m_recording.endCall(static_cast<Recording::Note>(ended.line));
        }
        m_stack.pop_back();
    }

    /// A step begins at most one line of output, and completes at most one move.
    void printUpTo(int bytes)
    {
        while (m_printed < bytes && hasRoom()) {
            const char* output = m_trace.output.constData();
            const bool beginsLine = m_printed == 0 || output[m_printed - 1] == '\n';
            int end = static_cast<int>(
                std::min<qsizetype>(bytes, std::find(output + m_printed, output + bytes, '\n') - output + 1));
            const bool isMove = m_nextMove != m_movesEnd && *m_nextMove <= end;
            std::advance(m_nextMove, isMove ? 1 : 0);
            if (isMove && m_nextMove != m_movesEnd && *m_nextMove <= end)
                end = *std::prev(m_nextMove);

            if (!m_open || (beginsLine && m_open->hasOutput) || (isMove && m_open->effect.moves))
                beginLine(m_open ? m_open->line : currentLine());
            OpenLine open = m_open.value_or(OpenLine());
            m_open = {open.line,
                      open.mayBeReturn,
                      {open.effect.moves || isMove, open.effect.prints || beginsLine},
                      true};
            if (open.hasOutput)
                m_facts.printing.pop_back();
            m_facts.printing.push_back({openStep(), end});
            m_printed = end;
        }
    }

    void beginLine(int line, bool mayBeReturn = false)
    {
        flushLine();
        m_open = {line, mayBeReturn};
    }

    void flushLine()
    {
        if (m_open)
            m_recording.runLine(static_cast<Recording::Note>(m_open->line), m_open->effect);
        m_open.reset();
    }

    const ProgramTrace& m_trace;
    const QByteArray& m_records;
    int m_lines;
    QList<bool> m_isHidden;
    std::vector<int>::const_iterator m_nextMove;
    std::vector<int>::const_iterator m_movesEnd;

    int m_at = 0;
    int m_printed = 0;
    std::vector<Active> m_stack;
    std::optional<OpenLine> m_open;
    std::unordered_map<std::string_view, int> m_firstCalls;
    Recording m_recording;
    ProgramFacts m_facts;
};

} // namespace

TraceReplay TraceReplay::of(const ProgramTrace& trace, int lines, const QStringList& hidden,
                            const std::vector<int>& moveEnds)
{
    return Replayer(trace, lines, hidden, moveEnds).replay();
}

QByteArrayView textAt(const QByteArray& records, int offset)
{
    return {records.constData() + offset + 1, static_cast<uchar>(records[offset])};
}

int functionAt(const QByteArray& records, int callRecord)
{
    return qFromLittleEndian<quint16>(records.constData() + callRecord + 1);
}

} // namespace rlab
