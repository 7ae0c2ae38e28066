#include "lessons/maze/model/maze_listing.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct MazeSolverText {
    Q_DECLARE_TR_FUNCTIONS(MazeSolverText)
};

} // namespace

Listing mazeListing()
{
    using enum MazeAction;
    const QString promise =
        MazeSolverText::tr("Promise: searches ahead, comes back, and says if it found treasure.");
    if (listingLanguage() == CodeLanguage::Python)
        return Listing::fromLines(promise,
                                  {
                                      {u"def traverse_maze():"_s, {Begin}},
                                      {u"    step_forward_and_mark()"_s, {StepAndMark}},
                                      {u"    if at_treasure():"_s, {AskTreasure}},
                                      {u"        pick_up_and_step_back()"_s, {PickUp}},
                                      {u"        return True"_s, {ReturnWithTreasure}},
                                      {u"    turn_left()"_s, {TurnLeft}},
                                      {u"    found = False"_s},
                                      {u"    for direction in range(3):"_s},
                                      {u"        if not found and not dead_end():"_s, {AskWall, AskMarked}},
                                      {u"            found = traverse_maze()"_s, {Recurse}},
                                      {u"        turn_right()"_s, {TurnRight}},
                                      {u"    step_forward_and_turn_around()"_s, {StepAndTurnAround}},
                                      {u"    return found"_s, {Return}},
                                      {QString()},
                                      {u"def dead_end():"_s},
                                      {u"    return wall_ahead() or mark_ahead()"_s},
                                      {QString()},
                                      {u"def main():"_s},
                                      {u"    found = at_treasure()"_s},
                                      {u"    while (not found"_s},
                                      {u"           and turn_to_open_spot()):"_s, {TurnAtStart}},
                                      {u"        found = traverse_maze()"_s, {FirstCall}},
                                      {u"    report(found)"_s, {Report}},
                                  });
    const bool isJava = listingLanguage() == CodeLanguage::Java;
    return Listing::fromLines(
        promise, {
                     {(isJava ? u"static boolean"_s : u"bool"_s) + u" traverseMaze() {"_s, {Begin}},
                     {u"  stepForwardAndMark();"_s, {StepAndMark}},
                     {u"  if (atTreasure()) {"_s, {AskTreasure}},
                     {u"    pickUpAndStepBack();"_s, {PickUp}},
                     {u"    return true;"_s, {ReturnWithTreasure}},
                     {u"  }"_s},
                     {u"  turnLeft();"_s, {TurnLeft}},
                     {isJava ? u"  boolean found = false;"_s : u"  bool found = false;"_s},
                     {u"  for (int direction = 0;"_s},
                     {u"       direction < 3; ++direction) {"_s},
                     {u"    if (!found && !deadEnd())"_s, {AskWall, AskMarked}},
                     {u"      found = traverseMaze();"_s, {Recurse}},
                     {u"    turnRight();"_s, {TurnRight}},
                     {u"  }"_s},
                     {u"  stepForwardAndTurnAround();"_s, {StepAndTurnAround}},
                     {u"  return found;"_s, {Return}},
                     {u"}"_s},
                     {QString()},
                     {(isJava ? u"static boolean"_s : u"bool"_s) + u" deadEnd() {"_s},
                     {u"  return wallAhead() || markAhead();"_s},
                     {u"}"_s},
                     {QString()},
                     {isJava ? u"static void search() {"_s : u"int main() {"_s},
                     {isJava ? u"  boolean found = atTreasure();"_s : u"  bool found = atTreasure();"_s},
                     {u"  while (!found && turnToOpenSpot())"_s, {TurnAtStart}},
                     {u"    found = traverseMaze();"_s, {FirstCall}},
                     {u"  report(found);"_s, {Report}},
                     {u"}"_s},
                 });
}

} // namespace rlab
