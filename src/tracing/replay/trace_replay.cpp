#include "tracing/replay/trace_replay.h"

#include "tracing/replay/argument_hash.h"
#include "tracing/replay/repeat_finder.h"

#include <QtEndian>

namespace rlab {
namespace {

static_assert(ProgramTrace::maxLines < Recording::noteLimit, "a step stores its line in its note");

/// Where the program has last done something of its own. After that, an uncaught exception only ends calls.
Moment lastActivityIn(const QByteArray& records)
{
    Moment last = 0;
    for (RecordReader reader(records); !reader.atEnd();) {
        const RlabTag tag = reader.next().tag;
        if (tag == RlabCall || tag == RlabLine || tag == RlabLastLine || tag == RlabReturn)
            last = reader.position();
    }
    return last;
}

class Replayer {
public:
    Replayer(const ProgramTrace& trace, int lines, const QStringList& hidden, const std::vector<int>& moveEnds)
        : m_trace(trace),
          m_reader(trace.records),
          m_lines(lines),
          m_lastUnwinding(trace.ending == ProgramTrace::Ending::Exception ? lastActivityIn(trace.records)
                                                                          : std::numeric_limits<Moment>::max()),
          m_nextMove(moveEnds.begin()),
          m_movesEnd(moveEnds.end()),
          m_repeatFinder(trace.functions),
          m_history(trace)
    {
        // Growing would copy them again and again, and what is reserved but not used costs nothing.
        const int steps = static_cast<int>(std::min<qsizetype>(trace.records.size() / 2, RlabMaxSteps));
        m_recording.reserve(steps, steps / 2);
        m_facts.moments.reserve(steps);
        m_facts.calls.reserve(steps / 2);
        m_facts.bindings.reserve(steps / 2);
        for (const TracedFunction& function : trace.functions) {
            m_functions.push_back({hidden.contains(function.name)});
            for (const QString& name : function.variables)
                m_functions.back().names.push_back(m_history.addName(name));
            m_facts.functions.push_back({.changingParameters = QList<bool>(function.parameters)});
        }
    }

    TraceReplay replay()
    {
        while (!m_reader.atEnd() && hasRoom())
            readRecord();
        // A crash may have come between a call's arguments.
        m_newCall.reset();
        m_position = m_reader.position();
        if (hasRoom())
            printUpTo(static_cast<int>(m_trace.output.size()));
        m_facts.isCutShort = !m_reader.atEnd() || m_printed < m_trace.output.size();
        beginLine(currentLine());
        flushLine();
        closeSteps(m_position);
        m_recording.finish();
        m_facts.bindings.finish();
        m_history.finish();
        listRepeats();
        return {std::move(m_recording), std::move(m_facts), std::move(m_history)};
    }

private:
    struct Function {
        bool isHidden;
        /// For each slot, its name in the history.
        std::vector<int> names{};
        int activeCalls = 0;
        /// The hashes of its first call's arguments.
        std::vector<quint64> firstArguments{};
    };

    /// A call whose parameters are still being bound.
    struct NewCall {
        int function;
        Moment moment;
        int olderObjects;
        ArgumentHash argument;
        bool isCached;
        int bound = 0;
        quint64 hash = 0;
        bool isExact = true;
        bool isShared = false;
    };

    struct Active {
        int function;
        /// Recording::noCall if it is hidden.
        int call;
        /// The line of the innermost call that is shown.
        int line;
        /// The objects up to this one were there before it.
        int olderObjects;
        quint64 resultHash = 0;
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
    int currentLine() const { return m_stack.empty() ? m_outerLine : m_stack.back().line; }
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
        m_position = m_reader.position();
        Record record = m_reader.next();
        if (record.tag == RlabBind && record.object == 0)
            record.object = m_history.objectCount();
        if (m_newCall && readArgument(*m_newCall, record))
            return;
        switch (record.tag) {
        case RlabCall:
            m_newCall = {checkedBelow(record.number, m_trace.functions.size()),
                         m_position,
                         m_history.objectCount(),
                         {m_history, m_history.objectCount()},
                         record.cell == RlabCachedSite};
            if (const TracedFunction& function = m_trace.functions[record.number];
                function.parameters == 0 && !function.hasObject)
                beginCall(*m_newCall);
            break;
        case RlabLine:
        case RlabLastLine:
            readLine(checkedBelow(record.number, m_lines + 1), record.tag == RlabLastLine);
            break;
        case RlabBind:
        case RlabGone: readBinding(record); break;
        case RlabResult: readResult(record.value); break;
        case RlabReturn:
        case RlabYield: readReturn(record.tag); break;
        case RlabUnwind:
            if (m_position < m_lastUnwinding)
                readReturn(record.tag);
            break;
        case RlabStroke: readStroke(record.value.text); break;
        case RlabOutput:
            m_repeatFinder.noteOutput();
            printUpTo(std::min(record.number, static_cast<int>(m_trace.output.size())));
            break;
        case RlabFault: readFault(record); break;
        default: readData(record);
        }
    }

