#include "tracing/cpp/compiler_setup.h"

#include "tracing/format/run_limits.h"
#include "tracing/process/subprocess.h"

#include <QDir>
#include <QMutex>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

CompilerSetup CompilerSetup::of(const QStringList& compiler, bool isC, const QProcessEnvironment& environment,
                                const std::stop_token& stop)
{
    static QMutex mutex;
    static QMap<QStringList, CompilerSetup> known;
    const QStringList command = compiler + QStringList{isC ? u"-xc"_s : u"-xc++"_s, u"-E"_s, u"-v"_s, u"-"_s};
    const QMutexLocker locker(&mutex);
    if (known.value(command).target.isEmpty()) {
        QProcessEnvironment inEnglish = environment;
        inEnglish.insert(u"LC_ALL"_s, u"C"_s);
        Subprocess asked(command, inEnglish);
        asked.await(RunLimits::compileTime, stop);
        known.insert(command, parse(QString::fromLocal8Bit(asked.errorText())));
    }
    return known[command];
}

CompilerSetup CompilerSetup::parse(const QString& report)
{
    static const QRegularExpression parts(
        uR"((?m)^Target: (\S+)[\s\S]*#include <...> search starts here:\n([\s\S]*)End of search list)"_s);
    const QRegularExpressionMatch match = parts.match(report);
    if (!match.hasMatch())
        return {};
    CompilerSetup setup{match.captured(1), {u"--target="_s + match.captured(1), u"-nostdlibinc"_s}};
    const QString framework = u" (framework directory)"_s;
    QString option = u"-isystem"_s;
    for (const QString& line : match.captured(2).split(u'\n', Qt::SkipEmptyParts)) {
        const QDir folder(line.trimmed());
        // The headers that are built into a compiler suit only itself. libclang's take their place in the
        // order.
        if (folder.exists(u"stdarg.h"_s) && !folder.exists(u"stdio.h"_s))
            option = u"-idirafter"_s;
        else if (line.endsWith(framework))
            setup.parserFlags << u"-iframework"_s << folder.path().chopped(framework.size());
        else
            setup.parserFlags << option << line.trimmed();
    }
    return setup;
}

} // namespace rlab
