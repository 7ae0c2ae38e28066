#include "lessons/program/recorder/program_recorder.h"

#include "lessons/maze/files/maze_writer.h"
#include "lessons/program/maze_walk.h"
#include "lessons/program/recorder/program_builder.h"
#include "lessons/program/recorder/source_files.h"
#include "lessons/program/recorder/temporary_files.h"
#include "lessons/program/runtime/rlab_format.h"
#include "trace/refusal.h"

#include <QTemporaryDir>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

using Ending = ProgramTrace::Ending;

void limitThisProcess([[maybe_unused]] int outputFile)
{
#ifdef Q_OS_UNIX
    const auto limit = [](auto resource, rlim_t bytes) {
        rlimit now{};
        getrlimit(resource, &now);
        now.rlim_cur = std::min(bytes, now.rlim_max);
        setrlimit(resource, &now);
    };
    // Probes make frames larger, and must not be what overflows the stack.
    limit(RLIMIT_STACK, rlim_t{256} << 20U);
    limit(RLIMIT_AS, (rlim_t{ProgramRequest::mostMemoryMiB} << 20U) + RlabMostTraceBytes + RlabMostOutputBytes);
    limit(RLIMIT_FSIZE, RlabMostOutputBytes);
    limit(RLIMIT_CORE, 0);
    dup2(outputFile, STDOUT_FILENO);
#endif
}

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
    Execution(const ProgramRequest& request, ProgramTrace& trace, const QDir& folder)
        : m_request(request),
          m_trace(trace),
          m_folder(folder),
          m_records(folder.filePath(u"trace"_s)),
          m_output(folder.filePath(u"output"_s))
    {
        for (const auto& [file, size] :
             {std::pair{&m_records, RlabMostTraceBytes}, std::pair{&m_output, RlabMostOutputBytes}}) {
            if (!file->open(QIODevice::ReadWrite | QIODevice::Unbuffered) || !file->resize(size))
                failOnTemporary(file->errorString());
        }
        m_printed = reinterpret_cast<const char*>(m_output.map(0, RlabMostOutputBytes));
        if (!m_printed)
            failOnTemporary(m_output.errorString());
        if (request.maze)
            m_walk.emplace(*request.maze);
    }

    void run(const QString& executable, QProcessEnvironment environment, const std::stop_token& stop)
    {
        environment.insert(u"RLAB_TRACE"_s, m_records.fileName());
        environment.insert(u"RLAB_OUTPUT"_s, m_output.fileName());
        if (m_walk)
            environment.insert(u"RLAB_FLUSH"_s, u"1"_s);
        Subprocess program(QStringList{executable} + m_request.arguments, environment,
                           [file = m_output.handle()] { limitThisProcess(file); });
        program.setWorkingDirectory(QFileInfo(m_trace.sourcePaths.first()).absolutePath());
        program.setStandardErrorFile(m_folder.filePath(u"errors"_s));
        connectInput(program);

        const std::function<void(QDeadlineTimer&)> attend = [&](QDeadlineTimer& deadline) {
            answerQuestions(program, deadline);
        };
        const bool hasEnded =
            program.await(QDeadlineTimer(m_request.seconds * qint64{1000}), stop, m_walk ? attend : nullptr);
        if (!hasEnded)
            program.interrupt();
        program.endGroup();
        collect(program, hasEnded);
    }

private:
    void connectInput(Subprocess& program) const
    {
        const bool isFile = m_request.input && !m_walk;
        if (isFile)
            writeTemporary(m_folder.filePath(u"input"_s), *m_request.input);
        program.setStandardInputFile(isFile ? m_folder.filePath(u"input"_s) : QString());
        if (!isFile && !m_walk)
            program.setInputChannelMode(QProcess::ForwardedInputChannel);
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
        if (!m_walk->objection().isEmpty())
            deadline = QDeadlineTimer(0);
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
        if (QFile errors(m_folder.filePath(u"errors"_s)); errors.open(QIODevice::ReadOnly))
            m_trace.errors = errors.read(RlabMostOutputBytes);

        m_trace.status = header.signal != 0 ? static_cast<int>(header.signal) : program.exitCode();
        if (header.limit != 0)
            m_trace.ending = header.limit == RlabMostDepth ? Ending::Depth : Ending::Steps;
        else if (!hasEnded)
            m_trace.ending = m_walk && !m_walk->objection().isEmpty() ? Ending::LostInMaze : Ending::Time;
        else if (m_trace.output.size() == RlabMostOutputBytes || m_trace.errors.size() == RlabMostOutputBytes)
            m_trace.ending = Ending::Output;
        else
            m_trace.ending = program.exitStatus() == QProcess::CrashExit
                                 ? endingOfSignal(m_trace.status, m_trace.errors)
                                 : Ending::Exited;
    }

    const ProgramRequest& m_request;
    ProgramTrace& m_trace;
    QDir m_folder;
    QFile m_records;
    QFile m_output;
    const char* m_printed = nullptr;
    std::optional<MazeWalk> m_walk;
    qsizetype m_lastLength = 0;
    QByteArrayList m_answers;
};

} // namespace

std::optional<ProgramTrace> recordProgram(const ProgramRequest& request, const std::stop_token& stop)
{
    ProgramTrace trace = readSources(request.sources);
    if (request.maze && request.maze->floorCells() > ProgramRequest::mostMazeSpots)
        throw Refusal(
            QObject::tr("A maze that answers a program may have at most %1 open spots. Choose a smaller one.")
                .arg(toGroupedDigits(ProgramRequest::mostMazeSpots)));
    const Toolchain tools = Toolchain::find(!std::ranges::all_of(trace.sourcePaths, isCSource));
    const QTemporaryDir folder(QDir::temp().absoluteFilePath(u"recursion-lab-XXXXXX"_s));
    if (!folder.isValid())
        failOnTemporary(folder.errorString());
    try {
        const QString executable = ProgramBuilder(trace, tools, folder.path(), stop).build();
        if (executable.isEmpty()) {
            trace.ending = Ending::NotCompiled;
            return trace;
        }
        trace.maze = request.maze ? mazeAsText(*request.maze) : QString();
        Execution(request, trace, folder.path()).run(executable, tools.environment, stop);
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
    QByteArray bytes;
    while (bytes.size() <= limit && !file.atEnd())
        bytes += file.read(1 << 20);
    if (bytes.size() > limit)
        throw Refusal(QObject::tr("It is larger than the limit of %1 MiB.").arg(ProgramRequest::mostInputMiB),
                      u"input"_s);
    return bytes;
}

} // namespace rlab
