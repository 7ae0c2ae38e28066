#pragma once

#include "tracing/format/program_trace.h"

namespace rlab {

// Guesses about what a program does, made from the words in its source.
bool mentionsTowers(const ProgramTrace& program);
bool asksAboutMaze(const ProgramTrace& program);
/// How the program seems to want "yes" or "no" to be typed.
QByteArray answerAsExpected(const ProgramTrace& program, bool yes);

} // namespace rlab
