#include "ui/panes/code/highlighting.h"

#include <QMap>
#include <QMutex>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QRegularExpression tokenPatternOf(CodeLanguage language)
{
    static QMutex mutex;
    static QMap<CodeLanguage, QRegularExpression> patterns;
    const QMutexLocker locker(&mutex);
    QRegularExpression& token = patterns[language];
    if (const CodeSyntax& syntax = CodeSyntax::of(language); token.pattern().isEmpty())
        token.setPattern(uR"(("(?:[^"\\]|\\.)*"|\B'(?:[^'\\]|\\.)*')|(%1)|\b(?:%2)\b)"_s.arg(
            syntax.commentPattern, syntax.keywords.join(u'|')));
    return token;
}

} // namespace

QList<ColoredPart> highlight(const QString& text, CodeLanguage language, const Theme& theme)
{
    const QRegularExpression token = tokenPatternOf(language);
    QList<ColoredPart> parts;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (!match.hasCaptured(1))
            parts << ColoredPart{match.capturedStart(), theme.ink}
                  << ColoredPart{match.capturedEnd(), match.hasCaptured(2) ? theme.comment : theme.accent};
    }
    return parts << ColoredPart{text.size(), theme.ink};
}

} // namespace rlab
