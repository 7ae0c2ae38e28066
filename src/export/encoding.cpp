#include "export/encoding.h"

#include <QBuffer>
#include <QFile>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

QByteArray asPng(const QImage& image)
{
    constexpr int pngQuality = 80;
    QBuffer buffer;
    image.save(&buffer, "PNG", pngQuality);
    return buffer.data();
}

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

QString resourceText(const QString& path)
{
    QFile file(path);
    [[maybe_unused]] const bool isOpen = file.open(QIODevice::ReadOnly);
    Q_ASSERT(isOpen);
    return QString::fromUtf8(file.readAll());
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
