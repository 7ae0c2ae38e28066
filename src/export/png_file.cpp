#include "export/png_file.h"

#include <QtEndian>

#include <zlib.h>

namespace rlab {
namespace {

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(sizeof number, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray chunk(const char* type, const QByteArray& data)
{
    const QByteArray body = type + data;
    return bigEndian(data.size()) + body +
           bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.constData()), body.size()));
}

/// Each row starts with the number of its filter, and 0 is none.
QByteArray compressedRows(const QImage& pixels)
{
    const qsizetype rowBytes = qsizetype{pixels.width()} * pixels.depth() / 8;
    QByteArray rows;
    rows.reserve((1 + rowBytes) * pixels.height());
    for (int y = 0; y < pixels.height(); ++y)
        rows.append('\0').append(reinterpret_cast<const char*>(pixels.constScanLine(y)), rowBytes);
    constexpr int quickLevel = 3;
    // Qt puts the length before zlib's stream.
    return qCompress(rows, quickLevel).sliced(sizeof(quint32));
}

} // namespace

QByteArray asPng(const QImage& image)
{
    const bool hasAlpha = image.hasAlphaChannel();
    const QImage pixels = image.convertToFormat(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    // Eight bits a channel, the colour type, and the only compression and filtering that exist, not interlaced.
    const QByteArray format = QByteArray::fromHex(hasAlpha ? "0806000000" : "0802000000");
    const QByteArray dotsPerMetre = bigEndian(image.dotsPerMeterX()) + bigEndian(image.dotsPerMeterY()) + '\1';
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", bigEndian(image.width()) + bigEndian(image.height()) + format) +
           chunk("pHYs", dotsPerMetre) + chunk("IDAT", compressedRows(pixels)) + chunk("IEND", {});
}

} // namespace rlab
