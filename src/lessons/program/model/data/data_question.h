#pragma once

#include "practice/question.h"

namespace rlab {

/// As a recursive call begins: what will a short array hold when it returns?
std::optional<Question> askWhatDataHolds(const Snapshot& here);

} // namespace rlab
