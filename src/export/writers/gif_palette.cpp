#include "export/writers/gif_palette.h"

namespace rlab {

GifPalette::GifPalette(const Theme& theme)
{
    const auto addRamp = [this](const QColor& from, const QColor& to, int steps) {
        for (int step = 0; step <= steps; ++step)
            add(mix(from, to, static_cast<qreal>(step) / steps));
    };
    add(theme.window);
    addRamp(theme.card, theme.ink, 20);
    addRamp(theme.card, theme.muted, 10);
    addRamp(theme.card, theme.faint, 10);
    addRamp(theme.card, theme.border, 5);
    addRamp(theme.card, theme.comment, 5);
    for (const QColor& color : {theme.accent, theme.danger, theme.treasure}) {
        add(theme.tint(color));
        addRamp(theme.card, color, 10);
    }
    for (const QColor& color : theme.depthColors) {
        addRamp(theme.card, color, 10);
        addRamp(theme.tint(color), theme.ink, 6);
        addRamp(color, theme.onColor, 2);
    }
}

void GifPalette::add(const QColor& color)
{
    if (!m_colors.contains(color.rgb()) && m_colors.size() < transparent)
        m_colors << color.rgb();
}

std::uint8_t GifPalette::nearest(QRgb color) const
{
    const auto distance = [color](QRgb other) {
        const int red = qRed(color) - qRed(other);
        const int green = qGreen(color) - qGreen(other);
        const int blue = qBlue(color) - qBlue(other);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    };
    return static_cast<std::uint8_t>(std::ranges::min_element(m_colors, {}, distance) - m_colors.begin());
}

} // namespace rlab
