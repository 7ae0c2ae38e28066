#pragma once

#include "lessons/hanoi/model/towers.h"
#include "lessons/hanoi/ui/tower_geometry.h"
#include "ui/theme/render_state.h"

class QPainter;

namespace rlab {

/// Paints the text around the towers: peg names and roles, the adjacent rule, and the call's states.
void paintTowerLabels(QPainter& painter, const TowerGeometry& geometry, const RenderState& renderState);

/// An arrow from one peg to another: a move to make, or one that is not allowed.
void paintMoveArrow(QPainter& painter, const TowerGeometry& geometry, const TowerMove& move, bool isAllowed,
                    const Theme& theme);

} // namespace rlab
