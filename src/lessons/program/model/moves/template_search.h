#pragma once

#include "lessons/program/model/moves/move_template.h"

#include <optional>

namespace rlab {

/// Infers how a program words its moves, from what varies in the start and the end of its output. Unless moves
/// are `expected`, wordings that any list could have, such as "1 3", are not considered.
std::optional<MoveTemplate> findMoveTemplate(QByteArrayView output, bool expected);

} // namespace rlab
