#include "trace/refusal.h"

#include <QObject>

namespace rlab {

Refusal withoutTotals(const Refusal& refusal)
{
    if (!std::any_cast<TellsTotals>(&refusal.details()))
        return refusal;
    return Refusal(QObject::tr("That is out of range. Show the totals to see the limit."), refusal.option());
}

QString quoted(const QString& text)
{
    constexpr int longest = 60;
    return QObject::tr("“%1”").arg(text.size() > longest ? text.left(longest) + u'…' : text);
}

} // namespace rlab
