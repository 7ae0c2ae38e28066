#include "ui/theme/theme.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QFont sized(QFont font, qreal pixels, QFont::Weight weight)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QFont familyFont(const QStringList& families, QFont::StyleHint hint)
{
    QFont font(families);
    font.setStyleHint(hint);
    // Unhinted text keeps its shape and width at every size, on the screen and in a picture.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping would swap in variant brackets and dashes, which are lost from text copied out of a PDF.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

} // namespace

Theme Theme::light()
{
    return {.kind = Kind::Light,
            .window = 0xf1f3f8,
            .card = 0xffffff,
            .border = 0xdde1ea,
            .ink = 0x1a2030,
            .muted = 0x566078,
            .faint = 0x98a1b4,
            .accent = 0x2356d6,
            .onColor = 0xffffff,
            .danger = 0xc22530,
            .treasure = 0xd69400,
            .comment = 0x007348,
            .depthColors = {0x0a4a94, 0x007650, 0xb04500, 0x9e4381, 0x5b4fc4, 0x806400, 0x0a7383, 0xb03343}};
}

Theme Theme::dark()
{
    return {.kind = Kind::Dark,
            .window = 0x11141c,
            .card = 0x1b202c,
            .border = 0x323a4d,
            .ink = 0xeef1f8,
            .muted = 0xa9b2c7,
            .faint = 0x66708a,
            .accent = 0x88adff,
            .onColor = 0x11141c,
            .danger = 0xff8189,
            .treasure = 0xffc83d,
            .comment = 0x6fd6a5,
            .depthColors = {0x5ea9f0, 0x5ceebc, 0xfa954b, 0xe39bd0, 0xa99fff, 0xdcc24f, 0x3dd0e1, 0xfb8994}};
}

Theme Theme::contrast()
{
    return {.kind = Kind::Contrast,
            .window = 0xffffff,
            .card = 0xffffff,
            .border = 0x767676,
            .ink = Qt::black,
            .muted = 0x1c1c1c,
            .faint = 0x555555,
            .accent = 0x0030b0,
            .onColor = 0xffffff,
            .danger = 0xa80010,
            .treasure = 0xc07c00,
            .comment = 0x004d28,
            .depthColors = {0x1c2369, 0x155f43, 0x922801, 0x7b115d, 0x3a22a8, 0x5a4500, 0x005567, 0x8a0b2a}};
}

QStringList Theme::names()
{
    return {u"light"_s, u"dark"_s, u"contrast"_s};
}

Theme Theme::of(Kind kind)
{
    if (kind == Kind::Contrast)
        return contrast();
    return kind == Kind::Dark ? dark() : light();
}

QColor Theme::depthColor(int depth) const
{
    return depth < 1 ? muted : depthColors[static_cast<std::size_t>(depth - 1) % depthColors.size()];
}

QColor Theme::tint(const QColor& color) const
{
    return mix(card, color, kind == Kind::Light ? 0.12 : 0.15);
}

QFont Theme::textFont(qreal size, QFont::Weight weight) const
{
    static const QFont font = familyFont({u"Inter"_s, u"Segoe UI"_s, u"Helvetica Neue"_s}, QFont::SansSerif);
    return sized(font, px(size), weight);
}

QFont Theme::codeFont(qreal size, QFont::Weight weight) const
{
    // None of these has ligatures, which would hide from beginners what to type.
    static const QFont font = familyFont({u"DejaVu Sans Mono"_s, u"Menlo"_s, u"Consolas"_s}, QFont::Monospace);
    return sized(font, px(size), weight);
}

QColor mix(const QColor& from, const QColor& to, qreal share)
{
    const auto channel = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

} // namespace rlab
