#include "tracing/prepared_program.h"

#include "core/input_error.h"
#include "tracing/process/subprocess.h"
#include "tracing/process/temporary_files.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace rlab {

PreparedProgram::PreparedProgram(ProgramTrace sources, const QString& resourceFolder)
    : m_program(std::move(sources)), m_folder(temporaryFolderTemplate())
{
    if (!m_folder.isValid())
        failOnTemporary(m_folder.errorString());
    copyToTemporary(resourceFolder, m_folder.path());
}

QJsonObject PreparedProgram::runHelper(const QStringList& command, const std::stop_token& stop)
{
    Subprocess helper(command, m_environment);
    if (!helper.await(RunLimits::compileTime, stop))
        throw EnvironmentError(
            tr("Compiling took longer than the limit of %1 seconds.").arg(RunLimits::compileSeconds));
    m_program.errors = helper.errorText();
    return QJsonDocument::fromJson(helper.readAllStandardOutput()).object();
}

void PreparedProgram::takeFunctions(const QJsonObject& report, UntracedFunction::Cause causeOfUntraced)
{
    for (const QJsonValue function : report[u"functions"].toArray())
        m_program.functions << TracedFunction::of(function.toObject().toVariantMap());
    for (const QJsonValue name : report[u"untraced"].toArray())
        m_program.untraced << UntracedFunction{name.toString(), causeOfUntraced, {}};
}

} // namespace rlab
