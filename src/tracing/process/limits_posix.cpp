#include "tracing/process/limits_posix.h"

#include "tracing/format/run_limits.h"

#include <QDir>
#include <QUuid>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

#ifdef Q_OS_LINUX
QByteArrayList wordsInFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().simplified().split(' ') : QByteArrayList();
}

/// Makes a signal to the parent, to its group or to everyone fail, here and in whatever this process starts.
void forbidSignalsToParent()
{
    const auto parent = static_cast<quint32>(getppid());
    const auto group = static_cast<quint32>(-getpgid(getppid()));
    constexpr quint32 everyone = ~0U;
    constexpr quint32 firstArgument = offsetof(seccomp_data, args) + (Q_BYTE_ORDER == Q_BIG_ENDIAN ? 4 : 0);
    constexpr quint16 ifEqual = BPF_JMP | BPF_JEQ | BPF_K;
    // The last two numbers of a jump say how many instructions to skip if it is equal, and if it is not.
    auto filter = std::to_array<sock_filter>(
        {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)), BPF_JUMP(ifEqual, SYS_kill, 3, 0),
         BPF_JUMP(ifEqual, SYS_tkill, 2, 0), BPF_JUMP(ifEqual, SYS_tgkill, 1, 0),
         BPF_JUMP(ifEqual, SYS_rt_sigqueueinfo, 0, 4), BPF_STMT(BPF_LD | BPF_W | BPF_ABS, firstArgument),
         BPF_JUMP(ifEqual, parent, 3, 0), BPF_JUMP(ifEqual, group, 2, 0), BPF_JUMP(ifEqual, everyone, 1, 0),
         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)});
    const sock_fprog program{filter.size(), filter.data()};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}
#endif

} // namespace

ProcessUsage usageOfProcess([[maybe_unused]] qint64 processId)
{
    ProcessUsage usage;
#ifdef Q_OS_LINUX
    for (QByteArrayList waiting{QByteArray::number(processId)};
         !waiting.isEmpty() && usage.processes <= RunLimits::maxProcesses; ++usage.processes) {
        const QString folder = u"/proc/"_s + QString::fromLatin1(waiting.takeLast());
        const QByteArrayList status = wordsInFile(folder + u"/status"_s);
        for (const char* kind : {"RssAnon:", "RssShmem:"}) {
            if (const qsizetype name = status.indexOf(kind); name >= 0)
                usage.bytes += status.value(name + 1).toLongLong() * 1024;
        }
        for (const QString& thread :
             QDir(folder + u"/task"_s).entryList({u"[1-9]*"_s}, QDir::NoFilter, QDir::Unsorted))
            waiting << wordsInFile(folder + u"/task/"_s + thread + u"/children"_s);
        waiting.removeAll(QByteArray());
    }
#endif
    return usage;
}

Stragglers::Stragglers(QProcessEnvironment& environment) : m_mark(QUuid::createUuid().toByteArray(QUuid::Id128))
{
    environment.insert(u"RLAB_RUN"_s, QString::fromLatin1(m_mark));
}

Stragglers::~Stragglers()
{
#ifdef Q_OS_LINUX
    // One that is ended may have started another meanwhile.
    constexpr int maxRounds = 100;
    bool hasFound = true;
    for (int round = 0; hasFound && round < maxRounds; ++round) {
        hasFound = false;
        for (const QString& name : QDir(u"/proc"_s).entryList({u"[1-9]*"_s}, QDir::NoFilter, QDir::Unsorted)) {
            QFile variables(u"/proc/%1/environ"_s.arg(name));
            if (variables.open(QIODevice::ReadOnly) && variables.readAll().contains("RLAB_RUN=" + m_mark))
                hasFound = ::kill(name.toInt(), SIGKILL) == 0 || hasFound;
        }
    }
#endif
}

void limitThisProcess(qint64 maxFileBytes)
{
    const auto limit = [](auto resource, rlim_t bytes) {
        rlimit now{};
        getrlimit(resource, &now);
        now.rlim_cur = std::min(bytes, now.rlim_max);
        setrlimit(resource, &now);
    };
    // Probes make frames larger, and must not be what overflows the stack.
    limit(RLIMIT_STACK, rlim_t{256} << 20U);
    // Only for a program that reserves memory for ever and never uses it. ProcessUsage has the real limit.
    limit(RLIMIT_DATA, static_cast<rlim_t>(std::min<quint64>(quint64{64} << 30U, RLIM_INFINITY)));
    limit(RLIMIT_FSIZE, maxFileBytes);
    limit(RLIMIT_CORE, 0);
#ifdef Q_OS_LINUX
    forbidSignalsToParent();
#endif
}

} // namespace rlab
