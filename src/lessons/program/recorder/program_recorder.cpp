#include "lessons/program/recorder/program_recorder.h"

#include "lessons/maze/files/maze_writer.h"
#include "lessons/program/maze_walk.h"
#include "lessons/program/recorder/memory_file.h"
#include "lessons/program/recorder/process_limits.h"
#include "lessons/program/recorder/program_builder.h"
#include "lessons/program/recorder/source_files.h"
#include "lessons/program/recorder/stack_check.h"
#include "lessons/program/recorder/temporary_files.h"
#include "lessons/program/runtime/rlab_format.h"
#include "trace/refusal.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <csignal>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

using Ending = ProgramTrace::Ending;

Ending endingOfSignal(int signal, const QByteArray& errors)
{
    switch (signal) {
#ifdef Q_OS_UNIX
    case SIGXFSZ: return Ending::Output;
    case SIGBUS:
#endif
    case SIGSEGV: return Ending::BadMemory;
    case SIGFPE: return Ending::BadArithmetic;
    case SIGABRT: return errors.contains("std::bad_alloc") ? Ending::Memory : Ending::Aborted;
    default: return Ending::Killed;
    }
}

/// One run of a program that has been built.
class Execution {
public:
    Execution(const ProgramRequest& request, ProgramTrace& trace) : m_request(request), m_trace(trace)
    {
        m_printed = reinterpret_cast<const char*>(m_output.map(0, RlabMostOutputBytes));
        if (!m_printed)
            failOnTemporary(m_output.errorString());
        if (request.maze)
            m_walk.emplace(*request.maze);
    }

