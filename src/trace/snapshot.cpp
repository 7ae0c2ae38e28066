#include "trace/snapshot.h"

#include "trace/run.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QString joinVariables(const QList<Variable>& variables, bool withNames)
{
    QStringList parts;
    for (const Variable& variable : variables)
        parts << (withNames ? variable.name + u'=' + variable.value : variable.value);
    return parts.join(u", "_s);
}

} // namespace

QString Frame::signature() const
{
    return function + u'(' + joinVariables(arguments, false) + u')';
}

QString Frame::briefSignature() const
{
    constexpr int longest = 38;
    const QString full = signature();
    return full.size() <= longest ? full : function + u"(…)"_s;
}

QString Frame::name() const
{
    return arguments.isEmpty() && label != signature() ? QObject::tr("%1 at %2").arg(signature(), label)
                                                       : signature();
}

QString Frame::namedSignature() const
{
    return function + u'(' + joinVariables(arguments, true) + u')';
}

QString Frame::namedLocals() const
{
    return joinVariables(locals, true);
}

Snapshot::Snapshot(std::shared_ptr<const Run> run, const Step& step, Tally done)
    : m_run(std::move(run)), m_step(step), m_done(std::move(done))
{
}

bool Snapshot::atEnd() const
{
    return index() == m_run->total().steps;
}

int Snapshot::resumeLineAt(int depth) const
{
    return m_run->listing().lastLineOfStatement(lineAt(depth)) + 1;
}

} // namespace rlab
