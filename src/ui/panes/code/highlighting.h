#pragma once

#include "core/code_language.h"
#include "ui/theme/theme.h"

namespace rlab {

/// A part of a line in one colour. It begins where the one before it ends.
struct ColoredPart {
    qsizetype end;
    QColor color;
};

/// Colours the keywords and comments of one line, for the code pane and the editor alike.
QList<ColoredPart> highlight(const QString& text, CodeLanguage language, const Theme& theme);

} // namespace rlab
