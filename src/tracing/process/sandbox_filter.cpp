#include "tracing/process/sandbox_filter.h"

#if defined(Q_OS_LINUX) && (defined(Q_PROCESSOR_X86_64) || defined(Q_PROCESSOR_ARM_64))
#define RLAB_HAS_SANDBOX_FILTER
#include <cerrno>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/syscall.h>
#include <vector>
#endif

namespace rlab {

QByteArray sandboxFilter()
{
#ifdef RLAB_HAS_SANDBOX_FILTER
#ifdef Q_PROCESSOR_X86_64
    constexpr quint32 architecture = AUDIT_ARCH_X86_64;
#else
    constexpr quint32 architecture = AUDIT_ARCH_AARCH64;
#endif
    std::vector<sock_filter> filter;
    const auto load = [&filter](quint32 offset) {
        filter.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset));
    };
    const auto answerIf = [&filter](quint16 test, quint32 value, bool holds, quint32 answer) {
        filter.push_back({static_cast<quint16>(BPF_JMP | test | BPF_K), static_cast<quint8>(holds ? 0 : 1),
                          static_cast<quint8>(holds ? 1 : 0), value});
        filter.push_back(BPF_STMT(BPF_RET | BPF_K, answer));
    };
    constexpr quint32 refuse = SECCOMP_RET_ERRNO | EPERM;
    // Old headers lack these two, whose numbers are the same on every processor.
    constexpr int ioUringSetupCall = 425;
    constexpr int clone3Call = 435;
    // The calls of the processor's other modes have other numbers.
    constexpr quint32 firstOfOtherMode = 0x40000000;
    load(offsetof(seccomp_data, arch));
    answerIf(BPF_JEQ, architecture, false, refuse);
    load(offsetof(seccomp_data, nr));
    answerIf(BPF_JGE, firstOfOtherMode, true, refuse);
    for (const int call : {SYS_memfd_create, SYS_shmget, SYS_msgget, SYS_semget, ioUringSetupCall, SYS_add_key,
                           SYS_request_key, SYS_keyctl, SYS_unshare})
        answerIf(BPF_JEQ, call, true, refuse);
    // The flags of clone3 cannot be seen here. Without it, the C library uses clone.
    answerIf(BPF_JEQ, clone3Call, true, SECCOMP_RET_ERRNO | ENOSYS);
    answerIf(BPF_JEQ, SYS_clone, false, SECCOMP_RET_ALLOW);
    load(offsetof(seccomp_data, args));
    answerIf(BPF_JSET, CLONE_NEWUSER, true, refuse);
    filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    return {reinterpret_cast<const char*>(filter.data()),
            static_cast<qsizetype>(filter.size() * sizeof(sock_filter))};
#else
    return {};
#endif
}

} // namespace rlab
