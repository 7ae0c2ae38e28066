#include "core/atomic_file.h"
#include "core/input_error.h"
#include "lessons/maze/model/maze_gallery.h"
#include "lessons/program/model/program_examples.h"
#include "lessons/program/runner/program_runner.h"

#include <QCborMap>
#include <QCoreApplication>
#include <QDir>

using namespace rlab;

namespace {

ProgramTrace record(const ProgramExample& example, const QDir& folder)
{
    ProgramRequest request;
    for (const QString& file : example.files)
        request.sources << folder.filePath(file);
    if (example.drawn == ProgramDrawing::Choice::Maze)
        request.maze = mazeGallery().first().maze;
    ProgramTrace trace = recordProgram(request).value_or(ProgramTrace());
    if (trace.ending != ProgramTrace::Ending::Exited || !trace.untraced.isEmpty())
        throw InputError(example.name + u' ' + trace.untracedNames().join(u' ') + u' ' +
                         QString::fromUtf8(trace.errors));
    return trace;
}

} // namespace

/// A step of the build: record-examples FOLDER FILE.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    try {
        QCborMap traces;
        for (const ProgramExample& example : programExamples())
            traces.insert(example.name, record(example, QCoreApplication::arguments().value(1)).encode());
        if (const QString problem =
                AtomicFile::save(QCoreApplication::arguments().value(2), traces.toCborValue().toCbor());
            !problem.isEmpty())
            throw InputError(problem);
    } catch (const InputError& error) {
        qCritical("The examples could not be recorded: %s", qUtf8Printable(error.message()));
        return 1;
    }
}
