#include "trace/refusal.h"

#include <QObject>

namespace rlab {

QString quoted(const QString& text)
{
    constexpr int longest = 60;
    return QObject::tr("“%1”").arg(text.size() > longest ? text.left(longest) + u'…' : text);
}

} // namespace rlab
