#include "lessons/maze/maze_gallery.h"

#include "lessons/maze/files/maze_reader.h"
#include "lessons/maze/maze_generator.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {

QList<GalleryMaze> mazeGallery()
{
    Maze worstCase = generateMaze({10, 20, 7, false});
    worstCase.removeTreasures();
    return {
        {u"example"_s, QObject::tr("Worked example"),
         QObject::tr("Three calls go in, and each hands true back to the one before."), parseMaze(uR"(
#####
#T..#
###S#
#####)"_s),
         true},
        {u"loop"_s, QObject::tr("A loop"),
         QObject::tr("Without the marks, the explorer would circle the pillar for ever."), parseMaze(uR"(
#########
#.....###
#.###.###
#.....###
###.#####
###S...T#
#########)"_s)},
        {u"unreachable"_s, QObject::tr("Out of reach"),
         QObject::tr("To be sure that there is no way, the search must try every spot it can reach."),
         parseMaze(uR"(
###########
#...#...#T#
#.#.#.#.###
#S#...#...#
###########)"_s)},
        {u"middle"_s, QObject::tr("Start in the middle"),
         QObject::tr("One call covers one direction, so main may have to call four times."), parseMaze(uR"(
#########
###...###
#T##.##.#
#...S...#
#.##.##.#
###...###
#########)"_s)},
        {u"worst"_s, QObject::tr("Worst case, 10 × 20"),
         QObject::tr("With no treasure to stop it, the search makes one call for each of the 200 cells."),
         worstCase, true},
        {u"near-miss"_s, QObject::tr("A near miss"),
         QObject::tr("Ahead comes before right, so the search passes the treasure by and finds it last."),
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
