#pragma once

#include "export/storyboard.h"

namespace rlab {

/// A LaTeX Beamer frame that shows a PDF's pages or a PNG series, a slide each. Empty for other formats.
QString beamerLines(const Storyboard& board);

} // namespace rlab
