#include "lessons/program/model/data/subscripts.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

QList<Subscript> findSubscripts(const QStringList& lines)
{
    // The look-ahead lets a subscript inside another one be found too.
    static const QRegularExpression subscript(
        uR"(\b([A-Za-z_]\w*+)(?=((?:\s*(\[(?:[^\[\]]++|(?3))*+\])|\.(?:at|get|charAt)\([^()]*+\))++)))"_s);
    static const QRegularExpression index(uR"((\[((?:[^\[\]]++|(?1))*+)\])|\(([^()]*)\))"_s);
    static const QRegularExpression simple(
        uR"(^\s*(?:\+\+|--)?([A-Za-z_]\w*)(?:\+\+|--)?\s*(?:([-+])\s*(\d{1,3})\s*)?$)"_s);
    static const QRegularExpression declaration(
        uR"(\b(?!return\b|else\b|do\b|in\b|and\b|or\b|not\b|if\b|while\b)\w+\s+$)"_s);
    constexpr int maxFound = 60;
    constexpr int longestLine = 400;
    QList<Subscript> found;
    for (const QString& whole : lines) {
        const QString line = whole.left(longestLine);
        for (const QRegularExpressionMatch& match : subscript.globalMatch(line)) {
            Subscript next{match.captured(1), {}};
            for (const QRegularExpressionMatch& part : index.globalMatch(match.captured(2))) {
                const QRegularExpressionMatch name = simple.match(part.captured(part.hasCaptured(3) ? 3 : 2));
                const int before = name.captured().trimmed().startsWith(u"--") ? -1 : 0;
                next.indices.append({name.captured(1), before + (name.captured(2) + name.captured(3)).toInt()});
            }
            if (found.size() < maxFound && !found.contains(next) &&
                !line.first(match.capturedStart()).contains(declaration))
                found << next;
        }
    }
    return found;
}

} // namespace rlab
