#include "core/text_encoding.h"

#include <QStringDecoder>

namespace rlab {

bool TextEncoding::isKnown() const
{
    return QStringDecoder(m_name.constData()).isValid();
}

QString TextEncoding::decode(QByteArrayView bytes) const
{
    return QStringDecoder(m_name.constData())(bytes);
}

QByteArray TextEncoding::encode(const QString& text) const
{
    return QStringEncoder(m_name.constData())(text);
}

} // namespace rlab
