#pragma once

#include "tracing/cpp/instrumenter/cursor.h"

namespace rlab {

/// What a function's own code does with the variables that outlive its calls: globals, statics and those that
/// a lambda has captured. Whatever is not plainly a read counts as a write.
struct SharedVariableUse {
    bool reads = false;
    bool writes = false;

    static SharedVariableUse in(const Cursor& function, const Cursor& body);
};

} // namespace rlab
