#include "support/programs.h"

#include "support/runs.h"
#include "support/testing.h"

#include <QProcess>

using namespace Qt::StringLiterals;

namespace rlab {

StudentProgram::StudentProgram(const QByteArray& source, const QString& name) : m_path(m_folder.filePath(name))
{
    writeFile(m_path, source);
}

std::shared_ptr<const ProgramRun> playRun(const ProgramTrace& trace, const Options& options)
{
    return std::dynamic_pointer_cast<const ProgramRun>(ProgramLesson::play(trace, options));
}

std::shared_ptr<const ProgramRun> StudentProgram::run(const QString& options, const QByteArray& input) const
{
    const auto run = tryToRun(options, input);
    return {run, &run->as<ProgramRun>()};
}

std::shared_ptr<const TracedRun> StudentProgram::tryToRun(const QString& options, const QByteArray& input) const
{
    ProgramRequest request = requestFromOptions(withList(optionsOf(options), u"source"_s, {m_path}));
    request.input = input;
    return ProgramLesson::play(recordProgram(request).value_or(ProgramTrace()), optionsOf(options));
}

QByteArray withUnixLineEnds(QByteArray printed)
{
    return isWindows ? printed.replace("\r\n", "\n") : printed;
}

QStringList headlinesOf(const Run& run)
{
    QStringList headlines;
    for (Count step = 1; step <= run.total().steps; ++step)
        headlines << run.snapshot(step)->caption().headline;
    return headlines;
}

QByteArray outputOfTool(const QStringList& command, const QByteArray& input)
{
    QProcess tool;
    tool.start(command.first(), command.mid(1));
    tool.write(input);
    tool.closeWriteChannel();
    tool.waitForFinished(120'000);
    return tool.readAllStandardOutput();
}

QByteArray valuesAtOutput(const Run& run, int line, int depth)
{
    return run.snapshot(run.stepOf(&Counts::outputLines, line))->valuesAsJson(depth);
}

QString programInTestData(const QString& name)
{
    return QStringLiteral(TEST_DATA "/programs/") + name;
}

} // namespace rlab
