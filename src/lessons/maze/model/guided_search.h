#pragma once

#include "lessons/capabilities.h"

namespace rlab {

/// Guides the user through a maze of their own, until the search or their input ends.
/// Throws a InputError if the answers lead deeper than any maze on paper could.
void runGuidedSearch(TerminalUser& user);

} // namespace rlab
