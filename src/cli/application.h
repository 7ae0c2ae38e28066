#pragma once

namespace rlab {

enum class Needs { Text, Drawing, Window };

/// Call it first. Qt needs the path to find the program's folder, and so the helper executable.
void setProgramPath(const char* firstArgument);
/// Creates the application object, replacing any that exists. A command starts with Needs::Text, so that wrong
/// arguments give the same error with or without a display.
void startApplication(Needs needs);
void endApplication();

} // namespace rlab
