#include "files/whole_file.h"
#include "lessons/maze/maze_gallery.h"
#include "lessons/program/program_examples.h"
#include "lessons/program/recorder/program_recorder.h"
#include "trace/refusal.h"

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
        throw Refusal(example.name + u' ' + trace.untracedNames().join(u' ') + u' ' +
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
                WholeFile::save(QCoreApplication::arguments().value(2), traces.toCborValue().toCbor());
            !problem.isEmpty())
            throw Refusal(problem);
    } catch (const Refusal& refusal) {
        qCritical("The examples could not be recorded: %s", qUtf8Printable(refusal.message()));
        return 1;
    }
}
