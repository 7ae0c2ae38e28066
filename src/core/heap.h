#pragma once

namespace rlab {

/// Makes a large block of memory go back to the system as soon as it is freed. Otherwise a window would keep
/// the memory of the largest run that it has ever shown.
void releaseLargeBlocksWhenFreed();

} // namespace rlab
