#include "tracing/plain_build.h"

namespace rlab {

std::optional<QByteArray> PlainBuildRequest::compile(Sandbox::Job job, QByteArray* output) const
{
    job.copiedFolder = files.path();
    job.writable << built.path();
    job.seconds = RunLimits::compileSeconds;
    const ProcessResult result = sandbox.run(job, stop);
    if (output)
        *output = result.output;
    if (result.ending == ProcessResult::Ending::Exited)
        return result.status == 0 ? std::nullopt : std::optional(result.errors);
    return Sandbox::tr("The compiler reached a limit of time, memory or disk.").toUtf8();
}

} // namespace rlab
