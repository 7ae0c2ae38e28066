#include "marking/scratch_copy.h"

#include "core/file_system.h"
#include "core/input_error.h"
#include "core/logging.h"
#include "tracing/cpp/toolchain.h"
#include "tracing/plain_build.h"
#include "tracing/process/temporary_files.h"

#include <QLibraryInfo>

using namespace Qt::StringLiterals;

namespace rlab {

ScratchCopy::ScratchCopy(const Submission& submission, const Exercise& exercise)
    : m_folder(temporaryFolderTemplate()), m_sandbox(exercise.isolates), m_call(exercise.call)
{
    if (!m_folder.isValid() || !built().mkpath(u"."_s))
        failOnTemporary(m_folder.errorString());
    for (const auto [path, bytes] : submission.files.asKeyValueRange()) {
        if (isPossiblePath(path))
            writeTemporary(files().filePath(path), bytes);
    }
}

std::optional<ProgramTrace> ScratchCopy::record(const Mark::Replay& replay, int seconds,
                                                const std::stop_token& stop) const
{
    const QString self = qEnvironmentVariable("RECURSION_LAB_PROGRAM", QCoreApplication::applicationFilePath());
    const QString instrumenter = Toolchain::findInstrumenter();
    Sandbox::Job job = replay.tools;
    job.command = {self,
                   u"record"_s,
                   u"program"_s,
                   u"--input=-"_s,
                   u"--seconds=%1"_s.arg(seconds),
                   u"--call="_s + QString(m_call).replace(u"{discs}"_s, QString::number(replay.trial.discs))};
    for (const QString& source : replay.sources)
        job.command << u"--source=./"_s + source;
    for (const QString& argument : replay.trial.arguments)
        job.command << u"--arg="_s + argument;
    job.variables.insert(u"RECURSION_LAB_INSTRUMENTER"_s, instrumenter);
    for (const QString& path : {self, instrumenter, QLibraryInfo::path(QLibraryInfo::LibrariesPath)}) {
        if (!path.isEmpty() && !path.startsWith(u"/usr/"))
            job.readable << path;
    }
    job.copiedFolder = files().path();
    job.input = replay.trial.input;
    job.seconds = seconds + RunLimits::compileSeconds;
#ifdef __SANITIZE_ADDRESS__
    job.addressSpaceGiB = 0; // The sanitizer reserves terabytes.
#else
    job.addressSpaceGiB = 8;
#endif
    const ProcessResult result = m_sandbox.run(job, stop);
    try {
        // The program could have written this itself, so it is read as warily as a stranger's lecture.
        return ProgramTrace::decode(QByteArray::fromBase64(result.output));
    } catch (const InputError&) {
        qCDebug(lcTracing) << "no trace came from the sandbox:" << result.errors.left(1000);
        return std::nullopt;
    }
}

} // namespace rlab
