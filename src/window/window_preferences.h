#pragma once

#include "window/preferences.h"

namespace rlab {

class Presenter;
struct WindowParts;

void applyPreferences(const Preferences& preferences, WindowParts& parts, Presenter& presenter);
/// All but the language. It first undoes what a zoom, the projector or a lecture made of the user's own layout.
Preferences gatherPreferences(WindowParts& parts, Presenter& presenter);

} // namespace rlab
