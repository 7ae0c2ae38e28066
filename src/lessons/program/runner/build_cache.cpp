#include "lessons/program/runner/build_cache.h"

#include "core/logging.h"
#include "tracing/backend.h"
#include "tracing/process/temporary_files.h"

namespace rlab {

QString BuildCache::folder()
{
    if (!m_folder)
        m_folder.emplace(temporaryFolderTemplate());
    return m_folder->path();
}

void BuildCache::prepareFor(const ProgramTrace& program)
{
    m_jobs.submit(
        [program](const std::stop_token& stop) {
            backendFor(program).prepareNextBuild(program, stop);
            return true;
        },
        [](bool /*isPrepared*/) {},
        [](const InputError& error) {
            qCDebug(lcTracing) << "the next build is not prepared:" << error.message();
        });
}

} // namespace rlab
