#include "lessons/program/trace_replay.h"

#include "lessons/program/repeat_finder.h"
#include "lessons/program/runtime/rlab_format.h"

#include <QtEndian>

namespace rlab {
namespace {

class Replayer {
public:
    Replayer(const ProgramTrace& trace, int lines, const QStringList& hidden, const std::vector<int>& moveEnds)
        : m_trace(trace),
          m_records(trace.records),
          m_lines(lines),
          m_nextMove(moveEnds.begin()),
          m_movesEnd(moveEnds.end()),
          m_repeatFinder(trace.functions),
          m_firstRecords(trace.functions.size(), -1)
    {
        m_facts.changingParameters.resize(trace.functions.size());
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
        listRepeats();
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
            m_repeatFinder.noteOutput();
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
            m_repeatFinder.beginCall(number, Recording::noCall, {});
            return;
        }
        if (arguments < function.parameters)
            refuseDamagedTrace();

        flushLine();
        const int call = m_recording.last().calls;
        m_recording.beginCall(static_cast<Recording::Note>(function.line));
        m_stack.push_back({&function, call, function.line});
        m_facts.calls.push_back({record});
        const std::string_view whole(m_records.constData() + record, m_at - record);
        m_repeatFinder.beginCall(number, call, compareArguments(number, record) ? whole : std::string_view());
    }

    std::string_view textView(int offset) const
    {
        const QByteArrayView text = textAt(m_records, offset);
        return {text.data(), static_cast<std::size_t>(text.size())};
    }

    /// Notes which arguments of the call just read differ from the function's first. Returns whether all of
    /// them are there in full, and not cut, rounded or behind a pointer.
    bool compareArguments(int function, int record)
    {
        if (m_firstRecords[function] < 0)
            m_firstRecords[function] = record;
        bool areWhole = true;
        int first = m_firstRecords[function] + 5;
        for (int slot = 0, text = record + 5; slot < m_trace.functions[function].parameters; ++slot) {
            const std::string_view value = textView(text);
            if (value != textView(first))
                m_facts.changingParameters[function] |= 1U << static_cast<unsigned>(slot);
            areWhole = areWhole && value.find("…") == value.npos && value.find("→") == value.npos &&
                       value.find(RlabRounded) == value.npos;
            text += static_cast<int>(value.size()) + 3;
            first += static_cast<int>(textView(first).size()) + 3;
        }
        return areWhole;
    }

    void listRepeats()
    {
        m_facts.repeatOfCall = m_repeatFinder.takeRepeats();
        // A function that is not followed may have done anything.
        if (!m_trace.untraced.isEmpty())
            std::ranges::fill(m_facts.repeatOfCall, Repeat());
        for (int call = 0; call < std::ssize(m_facts.repeatOfCall); ++call) {
            if (const Repeat::Kind kind = m_facts.repeatOfCall[call].kind;
                kind == Repeat::Kind::Wasted || kind == Repeat::Kind::BaseCase)
                m_facts.repeats.push_back(call);
        }
    }

    void readLine(bool isLast)
    {
        m_repeatFinder.noteLine();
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
        const int result = isShown() ? m_facts.calls[top().call].result : 0;
        m_repeatFinder.endCall(result == 0 ? std::string_view() : textView(result));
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
    RepeatFinder m_repeatFinder;
    /// For each function, where the record of its first call is, or -1.
    std::vector<int> m_firstRecords;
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
