#pragma once

#include "lessons/hanoi/tower_geometry.h"
#include "lessons/hanoi/towers.h"
#include "look/picture.h"

class QPainter;

namespace rlab {

/// The writing around the towers: peg names and roles, the adjacent rule, and the call's states.
void paintTowerSigns(QPainter& painter, const TowerGeometry& geometry, const Picture& picture);

/// An arrow from one peg to another: a move to make, or one that is not allowed.
void paintMoveArrow(QPainter& painter, const TowerGeometry& geometry, const TowerMove& move, bool isAllowed,
                    const Theme& theme);

} // namespace rlab
