#pragma once

#include "lessons/maze/model/maze.h"

#include <QList>

namespace rlab {

/// An example maze that illustrates one idea.
struct GalleryMaze {
    /// The name on the command line.
    QString name;
    QString title;
    QString point;
    Maze maze;
    /// Whether `point` names a count of calls.
    bool revealsTotal = false;
};

/// The worked example comes first.
QList<GalleryMaze> mazeGallery();

} // namespace rlab
