#pragma once

#include "lessons/maze/model/maze.h"

#include <QList>

namespace rlab {

/// A maze that makes one point.
struct GalleryMaze {
    /// As on the command line.
    QString name;
    QString title;
    QString point;
    Maze maze;
    /// Whether `point` names a count of calls.
    bool tellsTotal = false;
};

/// The worked example comes first.
QList<GalleryMaze> mazeGallery();

} // namespace rlab
