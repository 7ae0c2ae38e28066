#pragma once

#include <QString>

namespace rlab {

/// One line of a user's text, fit to be drawn: a terminal's colour codes and other control characters are
/// left out, and tabs become spaces.
QString displayText(const QString& line, int tabWidth = 8);
/// The same for a line that a run has printed. Past 10,000 bytes it ends in "…", so that no step costs much.
QString displayOutput(std::string_view line);

} // namespace rlab
