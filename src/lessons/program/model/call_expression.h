#pragma once

#include <QString>

#include <optional>

namespace rlab {

class ProgramRun;

/// The text of the statement that starts on `line`, on one line and without its comment.
QString statementAt(const ProgramRun& run, int line);
/// How the caller's code writes the call: "height(node->left)". Empty if that is not clear.
QString callAsWritten(const ProgramRun& run, int call);
/// The caller's statement, with the results of this call and of those just before it in their places. Empty
/// unless the statement goes on to use the result.
QString statementWithResults(const ProgramRun& run, int call);

} // namespace rlab
