#include "tracing/replay/trace_replay.h"

#include "tracing/format/record_reader.h"
#include "tracing/replay/repeat_finder.h"

namespace rlab {
namespace {

static_assert(ProgramTrace::maxLines < Recording::noteLimit, "a step stores its line in its note");

class Replayer {
public:
    Replayer(const ProgramTrace& trace, int lines, const QStringList& hidden, const std::vector<int>& moveEnds)
        : m_trace(trace),
          m_reader(trace.records),
          m_lines(lines),
          m_nextMove(moveEnds.begin()),
          m_movesEnd(moveEnds.end()),
          m_repeatFinder(trace.functions),
          m_firstArguments(trace.functions.size())
    {
        m_facts.changingParameters.resize(trace.functions.size());
        for (const TracedFunction& function : trace.functions)
            m_isHidden << hidden.contains(function.name);
    }

    TraceReplay replay()
    {
        while (!m_reader.atEnd() && hasRoom())
            readRecord();
        if (hasRoom())
            printUpTo(static_cast<int>(m_trace.output.size()));
        m_facts.isCutShort = !m_reader.atEnd() || m_printed < m_trace.output.size();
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
        /// The line of the innermost call that is shown.
        int line;
    };

    /// A line's step stays open, since what the line did is known only from the records after it.
    struct OpenLine {
        int line;
        bool mayBeReturn;
        Effect effect{};
        bool hasOutput = false;
    };

    bool hasRoom() const { return m_recording.last().steps < RlabMaxSteps; }
    bool isShown() const { return !m_stack.empty() && m_stack.back().call != Recording::noCall; }
    int currentLine() const { return m_stack.empty() ? 0 : m_stack.back().line; }
    /// The number that the open line has, or that the next step will have.
    int openStep() const { return m_recording.last().steps + 1; }

    static int checkedBelow(int number, qsizetype bound)
    {
        if (number >= bound)
            throwDamagedTrace();
        return number;
    }

    Active& top()
    {
        if (m_stack.empty())
            throwDamagedTrace();
        return m_stack.back();
    }

    void readRecord()
    {
        const int position = m_reader.position();
        switch (const Record record = m_reader.next(); record.tag) {
        case RlabCall: readCall(checkedBelow(record.number, m_trace.functions.size()), position); break;
        case RlabLine:
        case RlabLastLine:
            readLine(checkedBelow(record.number, m_lines + 1), record.tag == RlabLastLine);
            break;
        case RlabValue:
        case RlabGone:
            readChange(checkedBelow(record.number, top().function->variables.size()), record.textId);
            break;
        case RlabResult:
            if (top().call != Recording::noCall)
                m_facts.calls[top().call].result = record.textId;
            break;
        case RlabReturn:
        case RlabUnwind: readReturn(record.tag == RlabUnwind); break;
        case RlabOutput:
            m_repeatFinder.noteOutput();
            printUpTo(std::min(record.number, static_cast<int>(m_trace.output.size())));
            break;
        }
    }

    void readCall(int number, int position)
    {
        const TracedFunction& function = m_trace.functions[number];
        if (function.line < 1 || function.line > m_lines)
            throwDamagedTrace();
        const RecordReader::TextIds arguments = m_reader.nextArguments(function.parameters);
        const bool isComplete = arguments.size() == function.parameters;
        // A crash may have come between the arguments.
        if (m_isHidden[number] || (!isComplete && m_reader.atEnd())) {
            m_stack.push_back({&function, Recording::noCall, currentLine()});
            m_repeatFinder.beginCall(number, Recording::noCall, {});
            return;
        }
        if (!isComplete)
            throwDamagedTrace();

        flushLine();
        const int call = m_recording.last().calls;
        m_recording.beginCall(static_cast<Recording::Note>(function.line));
        m_stack.push_back({&function, call, function.line});
        m_facts.calls.push_back({position});
        const bool areExact = compareArguments(number, arguments);
        m_repeatFinder.beginCall(number, call, areExact ? m_reader.bytesSince(position) : std::string_view());
    }

    /// Notes which arguments differ from those of the function's first call. Returns whether all of them are
    /// exact: not cut, rounded or behind a pointer.
    bool compareArguments(int function, const RecordReader::TextIds& arguments)
    {
        RecordReader::TextIds& first = m_firstArguments[function];
        if (first.isEmpty())
            first = arguments;
        bool areExact = true;
        for (int slot = 0; slot < arguments.size(); ++slot) {
            const std::string_view value = m_reader.text(arguments[slot]);
            if (value != m_reader.text(first[slot]))
                m_facts.changingParameters[function] |= 1U << static_cast<unsigned>(slot);
            areExact = areExact && value.find("…") == value.npos && value.find("→") == value.npos &&
                       value.find(RlabRounded) == value.npos;
        }
        return areExact;
    }

    void listRepeats()
    {
        m_facts.repeatOfCall = m_repeatFinder.takeRepeats();
        // A function that is not traced may have done anything.
        if (!m_trace.untraced.isEmpty())
            std::ranges::fill(m_facts.repeatOfCall, Repeat());
        for (int call = 0; call < std::ssize(m_facts.repeatOfCall); ++call) {
            if (const Repeat::Kind kind = m_facts.repeatOfCall[call].kind;
                kind == Repeat::Kind::Wasted || kind == Repeat::Kind::BaseCase)
                m_facts.repeats.push_back(call);
        }
    }

    void readLine(int line, bool isLast)
    {
        m_repeatFinder.noteLine();
        if (!m_stack.empty() && !isShown())
            return;
        if (isShown())
            m_stack.back().line = line;
        beginLine(line, isLast);
    }

    /// Without a text, the variable's scope has ended.
    void readChange(int slot, int text)
    {
        const bool isGone = text == 0;
        if (!isShown())
            return;
        // After a call has returned, the rest of the line that made it is a step of its own.
        if (!m_open && !isGone)
            beginLine(currentLine());
        m_facts.changes.push_back(
            {top().call * RlabMaxSlots + slot, openStep() + (isGone && m_open ? 1 : 0), text});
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
        m_repeatFinder.endCall(result == 0 ? std::string_view() : m_reader.text(result));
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
    RecordReader m_reader;
    int m_lines;
    QList<bool> m_isHidden;
    std::vector<int>::const_iterator m_nextMove;
    std::vector<int>::const_iterator m_movesEnd;

    int m_printed = 0;
    std::vector<Active> m_stack;
    std::optional<OpenLine> m_open;
    RepeatFinder m_repeatFinder;
    /// For each function, the arguments of its first call.
    std::vector<RecordReader::TextIds> m_firstArguments;
    Recording m_recording;
    ProgramFacts m_facts;
};

} // namespace

TraceReplay TraceReplay::of(const ProgramTrace& trace, int lines, const QStringList& hidden,
                            const std::vector<int>& moveEnds)
{
    return Replayer(trace, lines, hidden, moveEnds).replay();
}

} // namespace rlab
