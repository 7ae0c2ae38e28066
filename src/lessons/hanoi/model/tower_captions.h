#pragma once

#include "lessons/hanoi/model/tower_run.h"

namespace rlab {

Caption towerCaption(const TowerSnapshot& snapshot);
QString towerPromise(const TowerVars& call);

} // namespace rlab
