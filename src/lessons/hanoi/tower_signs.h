#pragma once

#include "lessons/hanoi/tower_geometry.h"
#include "look/picture.h"

class QPainter;

namespace rlab {

/// The writing around the towers: peg names and roles, the adjacent rule, and the call's states.
void paintTowerSigns(QPainter& painter, const TowerGeometry& geometry, const Picture& picture);

} // namespace rlab
