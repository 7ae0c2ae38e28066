#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace rlab {

/// Every colour, font and size that is drawn. It is a value type, passed to all code that paints.
struct Theme {
    enum class Kind { Light, Dark, Contrast };

    /// The names used in the settings and on the command line, in the order of Kind.
    static QStringList names();
    static Theme of(Kind kind);
    static Theme light();
    static Theme dark();

    /// Black on white, for a weak projector and for paper.
    static Theme contrast();

    Kind kind = Kind::Light;
    /// Multiplies every length and font size.
    qreal scale = 1;
    /// False on a transparent picture, where nothing may be painted just to look like background.
    bool hasBackground = true;

    QColor window;
    QColor card;
    QColor border;
    QColor ink;
    QColor muted;
    /// For lines and shapes that should stay in the background; too pale for text.
    QColor faint;
    QColor accent;
    /// Text on the accent or on a depth colour.
    QColor onColor;
    QColor danger;
    QColor treasure;
    QColor comment;
    std::array<QColor, 8> depthColors;

    bool operator==(const Theme&) const = default;

    bool isDark() const { return kind == Kind::Dark; }
    /// A depth has the same colour everywhere. Depth 0, outside the recursion, is grey.
    QColor depthColor(int depth) const;
    /// A background on which both ink and the depth's colour can be read.
    QColor depthTint(int depth) const { return tint(depthColor(depth)); }
    QColor tint(const QColor& color) const;

    qreal px(qreal length) const { return length * scale; }
    QFont textFont(qreal size, QFont::Weight weight = QFont::Normal) const;
    QFont codeFont(qreal size, QFont::Weight weight = QFont::Normal) const;
};

/// Returns `from` when `share` is 0, and `to` when it is 1.
QColor mix(const QColor& from, const QColor& to, qreal share);

} // namespace rlab
