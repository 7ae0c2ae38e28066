#include "lessons/maze/model/maze_gallery.h"

#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/maze/model/maze_generator.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct MazeGalleryText {
    Q_DECLARE_TR_FUNCTIONS(MazeGalleryText)
};

} // namespace

QList<GalleryMaze> mazeGallery()
{
    Maze worstCase = generateMaze({10, 20, 7, false});
    worstCase.removeTreasures();
    return {
        {u"example"_s, MazeGalleryText::tr("Worked example"),
         MazeGalleryText::tr("There are three calls, and each returns true to its caller."), parseMaze(uR"(
#####
#T..#
###S#
#####)"_s),
         true},
        {u"loop"_s, MazeGalleryText::tr("A loop"),
         MazeGalleryText::tr("Without the marks, the explorer would go in circles for ever."), parseMaze(uR"(
#########
#.....###
#.###.###
#.....###
###.#####
###S...T#
#########)"_s)},
        {u"unreachable"_s, MazeGalleryText::tr("Out of reach"),
         MazeGalleryText::tr("To be sure that there is no way, the search must try every spot it can reach."),
         parseMaze(uR"(
###########
#...#...#T#
#.#.#.#.###
#S#...#...#
###########)"_s)},
        {u"middle"_s, MazeGalleryText::tr("Start in the middle"),
         MazeGalleryText::tr("One call covers one direction, so main may have to call four times."),
         parseMaze(uR"(
#########
###...###
#T##.##.#
#...S...#
#.##.##.#
###...###
#########)"_s)},
        {u"worst"_s, MazeGalleryText::tr("Worst case, 10 × 20"),
         MazeGalleryText::tr(
             "With no treasure to stop it, the search makes one call for each of the 200 cells."),
         worstCase, true},
        {u"near-miss"_s, MazeGalleryText::tr("A near miss"),
         MazeGalleryText::tr(
             "Ahead is tried before right, so the search passes the treasure and finds it last."),
         parseMaze(uR"(
+--+--+--+--+--+--+--+
|        |           |
+  +--+  +  +--+--+  +
|     |     |        |
+--+  +--+--+  +--+--+
|     |     |        |
+  +--+--+  +--+--+  +
|   T |              |
+  +--+--+--+--+--+--+)"_s)},
    };
}

} // namespace rlab
