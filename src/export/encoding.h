#pragma once

#include <QHash>
#include <QImage>

namespace rlab {

// Helpers that several file formats share.

QString pngDataUrl(const QImage& image);

/// XML cannot hold these characters, even when they are escaped. Line feeds and tabs stay.
QString withoutControlCharacters(QString text);
/// Makes `text` safe as the content or as an attribute of an XML or HTML element.
QString escapedMarkup(const QString& text);

/// Replaces each {{name}} in a resource. The values are inserted as they are, and are not searched again.
QString fillTemplate(const QString& path, const QHash<QString, QString>& values);

} // namespace rlab
