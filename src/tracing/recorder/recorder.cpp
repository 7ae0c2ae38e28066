#include "tracing/recorder/recorder.h"

#include "core/input_error.h"
#include "core/logging.h"
#include "tracing/format/record_reader.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

ProgramTrace::Ending traceEndingOf(const ProcessResult& result, const RlabHeader& header)
{
    using From = ProcessResult::Ending;
    using To = ProgramTrace::Ending;
    if (header.limit == RlabUncaughtException && result.ending == From::Exited)
        return To::Exception;
    if (header.limit > RlabUncaughtException)
        return header.limit == RlabMaxDepth ? To::Depth : To::Steps;
    // The runtime's own handler may die of a second signal, so the first one counts.
    const bool hasCrashed = result.ending >= From::BadMemory && result.ending <= From::Killed;
    switch (hasCrashed && header.signal != 0 ? endingOfSignal(static_cast<int>(header.signal))
                                             : result.ending) {
    case From::Exited: return To::Exited;
    case From::BadMemory: return To::BadMemory;
    case From::BadArithmetic: return To::BadArithmetic;
    case From::Aborted: return result.errors.contains("std::bad_alloc") ? To::Memory : To::Aborted;
    case From::TimeLimit: return To::Time;
    case From::MemoryLimit: return To::Memory;
    case From::ProcessLimit: return To::Processes;
    case From::OutputLimit: return To::Output;
    case From::StoppedByResponder: return To::StoppedByResponder;
    default: return To::Killed;
    }
}

/// The program ran on a larger stack than usual, which may have hidden an overflow.
std::optional<StackOverflow> findHiddenOverflow(BuiltProgram& program, MemoryFile& traceFile)
{
    const qint64 stackBytes = defaultStackBytes();
    const auto* peak =
        reinterpret_cast<const RlabStackPeak*>(traceFile.map(RlabMaxTraceBytes, sizeof(RlabStackPeak)));
    if (stackBytes == 0 || !peak || peak->bytes <= stackBytes)
        return std::nullopt;
    return program.findOverflow({peak->calls, std::min<unsigned>(peak->depth, RlabMaxDepth)}, stackBytes);
}

/// For a program that was killed before it could write the length.
qint64 measureRecords(MemoryFile& traceFile)
{
    constexpr qint64 room = RlabMaxTraceBytes - sizeof(RlabHeader);
    const auto* bytes = reinterpret_cast<const char*>(traceFile.map(sizeof(RlabHeader), room));
    const QByteArray records = QByteArray::fromRawData(bytes, bytes ? room : 0);
    RecordReader reader(records);
    int length = 0;
    try {
        for (; !reader.atEnd() && records[length] != 0; length = reader.position())
            reader.next();
    } catch (const InputError&) {
        qCDebug(lcTracing) << "the last record is cut off";
    }
    return length;
}

} // namespace

ProgramTrace recordRun(BuiltProgram& program, const RunRequest& request, const std::stop_token& stop)
{
    ProgramTrace trace = program.program();
    Q_ASSERT(trace.ending == ProgramTrace::Ending::NotRun);
    QProcessEnvironment environment = program.environment();
    if (request.responder)
        environment.insert(u"RLAB_FLUSH"_s, u"1"_s);

    MemoryFile traceFile(RlabMaxTraceBytes + sizeof(RlabStackPeak));
    const ProcessResult result =
        runLimitedProcess({program.command() + request.arguments, environment,
                           QFileInfo(trace.sourcePaths.first()).absolutePath(), request.input,
                           request.responder, request.seconds, &traceFile, u"RLAB_TRACE"_s},
                          stop);

    RlabHeader header{};
    traceFile.read(reinterpret_cast<char*>(&header), sizeof header);
    trace.records = traceFile.read(header.length == 0 ? measureRecords(traceFile)
                                                      : std::min<qint64>(header.length, RlabMaxTraceBytes));
    trace.output = result.output;
    trace.errors = result.errors;
    trace.status = header.signal != 0 ? static_cast<int>(header.signal) : result.status;
    trace.ending = traceEndingOf(result, header);
    if (trace.ending == ProgramTrace::Ending::Exited)
        trace.plainOverflow = findHiddenOverflow(program, traceFile);
    qCDebug(lcTracing) << "recorded" << trace.records.size() << "bytes, with status" << trace.status;
    return trace;
}

} // namespace rlab
