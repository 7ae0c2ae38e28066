#pragma once

#include "ui/theme/theme.h"

#include <QList>

#include <vector>

namespace rlab {

/// One palette for a whole GIF, made from the theme: its flat colours exactly, and the blends that
/// smooth edges pass through. So nothing is dithered, and no frame has to be seen in advance.
class GifPalette {
public:
    static constexpr std::uint8_t transparent = 255;

    explicit GifPalette(const Theme& theme);

    /// Returns at most 255 colours.
    const QList<QRgb>& colors() const { return m_colors; }

    /// `color` must be opaque.
    std::uint8_t indexOf(QRgb color)
    {
        Entry& entry = m_recent[(color * 2654435761U) >> 16U];
        if (entry.color != color)
            entry = {color, nearest(color)};
        return entry.index;
    }

private:
    struct Entry {
        QRgb color = 0;
        std::uint8_t index = 0;
    };

    void add(const QColor& color);
    std::uint8_t nearest(QRgb color) const;

    QList<QRgb> m_colors;
    std::vector<Entry> m_recent = std::vector<Entry>(1U << 16U);
};

} // namespace rlab
