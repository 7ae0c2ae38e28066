#pragma once

#include "lessons/lesson.h"

namespace rlab {

/// A run together with what it was made from.
struct OpenRun {
    const Lesson* lesson = nullptr;
    Options options;
    RunPtr run;
};

} // namespace rlab
