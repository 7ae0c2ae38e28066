#include "tracing/process/sandbox.h"

#include "core/input_error.h"
#include "core/tool_search.h"
#include "tracing/process/memory_file.h"
#include "tracing/process/sandbox_filter.h"
#include "tracing/process/temporary_files.h"

#include <QDir>
#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <atomic>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int maxFileBytes = 128 << 20;

QString systemPath()
{
    return u"/usr/local/bin:/usr/bin:/bin"_s;
}

QStringList systemMounts()
{
    QStringList mounts = u"--ro-bind /usr /usr --dir /etc"_s.split(u' ');
    for (const QString& path : u"/bin /sbin /lib /lib32 /lib64"_s.split(u' ')) {
        if (const QFileInfo folder(path); folder.exists())
            mounts << (folder.isSymLink() ? QStringList{u"--symlink"_s, folder.symLinkTarget(), path}
                                          : QStringList{u"--ro-bind"_s, path, path});
    }
    // Of the system's settings, only what the loader and Java need.
    for (const QFileInfo& entry :
         QDir(u"/etc"_s).entryInfoList({u"alternatives"_s, u"ld.so.cache"_s, u"java*"_s, u"crypto-policies"_s}))
        mounts << u"--ro-bind"_s << entry.filePath() << entry.filePath();
    return mounts;
}

} // namespace

Sandbox::Sandbox(bool isolates) : m_isolates(isolates)
{
    // These numbers are set aside for users that exist only while a service runs.
    constexpr unsigned firstPassingUser = 61184;
    constexpr unsigned passingUsers = 4000;
    static std::atomic<unsigned> next = static_cast<unsigned>(QCoreApplication::applicationPid()) * 61;
    if (QFileInfo(u"/proc/self/"_s).ownerId() == 0)
        m_user = firstPassingUser + next++ % passingUsers;
}

QString Sandbox::whyUnavailable()
{
    static const QString problem = [] {
        if (sandboxFilter().isEmpty())
            return tr("Programs can be isolated only on Linux.");
        if (QStandardPaths::findExecutable(u"bwrap"_s).isEmpty())
            return tr("Isolating programs needs bubblewrap 0.7 or later. On Debian or Ubuntu: sudo apt install "
                      "bubblewrap.");
        const ProcessResult trial = Sandbox(true).run({{u"true"_s}}, {});
        return trial.status == 0 && trial.ending == ProcessResult::Ending::Exited
                   ? QString()
                   : tr("Bubblewrap cannot isolate programs on this system (%1).")
                         .arg(QString::fromLocal8Bit(trial.errors.left(300)).simplified());
    }();
    return problem;
}

QStringList Sandbox::foldersOfTool(const QString& path)
{
    // Never the whole prefix, which may be the user's home.
    QStringList folders;
    for (const QString& file : {QFileInfo(path).absoluteFilePath(), QFileInfo(path).canonicalFilePath()}) {
        if (file.startsWith(u"/usr/") || file.startsWith(u"/bin/"))
            continue;
        folders << file;
        const QDir prefix(QFileInfo(QFileInfo(file).path()).path());
        if (QFileInfo(file).dir().dirName() != u"bin")
            continue;
        for (const QFileInfo& part :
             prefix.entryInfoList(u"bin lib lib64 libexec include conf pyvenv.cfg *-linux-gnu"_s.split(u' ')))
            folders << part.filePath();
    }
    folders.removeDuplicates();
    // A file within a folder that is there already needs no mount.
    const QStringList all = folders;
    folders.removeIf([&all](const QString& file) { return all.contains(QFileInfo(file).path()); });
    return folders;
}

void Sandbox::letOthersUse(const QString& folder, bool mayWrite)
{
    constexpr QFile::Permissions use = QFile::ReadOther | QFile::ExeOther;
    QFile::setPermissions(folder, QFile::permissions(folder) | use | (mayWrite ? QFile::WriteOther : use));
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        QFile::setPermissions(path, QFile::permissions(path) | use);
    }
}

