#pragma once

#include "lessons/maze/model/files/maze_families.h"

// Each of these reads any maze format in docs/file-formats.md, and throws InputError.
namespace rlab {

Maze parseMaze(const QString& text, const MazeHints& hints = {});
/// Accepts a text or an image.
Maze decodeMaze(const QByteArray& bytes, const MazeHints& hints = {});
/// Any error message starts with the file's name.
Maze readMazeFile(const QString& path, const MazeHints& hints = {});

} // namespace rlab
