#include "tracing/process/subprocess.h"

#include "core/input_error.h"
#include "core/tool_search.h"
#include "tracing/format/run_limits.h"
#include "tracing/process/handles_windows.h"

#include <QCoreApplication>
#include <QDir>
#include <QMutex>
#include <QThread>

#include <psapi.h>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Owns a handle.
using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// The hard limits are for the time between two looks at usage(), which has the real ones.
Handle makeJob(bool isLimited)
{
    Handle job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // Nothing then outlives the application, and a crash opens no dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (isLimited) {
        limits.BasicLimitInformation.LimitFlags |=
            JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        limits.JobMemoryLimit = SIZE_T{4} * RunLimits::maxMemoryMiB << 20U;
        limits.BasicLimitInformation.ActiveProcessLimit = 2 * RunLimits::maxProcesses;
    }
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

Handle inheritableCopyOf(const MemoryFile* file)
{
    HANDLE copy = nullptr;
    if (file)
        DuplicateHandle(GetCurrentProcess(), nativeHandleOf(*file), GetCurrentProcess(), &copy, 0, TRUE,
                        DUPLICATE_SAME_ACCESS);
    return {copy, CloseHandle};
}

std::vector<Handle> processesIn(HANDLE job)
{
    struct {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        std::array<ULONG_PTR, std::size_t{2} * RunLimits::maxProcesses> room;
    } found{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &found, sizeof found, nullptr);
    std::vector<ULONG_PTR> ids(found.list.NumberOfProcessIdsInList);
    std::memcpy(ids.data(),
                reinterpret_cast<const char*>(&found) +
                    offsetof(JOBOBJECT_BASIC_PROCESS_ID_LIST, ProcessIdList),
                ids.size() * sizeof(ULONG_PTR));
    std::vector<Handle> processes;
    for (const ULONG_PTR id : ids) {
        if (HANDLE process =
                OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE, FALSE, static_cast<DWORD>(id)))
            processes.emplace_back(process, CloseHandle);
    }
    return processes;
}

} // namespace

struct Subprocess::Group {
    Handle job;
};

void Subprocess::startInGroup()
{
    // A compiler's own helpers find their DLLs only through the path.
    setProcessEnvironment(withFolderFirstOnPath(processEnvironment(), QFileInfo(program()).absolutePath()));
    // The child inherits this, and so a missing DLL opens no dialog.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);

    // A process inherits every handle that is inheritable when it starts, so only one may start at a time.
    static QMutex starting;
    const QMutexLocker locker(&starting);
    const Confinement files = m_confinement.value_or(Confinement());
    const Handle input = inheritableCopyOf(files.input);
    const Handle output = inheritableCopyOf(files.output);
    const Handle errors = inheritableCopyOf(files.errors);
    const PROCESS_INFORMATION* child = nullptr;
    setCreateProcessArgumentsModifier([&](CreateProcessArguments* arguments) {
        // It must be in the job before it can start another.
        arguments->flags |= CREATE_SUSPENDED;
        child = arguments->processInformation;
        if (input)
            arguments->startupInfo->hStdInput = input.get();
        if (output && errors) {
            arguments->startupInfo->hStdOutput = output.get();
            arguments->startupInfo->hStdError = errors.get();
        }
    });
    start();
    setCreateProcessArgumentsModifier({});
    if (!child || state() != Running)
        return;

    m_group = std::make_shared<Group>(makeJob(m_confinement.has_value()));
    if (AssignProcessToJobObject(m_group->job.get(), child->hProcess)) {
        ResumeThread(child->hThread);
        return;
    }
    const QString problem = qt_error_string();
    endGroup();
    throw EnvironmentError(QCoreApplication::translate("Subprocess", "%1 could not be put under limits (%2).")
                               .arg(program(), problem));
}

void Subprocess::killGroup()
{
    // Their files cannot be removed until they have really ended.
    const std::vector<Handle> processes = processesIn(m_group->job.get());
    TerminateJobObject(m_group->job.get(), 1);
    const QDeadlineTimer patience(std::chrono::seconds(5));
    for (const Handle& process : processes)
        WaitForSingleObject(process.get(), static_cast<DWORD>(patience.remainingTime()));
}

ProcessUsage Subprocess::usage() const
{
    ProcessUsage usage;
    for (const Handle& process : processesIn(m_group->job.get())) {
        PROCESS_MEMORY_COUNTERS memory{};
        K32GetProcessMemoryInfo(process.get(), &memory, sizeof memory);
        usage.bytes += static_cast<qint64>(memory.WorkingSetSize);
        ++usage.processes;
    }
    // Windows counts only the sum, so there is room for standard output and one more file.
    JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION counts{};
    QueryInformationJobObject(m_group->job.get(), JobObjectBasicAndIoAccountingInformation, &counts,
                              sizeof counts, nullptr);
    usage.hasWrittenTooMuch =
        m_confinement && std::cmp_greater(counts.IoInfo.WriteTransferCount, 2 * m_confinement->maxFileBytes);
    return usage;
}

void Subprocess::interrupt()
{
    // Windows has no such signal. The recorders flush at every step instead.
}

void Subprocess::pause(std::chrono::microseconds time)
{
    // The shortest sleep takes about 16 ms.
    for (const QDeadlineTimer end(time, Qt::PreciseTimer); !end.hasExpired();)
        QThread::yieldCurrentThread();
}

} // namespace rlab
