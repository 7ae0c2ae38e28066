#pragma once

#include "lessons/lesson.h"

namespace rlab {

/// Guides the user through a maze of their own, until the search or their input ends.
/// Throws a Refusal if the answers lead deeper than any maze on paper could.
void guideThrough(Conversation& conversation);

} // namespace rlab
