#pragma once

#include "lessons/lesson.h"

namespace rlab {

/// "discs=4 loops" as options.
Options optionsOf(const QString& text);
/// From "hanoi discs=4".
RunPtr runOf(const QString& description);
/// Small runs of every lesson, in every variety.
QStringList smallRuns();
/// One row for each of smallRuns(), in the column `description`.
void addSmallRunRows();

QStringList outputOf(const Run& run);
/// All that can be read from a snapshot, for comparing two.
QString everythingIn(const Snapshot& snapshot);
/// What is wrong with the first step of `run` that does not hold together, or nothing. It reads all of each
/// step.
QString firstInconsistencyIn(const Run& run);

/// The message of the InputError that `action` throws, or nothing.
QString errorOf(const std::function<void()>& action);

void writeFile(const QString& path, const QByteArray& bytes);
QByteArray readFile(const QString& path);
/// Rows of open ground with the start in a corner, in which the stack grows as deep as there are cells.
QByteArray openField(int side);

} // namespace rlab
