#pragma once

namespace rlab {

/// Sets the style and the font that lie beneath the style sheet. Call it once, before any widget is made.
void installApplicationStyle();

} // namespace rlab
