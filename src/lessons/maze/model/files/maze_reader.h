#pragma once

#include "lessons/maze/model/files/maze_families.h"

// Each of these reads any family of docs/file-formats.md, and throws InputError.
namespace rlab {

Maze parseMaze(const QString& text, const MazeHints& hints = {});
/// A text or a picture.
Maze decodeMaze(const QByteArray& bytes, const MazeHints& hints = {});
/// With the file's name in any refusal.
Maze readMazeFile(const QString& path, const MazeHints& hints = {});

} // namespace rlab
