#include "cli/application.h"
#include "cli/commands.h"
#include "cli/standard_streams.h"
#include "core/input_error.h"

#include <QCoreApplication>

#include <cstdio>
#include <cstdlib>

using namespace Qt::StringLiterals;

namespace {

rlab::ExitCode dispatch(const QStringList& arguments)
{
    if (arguments.contains(u"--help") || arguments.contains(u"-h") || arguments.value(0) == u"help")
        return rlab::helpCommand();
    if (arguments.contains(u"--version")) {
        rlab::Console console;
        console.writeLine(u"recursion-lab "_s + QCoreApplication::applicationVersion());
        return console.finish();
    }
    for (const rlab::Command& command : rlab::commands()) {
        if (command.name == arguments.value(0))
            return command.execute(arguments.sliced(1));
    }
    return rlab::openCommand(arguments);
}

int runProgram(int argc, char** argv)
{
    const rlab::StandardStreams streams;
    // On Windows, the manifest makes these UTF-8.
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);

    rlab::setProgramPath(argv[0]);
    rlab::startApplication(rlab::Needs::Text);
    int status = rlab::InvalidInput;
    try {
        status = dispatch(arguments);
    } catch (const rlab::EnvironmentError& environmentError) {
        rlab::reportError(environmentError.message());
        status = rlab::Failure;
    } catch (const rlab::InputError& error) {
        rlab::reportError(error.option().isEmpty() ? error.message()
                                                   : u"--%1: %2"_s.arg(error.option(), error.message()));
    }
    rlab::endApplication();
    return status;
}

} // namespace

int main(int argc, char* argv[])
{
    const int status = runProgram(argc, argv);
#ifndef __SANITIZE_ADDRESS__
    // All of ours is closed by now. Unloading the libraries would only read in megabytes more of their code.
    std::fflush(nullptr);
    std::_Exit(status);
#endif
    return status;
}
