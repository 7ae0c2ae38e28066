#include "core/atomic_file.h"
#include "core/input_error.h"
#include "lessons/maze/model/maze_gallery.h"
#include "lessons/program/model/program_examples.h"
#include "lessons/program/runner/program_runner.h"

#include <QCborMap>
#include <QCoreApplication>
#include <QDir>
#include <QThread>

#include <future>

using namespace rlab;

namespace {

ProgramTrace record(const ProgramExample& example, CodeLanguage language, const QDir& folder)
{
    ProgramRequest request;
    for (const QString& file : example.filesIn(language))
        request.sources << folder.filePath(file);
    if (example.drawn == ProgramDrawing::Choice::Maze)
        request.maze = mazeGallery().first().maze;
    ProgramTrace trace = recordProgram(request).value_or(ProgramTrace());
    if (trace.ending != ProgramTrace::Ending::Exited || !trace.untraced.isEmpty())
        throw InputError(request.sources.first() + u' ' + trace.untracedNames().join(u' ') + u' ' +
                         QString::fromUtf8(trace.errors));
    return trace;
}

} // namespace

/// A step of the build: record-examples FOLDER FILE.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    try {
        QList<std::pair<ProgramExample, CodeLanguage>> wanted;
        for (const ProgramExample& example : programExamples()) {
            for (const CodeLanguage language : listingLanguages())
                wanted.append({example, language});
        }
        std::atomic<int> next = 0;
        const auto work = [&wanted = std::as_const(wanted), &next,
                           folder = QCoreApplication::arguments().value(1)] {
            QMap<QString, QByteArray> done;
            for (int index = next++; index < wanted.size(); index = next++) {
                const auto& [example, language] = wanted[index];
                done.insert(keyOfExample(example.name, language), record(example, language, folder).encode());
            }
            return done;
        };
        std::vector<std::future<QMap<QString, QByteArray>>> workers(
            std::clamp(QThread::idealThreadCount(), 1, 8));
        std::ranges::generate(workers, [&work] { return std::async(std::launch::async, work); });
        QMap<QString, QByteArray> sorted;
        for (auto& worker : workers)
            sorted.insert(worker.get());
        QCborMap traces;
        for (const auto [key, trace] : sorted.asKeyValueRange())
            traces.insert(key, trace);
        if (const QString problem =
                AtomicFile::save(QCoreApplication::arguments().value(2), traces.toCborValue().toCbor());
            !problem.isEmpty())
            throw InputError(problem);
    } catch (const InputError& error) {
        qCritical("The examples could not be recorded: %s", qUtf8Printable(error.message()));
        return 1;
    }
}