    /// Returns whether the record was about the new call's arguments. If not, the call has begun.
    bool readArgument(NewCall& call, const Record& record)
    {
        const TracedFunction& function = m_trace.functions[call.function];
        const bool isData = record.tag == RlabNew || record.tag == RlabSet || record.tag == RlabFill ||
                            record.tag == RlabLink || record.tag == RlabDefine || record.tag == RlabEnd ||
                            record.tag == RlabMove || record.tag == RlabMerge || record.tag == RlabGlobal;
        if (isData) {
            m_history.add(record, m_position);
            call.argument.add(record);
            return true;
        }
        if (record.tag != RlabBind || record.cell != call.bound || call.bound >= function.variables.size()) {
            call.isExact = false;
            beginCall(call);
            return false;
        }

        Function& known = m_functions[call.function];
        m_history.nameVariable(record.object, known.names[call.bound], true, m_position);
        if (!known.isHidden)
            m_facts.bindings.add(m_recording.last().calls, call.bound, m_position);
        if (std::ssize(known.firstArguments) == call.bound)
            known.firstArguments.push_back(call.argument.result());
        if (call.bound < function.parameters && known.firstArguments[call.bound] != call.argument.result())
            m_facts.functions[call.function].changingParameters[call.bound] = true;
        call.hash = ArgumentHash::mixed(call.hash, call.argument.result());
        call.isExact &= call.argument.isExact();
        call.isShared |= call.argument.isShared();
        call.argument = {m_history, m_history.objectCount()};
        if (++call.bound == function.parameters + (function.hasObject ? 1 : 0))
            beginCall(call);
        return true;
    }

    void beginCall(const NewCall& call)
    {
        const TracedFunction& function = m_trace.functions[call.function];
        if (function.line < 1 || function.line > m_lines)
            throwDamagedTrace();
        Function& known = m_functions[call.function];
        m_facts.functions[call.function].isRecursive |= known.activeCalls++ > 0;
        const int index = known.isHidden ? Recording::noCall : m_recording.last().calls;
        if (!known.isHidden) {
            flushLine();
            closeSteps(call.moment);
            const int before = m_recording.last().steps;
            const bool followsSibling = before > 0 && m_recording.event(before).kind() == StepKind::Return;
            m_recording.beginCall(static_cast<Recording::Note>(function.line));
            m_facts.calls.push_back({call.moment, 0, call.function,
                                     followsSibling ? m_facts.calls[m_lastReturned].callerStep : before});
            ++m_facts.functions[call.function].calls;
        }
        m_stack.push_back(
            {call.function, index, known.isHidden ? currentLine() : function.line, call.olderObjects});
        m_repeatFinder.beginCall(call.function, index,
                                 call.isExact ? ArgumentHash::mixed(call.hash, call.function) : 0,
                                 call.isShared);
        if (call.isCached)
            m_repeatFinder.noteCacheHit();
        m_newCall.reset();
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
        (isShown() ? m_stack.back().line : m_outerLine) = line;
        beginLine(line, isLast);
    }

    /// After a call has returned, the rest of the line that made it is a step of its own.
    void keepLineAsStep()
    {
        if (!m_open)
            beginLine(currentLine());
        else
            m_open->mayBeReturn = false;
    }

    void readBinding(const Record& record)
    {
        const std::vector<int>& names = m_functions[top().function].names;
        const int slot = checkedBelow(record.cell, std::ssize(names));
        if (record.tag == RlabBind)
            m_history.nameVariable(record.object, names[slot], false, m_position);
        if (!isShown())
            return;
        if (!m_open && record.tag == RlabBind && !m_isLatestUnset &&
            m_recording.event(m_recording.last().steps).kind() == StepKind::Return)
            beginLine(currentLine());
        m_facts.bindings.add(top().call, slot, m_position);
    }

