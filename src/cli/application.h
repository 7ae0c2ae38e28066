#pragma once

namespace rlab {

enum class Needs { Text, Drawing, Window };

/// Before all else. Qt finds the program's folder, and so its helper, by this.
void setProgramPath(const char* firstArgument);
/// Makes the application object, in place of any that exists. A command starts with Needs::Text,
/// so that a wrong call is refused the same way with or without a display.
void startApplication(Needs needs);
void endApplication();

} // namespace rlab
