#include "cli/commands.h"

#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "core/input_error.h"
#include "lessons/program/runner/run_options.h"

namespace rlab {

ExitCode recordCommand(const QStringList& arguments)
{
    if (arguments.value(0) != u"program")
        throw InputError(LessonCall::tr("Only a program can be recorded. Give program, and then --source."));
    const ProgramRequest request = requestFromOptions(parseOptions(arguments, runOptionSpecs()));
    Console console;
    untilInterrupted([&](const std::stop_token& stop) {
        if (const std::optional<ProgramTrace> trace = recordProgram(request, stop))
            console.writeLine(QString::fromLatin1(trace->encode().toBase64()));
    });
    return console.finish();
}

} // namespace rlab