    void readData(const Record& record)
    {
        m_history.add(record, m_position);
        const bool isChange =
            record.tag == RlabSet || record.tag == RlabFill || record.tag == RlabLink || record.tag == RlabFree;
        m_isLatestUnset = record.tag == RlabNew && record.value.kind == RlabUnset;
        // What a new object is filled with is no change.
        if (!isChange || (m_stack.empty() && m_outerLine == 0) || record.object > m_olderObjects)
            return;
        const bool isOwn = !m_stack.empty() && record.object > top().olderObjects;
        if (!isOwn)
            m_repeatFinder.noteWrite();
        const bool isData = !m_history.isPlainVariable(record.object);
        if (!isData && isOwn && (!isShown() || (m_open && m_open->mayBeReturn)))
            return;
        keepLineAsStep();
        if (isData && (m_facts.changeSteps.empty() || m_facts.changeSteps.back() != openStep()))
            m_facts.changeSteps.push_back(openStep());
    }

    void readStroke(std::string_view coordinates)
    {
        std::array<float, 4> parts{};
        if (coordinates.size() != sizeof parts)
            throwDamagedTrace();
        qFromLittleEndian<float>(coordinates.data(), parts.size(), parts.data());
        if (!std::ranges::all_of(parts, [](float part) { return std::isfinite(part); }))
            throwDamagedTrace();
        keepLineAsStep();
        m_repeatFinder.noteOutput();
        const int call = m_recording.last().call;
        m_facts.strokes.push_back({{parts[0], parts[1], parts[2], parts[3]},
                                   openStep(),
                                   call == Recording::noCall ? 0 : m_recording.call(call).depth});
    }

    void readFault(const Record& record)
    {
        if (record.object > m_history.objectCount())
            throwDamagedTrace();
        // Reading a variable that is not set is the lesser fault.
        if (m_facts.fault && m_facts.fault->kind != RlabUnsetCell)
            return;
        keepLineAsStep();
        m_facts.fault = RecordReader(m_trace.records, m_position).nextFault();
        m_facts.faultStep = openStep();
    }

    void readResult(const Value& value)
    {
        m_history.check(value);
        // Each call has its own copy of a result that is more than one value, so those are not compared.
        ArgumentHash hash(m_history, m_history.objectCount());
        if ((value.kind != RlabObject && value.kind != RlabReference) || hash.isText(value))
            hash.add(value);
        top().resultHash = hash.result();
        if (isShown())
            m_facts.calls[top().call].result = m_position;
    }

    /// The steps so far are over at `moment`.
    void closeSteps(Moment moment)
    {
        if (std::ssize(m_facts.moments) > m_recording.last().steps)
            return;
        m_facts.moments.push_back(moment);
        m_olderObjects = m_history.objectCount();
    }

    void readReturn(RlabTag tag)
    {
        if (const Active ended = top(); isShown()) {
            // A return statement that did nothing else is one step with its return.
            if (m_open && m_open->mayBeReturn && !m_open->hasOutput)
                m_open.reset();
            flushLine();
            closeSteps(m_position);
            m_lastReturned = ended.call;
            m_facts.calls[ended.call].wasUnwound = tag == RlabUnwind;
            m_facts.calls[ended.call].hasYielded = tag == RlabYield;
            m_recording.endCall(static_cast<Recording::Note>(ended.line));
            closeSteps(m_reader.position());
        }
        m_repeatFinder.endCall(top().resultHash);
        --m_functions[top().function].activeCalls;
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
        closeSteps(m_position);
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
    /// The calls that an exception ends from here on stay, so that the last step shows where it was raised.
    Moment m_lastUnwinding;
    /// The latest line that has run outside any function.
    int m_outerLine = 0;
    std::vector<Function> m_functions;
    std::vector<int>::const_iterator m_nextMove;
    std::vector<int>::const_iterator m_movesEnd;

    /// Where the record that is being read starts.
    Moment m_position = 0;
    /// The objects up to this one were there before the latest step.
    int m_olderObjects = 0;
    /// Whether the latest record about data has made an object without any value.
    bool m_isLatestUnset = false;
    int m_printed = 0;
    int m_lastReturned = 0;
    std::optional<NewCall> m_newCall;
    std::vector<Active> m_stack;
    std::optional<OpenLine> m_open;
    RepeatFinder m_repeatFinder;
    DataHistory m_history;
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
