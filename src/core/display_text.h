#pragma once

#include <QString>

namespace rlab {

/// Prepares one line of a user's text for drawing: removes terminal colour codes and other control characters,
/// and turns tabs into spaces.
QString displayText(const QString& line, int tabWidth = 8);
/// The same for a line that a run has printed. It is cut at 10,000 bytes with "…", so that no step is slow.
QString displayOutput(std::string_view line);
/// In a menu, a single ampersand would mark a mnemonic.
QString asMenuText(QString text);

} // namespace rlab
