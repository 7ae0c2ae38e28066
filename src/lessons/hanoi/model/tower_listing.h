#pragma once

#include "lessons/hanoi/model/tower_puzzle.h"

namespace rlab {

Listing towerListing(Puzzle puzzle);

} // namespace rlab
