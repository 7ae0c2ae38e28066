#pragma once

#include "lessons/program/recorder/program_trace.h"

namespace rlab {

bool isCSource(const QString& path);
/// C or C++, and not a header.
bool isSource(const QString& path);
bool isHeader(const QString& path);

/// The program as text, not run. Headers among `paths` are passed over. Throws Refusal.
ProgramTrace readSources(const QStringList& paths);
/// `paths`, and for each header that they include, the source of the same name beside it.
QStringList withCompanions(QStringList paths);

bool readsInput(const ProgramTrace& program);
bool speaksOfTowers(const ProgramTrace& program);
bool asksAboutMaze(const ProgramTrace& program);
/// How the program seems to want "yes" or "no" to be typed.
QByteArray answerAsExpected(const ProgramTrace& program, bool yes);

} // namespace rlab
