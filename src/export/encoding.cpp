#include "export/encoding.h"

#include "core/resource_text.h"
#include "export/png_file.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

QString pngDataUrl(const QImage& image)
{
    return u"data:image/png;base64,"_s + QString::fromLatin1(asPng(image).toBase64());
}

QString withoutControlCharacters(QString text)
{
    return text.removeIf([](QChar character) {
        return (character < u' ' && character != u'\n' && character != u'\t') || character.unicode() >= 0xfffe;
    });
}

QString escapedMarkup(const QString& text)
{
    return withoutControlCharacters(text).toHtmlEscaped();
}

QString fillTemplate(const QString& path, const QHash<QString, QString>& values)
{
    static const QRegularExpression placeholder(uR"(\{\{([\w-]+)\}\})"_s);
    const QString text = resourceText(path);
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        Q_ASSERT(values.contains(match.captured(1)));
        filled += text.sliced(copied, match.capturedStart() - copied) + values.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return filled + text.sliced(copied);
}

} // namespace rlab
