#include "tracing/process/limited_process.h"

#include "core/input_error.h"
#include "core/operating_system.h"
#include "tracing/process/subprocess.h"
#include "tracing/process/temporary_files.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace rlab {
namespace {

struct LimitedProcessText {
    Q_DECLARE_TR_FUNCTIONS(LimitedProcessText)
};

class LimitedProcess {
public:
    explicit LimitedProcess(const ProcessRequest& request)
        : m_request(request),
          m_readsFile(request.input && !request.responder),
          m_printed(reinterpret_cast<const char*>(m_output.map(0, request.maxOutputBytes)))
    {
        if (!m_printed)
            failOnTemporary(m_output.errorString());
        if (const QByteArray input = m_readsFile ? request.input.value_or(QByteArray()) : QByteArray();
            m_input.write(input) != input.size() || !m_input.seek(0))
            failOnTemporary(m_input.errorString());
    }

    ProcessResult run(const std::stop_token& stop)
    {
        QProcessEnvironment environment = m_request.environment;
        if (m_request.sharedFile)
            environment.insert(m_request.sharedFileVariable, m_request.sharedFile->sharedName());
        Subprocess process(m_request.command, environment,
                           Subprocess::Confinement{m_readsFile ? &m_input : nullptr, &m_output, &m_errors,
                                                   m_request.sharedFile,
                                                   std::max(m_request.maxOutputBytes, m_request.maxFileBytes)});
        process.setWorkingDirectory(m_request.workingDirectory);
        if (!m_readsFile)
            process.setStandardInputFile({});
        if (!m_readsFile && !m_request.responder)
            process.setInputChannelMode(QProcess::ForwardedInputChannel);

        // A virus scanner may hold up the start, and that must not count as the program's time.
        process.launch();
        m_sinceUsageCheck.start();
        const bool hasEnded = process.await(
            QDeadlineTimer(m_request.seconds * qint64{1000}), stop,
            [&](QDeadlineTimer& deadline) {
                respond(process, deadline);
                checkUsage(process, deadline);
            },
            std::chrono::microseconds(m_request.responder ? 100 : 10'000));
        if (process.error() == QProcess::FailedToStart)
            throw EnvironmentError(
                LimitedProcessText::tr(
                    "The compiled program could not be started (%1). If programs may not run "
                    "from the temporary folder, set %2 to one where they may.")
                    .arg(process.errorString(), QLatin1StringView(isWindows ? "TMP" : "TMPDIR")));
        if (!hasEnded)
            process.interrupt();
        process.endGroup();
        return resultOf(process, hasEnded);
    }

private:
    void stopFor(ProcessResult::Ending cause, QDeadlineTimer& deadline)
    {
        m_stoppedFor = cause;
        deadline = QDeadlineTimer(0);
    }

    void checkUsage(const Subprocess& process, QDeadlineTimer& deadline)
    {
        if (!m_sinceUsageCheck.hasExpired(9))
            return;
        m_sinceUsageCheck.start();
        const ProcessUsage usage = process.usage();
        if (usage.processes > RunLimits::maxProcesses)
            stopFor(ProcessResult::Ending::ProcessLimit, deadline);
        else if (usage.bytes > qint64{RunLimits::maxMemoryMiB} << 20U)
            stopFor(ProcessResult::Ending::MemoryLimit, deadline);
        else if (usage.hasWrittenTooMuch || printedSoFar().size() == m_request.maxOutputBytes)
            stopFor(ProcessResult::Ending::OutputLimit, deadline);
    }

    QByteArrayView printedSoFar() const
    {
        return {m_printed, std::clamp<qsizetype>(m_output.sharedPosition(), 0, m_request.maxOutputBytes)};
    }

    void respond(Subprocess& process, QDeadlineTimer& deadline)
    {
        // A prompt may come in pieces, so it is answered once nothing more has come.
        const QByteArrayView printed = printedSoFar();
        if (!m_request.responder || std::exchange(m_lastLength, printed.size()) != printed.size())
            return;
        const Reply reply = m_request.responder(printed);
        if (reply.stopsProcess) {
            stopFor(ProcessResult::Ending::StoppedByResponder, deadline);
        } else if (!reply.text.isEmpty()) {
            m_output.write(reply.text);
            process.write(reply.text);
            deadline += 2; // Allows for the time spent waiting for the answer.
        }
    }

    ProcessResult resultOf(const Subprocess& process, bool hasEnded)
    {
        ProcessResult result{ProcessResult::Ending::Exited, process.exitCode(), printedSoFar().toByteArray(),
                             m_errors.seek(0) ? m_errors.read(m_request.maxOutputBytes) : QByteArray()};
        if (!hasEnded)
            result.ending = m_stoppedFor;
        else if (std::max(result.output.size(), result.errors.size()) == m_request.maxOutputBytes)
            result.ending = ProcessResult::Ending::OutputLimit;
        else if (process.exitStatus() == QProcess::CrashExit)
            result.ending = endingOfSignal(result.status);
        result.errors.replace("\r\n", "\n");
        return result;
    }

    const ProcessRequest& m_request;
    bool m_readsFile;
    MemoryFile m_input;
    MemoryFile m_output{m_request.maxOutputBytes};
    MemoryFile m_errors;
    const char* m_printed;
    qsizetype m_lastLength = 0;
    QElapsedTimer m_sinceUsageCheck;
    ProcessResult::Ending m_stoppedFor = ProcessResult::Ending::TimeLimit;
};

} // namespace

ProcessResult runLimitedProcess(const ProcessRequest& request, const std::stop_token& stop)
{
    return LimitedProcess(request).run(stop);
}

} // namespace rlab
