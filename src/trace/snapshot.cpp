#include "trace/snapshot.h"

#include "trace/run.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QString joinVariables(const QList<Variable>& variables, bool withNames)
{
    QStringList parts;
    for (const Variable& variable : variables)
        parts << (withNames && variable.name != variable.value ? variable.name + u'=' + variable.value
                                                               : variable.value);
    return parts.join(u", "_s);
}

} // namespace

QString Frame::signature() const
{
    return function + u'(' + joinVariables(arguments, false) + u')';
}

QString Frame::shortSignature(int room) const
{
    constexpr int shortValue = 8;
    Frame shorter = *this;
    QList<Variable*> byNeed;
    for (Variable& argument : shorter.arguments)
        byNeed << &argument;
    std::ranges::stable_sort(byNeed, std::greater(), [](const Variable* argument) {
        return std::pair(argument->neverChanges, argument->value.size());
    });
    for (Variable* argument : std::as_const(byNeed)) {
        QString& value = argument->value;
        const qsizetype excess = joinVariables(shorter.arguments, false).size() - room;
        if (excess <= 0 || (value.size() <= shortValue && !argument->neverChanges) || value.size() <= 1)
            continue;
        // Both ends of a value that changes are kept, since a recursion may work on either.
        const qsizetype kept =
            std::max<qsizetype>(value.size() - excess - 1, argument == byNeed.last() ? shortValue : 0);
        const bool isDropped = kept < shortValue || (argument->neverChanges && argument != byNeed.last());
        value = isDropped ? u"…"_s : value.first(kept / 2) + u'…' + value.last(kept - kept / 2);
    }
    return shorter.signature();
}

QString Frame::briefSignature() const
{
    constexpr int longest = 38;
    if (QString full = signature(); full.size() <= longest)
        return full;
    const QString shorter = shortSignature(longest - static_cast<int>(function.size()) - 2);
    return shorter.size() <= longest ? shorter : function + u"(…)"_s;
}

QString Frame::name() const
{
    return arguments.isEmpty() && label != signature() ? Snapshot::tr("%1 at %2").arg(signature(), label)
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

Snapshot::Snapshot(std::shared_ptr<const Run> run, const Step& step, Counts done)
    : m_run(std::move(run)), m_step(step), m_done(done)
{
}

bool Snapshot::atEnd() const
{
    return index() == m_run->total().steps;
}

bool Snapshot::alwaysHides(HiddenElement element) const
{
    return (element == HiddenElement::Future || element == HiddenElement::Totals) &&
           m_run->isBrokenOnPurpose() && !atEnd();
}

int Snapshot::resumeLineAt(int depth) const
{
    return m_run->listing().lastLineOfStatement(lineAt(depth)) + 1;
}

} // namespace rlab
