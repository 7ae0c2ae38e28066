#pragma once

#include <QString>

namespace rlab {

/// A text's bytes in an encoding with a name such as "UTF-8", "windows-1252" or "GBK". Each operating system
/// has its own implementation, because Qt for Windows knows only Unicode and Latin-1.
class TextEncoding {
public:
    explicit TextEncoding(QByteArray name) : m_name(std::move(name)) {}

    bool isKnown() const;
    // These two need a known encoding. What it cannot express is replaced.
    QString decode(QByteArrayView bytes) const;
    QByteArray encode(const QString& text) const;

private:
    QByteArray m_name;
};

} // namespace rlab