    void run(const QString& executable, QProcessEnvironment environment, const std::stop_token& stop)
    {
        environment.insert(u"RLAB_TRACE"_s, QString::number(m_records.handle()));
        if (m_walk)
            environment.insert(u"RLAB_FLUSH"_s, u"1"_s);
        const bool readsFile = m_request.input && !m_walk;
        if (readsFile && (m_input.write(*m_request.input) != m_request.input->size() || !m_input.seek(0)))
            failOnTemporary(m_input.errorString());
        Subprocess program(QStringList{executable} + m_request.arguments, environment,
                           [this, readsFile] { prepareChild(readsFile); });
        program.setWorkingDirectory(QFileInfo(m_trace.sourcePaths.first()).absolutePath());
        if (!readsFile)
            program.setStandardInputFile({});
        if (!readsFile && !m_walk)
            program.setInputChannelMode(QProcess::ForwardedInputChannel);

        m_sinceUsage.start();
        const bool hasEnded = program.await(
            QDeadlineTimer(m_request.seconds * qint64{1000}), stop,
            [&](QDeadlineTimer& deadline) {
                answerQuestions(program, deadline);
                checkUsage(program, deadline);
            },
            std::chrono::microseconds(m_walk ? 100 : 10'000));
        if (program.error() == QProcess::FailedToStart)
            throw Breakdown(
                QObject::tr("The compiled program could not be started (%1). If programs may not run "
                            "from the temporary folder, set TMPDIR to one where they may.")
                    .arg(program.errorString()));
        if (!hasEnded)
            program.interrupt();
        program.endGroup();
        collect(program, hasEnded);
    }

    /// The calls that were active when the stack was largest, if it was larger than `bytes`.
    std::vector<RlabStackCall> stackAbove(qint64 bytes)
    {
        const auto* peak =
            reinterpret_cast<const RlabStackPeak*>(m_records.map(RlabMostTraceBytes, sizeof(RlabStackPeak)));
        if (!peak || peak->bytes <= bytes)
            return {};
        return {peak->calls, peak->calls + std::min<unsigned>(peak->depth, RlabMostDepth)};
    }

private:
    /// Runs in the new process.
    void prepareChild([[maybe_unused]] bool readsFile) const
    {
#ifdef Q_OS_UNIX
        if (readsFile)
            dup2(m_input.handle(), STDIN_FILENO);
        dup2(m_output.handle(), STDOUT_FILENO);
        dup2(m_errors.handle(), STDERR_FILENO);
        fcntl(m_records.handle(), F_SETFD, 0);
#endif
        limitThisProcess();
    }

    void checkUsage(const Subprocess& program, QDeadlineTimer& deadline)
    {
        if (!m_sinceUsage.hasExpired(9))
            return;
        m_sinceUsage.start();
        const ProcessUsage usage = ProcessUsage::of(program.processId());
        if (usage.processes > ProcessUsage::maxProcesses)
            m_stoppedFor = Ending::Processes;
        else if (usage.bytes > qint64{ProgramRequest::mostMemoryMiB} << 20U)
            m_stoppedFor = Ending::Memory;
        else
            return;
        deadline = QDeadlineTimer(0);
    }

    /// The program shares the file's position, so that is how much it has written.
    QByteArrayView printedSoFar() const
    {
#ifdef Q_OS_UNIX
        return {m_printed,
                std::clamp<qsizetype>(lseek(m_output.handle(), 0, SEEK_CUR), 0, RlabMostOutputBytes)};
#else
        return {};
#endif
    }

    void answerQuestions(Subprocess& program, QDeadlineTimer& deadline)
    {
        // A prompt may come in pieces, so it is answered once nothing more has come.
        const QByteArrayView printed = printedSoFar();
        if (!m_walk || std::exchange(m_lastLength, printed.size()) != printed.size())
            return;
        const std::optional<bool> yes = m_walk->followToQuestion(printed);
        if (!m_walk->objection().isEmpty()) {
            m_stoppedFor = Ending::LostInMaze;
            deadline = QDeadlineTimer(0);
        }
        if (!yes)
            return;
        if (m_answers.isEmpty())
            m_answers = {answerAsExpected(m_trace, false) + '\n', answerAsExpected(m_trace, true) + '\n'};
        // It goes into the output too, as a terminal would show it.
        m_output.write(m_answers[*yes ? 1 : 0]);
        program.write(m_answers[*yes ? 1 : 0]);
        deadline += 2;
    }

    void collect(const Subprocess& program, bool hasEnded)
    {
        RlabHeader header{};
        m_records.read(reinterpret_cast<char*>(&header), sizeof header);
        m_trace.records = m_records.read(std::min<qint64>(header.length, RlabMostTraceBytes));
        m_trace.output = printedSoFar().toByteArray();
        m_trace.errors = m_errors.seek(0) ? m_errors.read(RlabMostOutputBytes) : QByteArray();

        m_trace.status = header.signal != 0 ? static_cast<int>(header.signal) : program.exitCode();
        if (header.limit != 0)
            m_trace.ending = header.limit == RlabMostDepth ? Ending::Depth : Ending::Steps;
        else if (!hasEnded)
            m_trace.ending = m_stoppedFor;
        else if (m_trace.output.size() == RlabMostOutputBytes || m_trace.errors.size() == RlabMostOutputBytes)
            m_trace.ending = Ending::Output;
        else
            m_trace.ending = program.exitStatus() == QProcess::CrashExit
                                 ? endingOfSignal(m_trace.status, m_trace.errors)
                                 : Ending::Exited;
    }

    const ProgramRequest& m_request;
    ProgramTrace& m_trace;
    MemoryFile m_records{RlabMostTraceBytes + sizeof(RlabStackPeak)};
    MemoryFile m_input;
    MemoryFile m_output{RlabMostOutputBytes};
    MemoryFile m_errors;
    QElapsedTimer m_sinceUsage;
    Ending m_stoppedFor = Ending::Time;
    const char* m_printed = nullptr;
    std::optional<MazeWalk> m_walk;
    qsizetype m_lastLength = 0;
    QByteArrayList m_answers;
};

} // namespace

std::optional<ProgramTrace> recordProgram(const ProgramRequest& request, const std::stop_token& stop)
{
    ProgramTrace trace = readSources(request.sources);
    if (request.expectedText && *request.expectedText != trace.files)
        return trace;
    if (request.maze && request.maze->floorCells() > ProgramRequest::mostMazeSpots)
        throw Refusal(
            QObject::tr("A maze that answers a program may have at most %1 open spots. Choose a smaller one.")
                .arg(toGroupedDigits(ProgramRequest::mostMazeSpots)));
    const Toolchain tools = Toolchain::find(!std::ranges::all_of(trace.sourcePaths, isCSource));
    const QTemporaryDir folder(QDir::temp().absoluteFilePath(u"recursion-lab-XXXXXX"_s));
    if (!folder.isValid())
        failOnTemporary(folder.errorString());
    try {
        ProgramBuilder builder(trace, tools, folder.path(), stop);
        const QString executable = builder.build();
        if (executable.isEmpty()) {
            trace.ending = Ending::NotCompiled;
            return trace;
        }
        trace.maze = request.maze ? mazeAsText(*request.maze) : QString();
        Execution execution(request, trace);
        execution.run(executable, tools.environment, stop);
        // The program ran on a larger stack than usual, which may have hidden an overflow.
        if (const qint64 usual = usualStackBytes(); usual > 0 && trace.ending == Ending::Exited) {
            if (const std::vector<RlabStackCall> calls = execution.stackAbove(usual); !calls.empty())
                trace.plainOverflow = findStackOverflow(trace, calls, builder.plainStackUsage(), usual);
        }
        return trace;
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

QByteArray readInputFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(QObject::tr("%1 cannot be opened. Check the name.").arg(QDir::toNativeSeparators(path)),
                      u"input"_s);
    constexpr qint64 limit = qint64{ProgramRequest::mostInputMiB} << 20U;
    QByteArray bytes = file.read(limit + 1);
    if (bytes.size() > limit)
        throw Refusal(QObject::tr("It is larger than the limit of %1 MiB.").arg(ProgramRequest::mostInputMiB),
                      u"input"_s);
    return bytes;
}

} // namespace rlab
