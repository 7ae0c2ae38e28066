#pragma once

#include <QTextCursor>

namespace rlab {

// What the keys do about indentation. Each function is one step that can be undone.

/// A tab, or the spaces of one level, as the text has them.
QString indentUnitOf(const QTextDocument& document);
/// Starts a line with the indentation of the one before it, and one level more after an opening brace or a
/// colon.
void breakLine(QTextCursor& cursor);
/// Indents the selected lines, or with no selection goes on to the next level.
void indent(QTextCursor& cursor);
void unindent(QTextCursor& cursor);
/// Whether only white space stands before the cursor in its line, and there is some.
bool isAfterIndentation(const QTextCursor& cursor);

} // namespace rlab
