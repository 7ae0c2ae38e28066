#include "core/atomic_file.h"
#include "core/input_error.h"
#include "lessons/maze/model/maze_gallery.h"
#include "lessons/program/model/program_examples.h"
#include "lessons/program/runner/program_runner.h"

#include "core/parallel.h"
#include "lessons/program/model/program_run.h"
#include "tracing/source_files.h"
#include <QCborMap>
#include <QCoreApplication>
#include <QDir>

using namespace rlab;

namespace {

ProgramTrace record(const ProgramExample& example, CodeLanguage language, const QString& argument,
                    const QDir& folder)
{
    ProgramRequest request;
    for (const QString& file : example.filesIn(language))
        request.sources << folder.filePath(file);
    if (example.argument && argument != example.argumentIn({})) {
        ProgramTrace program = readSources(request.sources);
        program.files = example.argument->putInto(program.files, argument);
        request = ProgramRequest::forTextOf(program);
    }
    if (example.drawn == ProgramDrawing::Choice::Maze)
        request.maze = mazeGallery().first().maze;
    ProgramTrace trace = recordProgram(request).value_or(ProgramTrace());
    if (trace.ending != ProgramTrace::Ending::Exited || !trace.untraced.isEmpty())
        throw InputError(request.sources.first() + u' ' + trace.untracedNames().join(u' ') + u' ' +
                         QString::fromUtf8(trace.errors));
    return trace;
}

/// Its trace with each recorded argument, and its growth over them.
QCborMap recordAll(const ProgramExample& example, CodeLanguage language, const QDir& folder)
{
    QCborMap recorded;
    QStringList functions;
    QMap<int, MeasuredGrowth::Point> points;
    for (const QString& argument : example.argument ? example.argument->recorded : QStringList(1)) {
        const ProgramTrace trace = record(example, language, argument, folder);
        recorded.insert(keyOfExample(example.name, language, argument), trace.encode());
        const auto run = ProgramRun::of(trace, {}, {});
        if (functions.isEmpty())
            functions = functionsToMeasure(*run);
        const std::optional<int> size = example.argument ? example.argument->sizeOf(argument) : std::nullopt;
        if (size && !points.contains(*size))
            points.insert(*size, MeasuredGrowth::Point::of(*size, *run, functions));
    }
    if (points.size() > 2)
        recorded.insert(keyOfGrowth(example.name, language), MeasuredGrowth{points.values()}.text());
    return recorded;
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
        std::vector<QCborMap> recorded(wanted.size());
        forEachInParallel(
            static_cast<int>(wanted.size()), [&, folder = QCoreApplication::arguments().value(1)](int index) {
                recorded[index] = recordAll(wanted.at(index).first, wanted.at(index).second, folder);
                return true;
            });
        QCborMap traces;
        for (const QCborMap& part : recorded) {
            for (const auto& [key, value] : part)
                traces.insert(key, value);
        }
        if (const QString problem =
                AtomicFile::save(QCoreApplication::arguments().value(2), traces.toCborValue().toCbor());
            !problem.isEmpty())
            throw InputError(problem);
    } catch (const InputError& error) {
        qCritical("The examples could not be recorded: %s", qUtf8Printable(error.message()));
        return 1;
    }
}
