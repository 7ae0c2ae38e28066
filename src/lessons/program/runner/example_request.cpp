#include "lessons/program/runner/example_request.h"

#include "core/input_error.h"
#include "lessons/program/model/program_lesson.h"

using namespace Qt::StringLiterals;

namespace rlab {

bool needsRecording(const Options& options)
{
    const ProgramExample example = exampleIn(options);
    return ProgramLesson::isExample(options) && !example.isRecordedWith(example.argumentIn(options));
}

std::optional<ProgramTrace> recordExample(const Options& options, const std::stop_token& stop)
{
    const ProgramExample example = exampleIn(options);
    const ExampleArgument argument = example.argument.value_or(ExampleArgument());
    ProgramTrace program = traceOfExample({{u"example"_s, example.name}});
    program.files = argument.putInto(program.files, example.argumentIn(options));
    try {
        return recordProgram(ProgramRequest::forTextOf(program), stop);
    } catch (const EnvironmentError& error) {
        throw EnvironmentError(ProgramRunner::tr("Without running it, this example plays only with: %1.")
                                   .arg(argument.recorded.join(u"; "_s)) +
                               u' ' + error.message());
    }
}

} // namespace rlab
