#include "support/programs.h"

#include "support/runs.h"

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

QStringList headlinesOf(const Run& run)
{
    QStringList headlines;
    for (Count step = 1; step <= run.total().steps; ++step)
        headlines << run.snapshot(step)->caption().headline;
    return headlines;
}

QString programInTestData(const QString& name)
{
    return QStringLiteral(TEST_DATA "/programs/") + name;
}

} // namespace rlab
