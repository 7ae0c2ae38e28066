#include "core/heap.h"

namespace rlab {

/// Windows does so by itself.
void releaseLargeBlocksWhenFreed() {}

} // namespace rlab
