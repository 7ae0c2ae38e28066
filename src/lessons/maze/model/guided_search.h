#pragma once

#include "lessons/capabilities.h"

namespace rlab {

/// Guides the user through a maze of their own, until the search or their input ends. Throws an InputError if
/// the search needs more than maxAnswers answers.
void runGuidedSearch(TerminalUser& user);

} // namespace rlab
