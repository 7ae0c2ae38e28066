#pragma once

namespace rlab {

/// Thrown out of a wait once a stop has been requested.
struct Stopped {};

} // namespace rlab