QStringList Sandbox::isolatedCommand(const Job& job, int filterFile) const
{
    QStringList command{QStandardPaths::findExecutable(u"bwrap"_s)};
    command << u"--unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try "
               u"--die-with-parent --new-session "
               "--hostname sandbox --cap-drop ALL --proc /proc --dev /dev"_s.split(u' ');
    command << (m_user == 0 ? u"--unshare-user"_s : u"--cap-add CAP_SETUID --cap-add CAP_SETGID"_s).split(u' ');
    static const QStringList mounts = systemMounts();
    command << mounts << u"--seccomp"_s << QString::number(filterFile);
    command << u"--perms 1777 --size %1 --tmpfs /tmp --perms 1777 --dir /tmp/work --chdir /tmp/work"_s
                   .arg(qint64{diskMiB} << 20U)
                   .split(u' ');

    QStringList made;
    const auto mount = [&](const QString& how, const QString& path) {
        // Bubblewrap would make the folders above it for their owner alone.
        for (qsizetype slash = path.indexOf(u'/', 1); slash > 0; slash = path.indexOf(u'/', slash + 1)) {
            if (!made.contains(path.first(slash)))
                command << u"--dir"_s << made.emplace_back(path.first(slash));
        }
        command << how << path << path;
    };
    for (const QString& path : job.readable + QStringList(job.copiedFolder.isEmpty() ? 0 : 1, job.copiedFolder))
        mount(u"--ro-bind"_s, path);
    for (const QString& path : job.writable)
        mount(u"--bind"_s, path);
    command << u"--remount-ro /dev --remount-ro / --"_s.split(u' ');

    if (m_user != 0)
        command << u"setpriv --reuid %1 --regid %1 --clear-groups --inh-caps -all"_s.arg(m_user).split(u' ');
    // Set here, the number of processes counts only those of the sandbox.
    command << u"prlimit --nproc=%1 --nofile=256 --core=0 --stack=%2:%3 --fsize=%4"_s.arg(maxThreads)
                   .arg(64 << 20)
                   .arg(256 << 20)
                   .arg(maxFileBytes)
                   .split(u' ');
    command << (job.addressSpaceGiB > 0 ? u"--as=%1"_s.arg(qint64{job.addressSpaceGiB} << 30U)
                                        : u"--data=unlimited"_s);
    if (!job.copiedFolder.isEmpty())
        command << u"sh"_s << u"-c"_s << uR"(cp -R "$0"/. . && exec "$@")"_s << job.copiedFolder;
    return command + job.command;
}

ProcessResult Sandbox::runUnisolated(const Job& job, ProcessRequest request, const std::stop_token& stop)
{
    const QTemporaryDir work(temporaryFolderTemplate());
    if (!work.isValid())
        failOnTemporary(work.errorString());
    for (QDirIterator files(job.copiedFolder, QDir::Files, QDirIterator::Subdirectories);
         !job.copiedFolder.isEmpty() && files.hasNext();) {
        const QString copy = work.filePath(QDir(job.copiedFolder).relativeFilePath(files.next()));
        QDir().mkpath(QFileInfo(copy).path());
        QFile::copy(files.filePath(), copy);
    }
    request.environment = environmentForTools();
    for (const auto [name, value] : job.variables.asKeyValueRange())
        request.environment.insert(name, value);
    request.workingDirectory = work.path();
    return runLimitedProcess(request, stop);
}

ProcessResult Sandbox::run(const Job& job, const std::stop_token& stop) const
{
    ProcessRequest request{job.command, {}, u"/"_s, job.input, nullptr, job.seconds};
    request.maxOutputBytes = job.maxOutputBytes;
    request.maxFileBytes = maxFileBytes;
    if (!m_isolates)
        return runUnisolated(job, request, stop);

    if (m_user != 0 && !job.copiedFolder.isEmpty())
        letOthersUse(job.copiedFolder, false);
    for (const QString& folder : m_user == 0 ? QStringList() : job.writable)
        letOthersUse(folder, true);
    MemoryFile filter;
    if (filter.write(sandboxFilter()) < 0 || !filter.seek(0))
        failOnTemporary(filter.errorString());
    request.command = isolatedCommand(job, filter.handle());
    request.sharedFile = &filter;
    request.sharedFileVariable = u"RLAB_FILTER"_s;
    QMap<QString, QString> variables{{u"PATH"_s, systemPath()},
                                     {u"HOME"_s, u"/tmp/work"_s},
                                     {u"LANG"_s, u"C.UTF-8"_s},
                                     {u"MALLOC_ARENA_MAX"_s, u"2"_s}};
    variables.insert(job.variables);
    for (const auto [name, value] : variables.asKeyValueRange())
        request.environment.insert(name, value);

    // Bubblewrap passes a signal on as an exit status, as a shell does.
    constexpr int signalBase = 128;
    ProcessResult result = runLimitedProcess(request, stop);
    const int signal = result.status - signalBase;
    if (result.ending == ProcessResult::Ending::Exited && signal > 0 && signal < 32) {
        result.status = signal;
        result.ending = endingOfSignal(signal);
    }
    return result;
}

} // namespace rlab
