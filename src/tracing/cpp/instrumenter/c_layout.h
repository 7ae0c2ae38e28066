#pragma once

#include "tracing/cpp/instrumenter/cursor.h"

namespace rlab {

/// Describes the memory layout of a C value, so that the probes can read it:
///
///     b c f d l          bool, char, float, double, long double
///     iN uN              a signed or unsigned integer of N bytes
///     pX                 a pointer to X
///     aN,SX              an array of N times X, each of S bytes
///     s(OX)(OX)...       a struct, with each field's offset
///     ?                  anything else
QByteArray layoutOf(CXType type, bool followsPointers = true);
/// The layout of a parameter, which is a pointer even where it is written as an array.
QByteArray layoutOfParameter(CXType type);

bool isArray(CXType type);
/// Whether it is an array of char.
bool isText(CXType type);

} // namespace rlab
