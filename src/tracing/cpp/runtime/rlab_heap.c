// Watches malloc and free. A part of rlab_runtime.c.
//
// The linker sends the program's calls of malloc to __wrap_malloc, and so on.

enum AllocationKind { FromMalloc, FromMallocAsArray, FromNew, FromNewArray };

struct Allocation {
    /// It includes the slack.
    struct Range range;
    enum AllocationKind kind;
    /// Set once it is freed: the object that it was.
    unsigned freedObject;
    struct Allocation* nextFreed;
};

/// Zeros after each allocation, so that a program survives a small overrun.
enum { SlackBytes = 32 };

static struct Range* allocations;

static inline struct Allocation* allocationAt(const char* address)
{
    return (struct Allocation*)rangeAt(&allocations, address);
}

static inline const char* endOf(const struct Allocation* allocation)
{
    return allocation->range.start + allocation->range.size - SlackBytes;
}

static int isAllocated(const char* address)
{
    const struct Allocation* allocation = allocationAt(address);
    return allocation && !allocation->freedObject;
}

static size_t withSlack(size_t size)
{
    return size > (size_t)-1 / 2 ? size : size + SlackBytes;
}

/// The first `setBytes` have values.
static void* track(char* memory, size_t size, size_t setBytes, enum AllocationKind kind)
{
    if (!memory || !isRecording() || mayFault)
        return memory;
    if (setBytes < size && size <= RlabMaxObjectBytes)
        fillWithUnset(memory + setBytes, size - setBytes);
    libc.memset(memory + size, 0, SlackBytes);
    // Another thread, or the C library itself, may have freed what was here.
    for (struct Range* old; (old = rangeOverlapping(&allocations, memory, size + SlackBytes));) {
        removeRange(&allocations, old);
        libc.free(old);
    }
    struct Allocation* allocation = allocateZeros(sizeof *allocation);
    allocation->range = (struct Range){.start = memory, .size = size + SlackBytes};
    allocation->kind = kind == FromMalloc && (functionFlags & RlabAllocatesArrays) ? FromMallocAsArray : kind;
    addRange(&allocations, &allocation->range);
    return memory;
}

static void forget(struct Allocation* allocation)
{
    removeRange(&allocations, &allocation->range);
    libc.free(allocation);
}

/// Ends the blocks in memory that is being freed. Returns the object that the program may still point at, or 0.
static unsigned freeBlocksIn(const char* start, size_t size)
{
    unsigned object = 0;
    for (struct Block* block; (block = (struct Block*)rangeOverlapping(&blocks, start, size));) {
        unlist(block);
        block->lostItsMemory = 1;
        if (block->owner)
            block->owner->lostItsMemory = 1;
        if (block->origin == HeapBlock) {
            WRITE_RECORD(RlabFree, object = block->id);
            block->isPointedAt = 0;
        } else if (block->origin == ContentBlock && block->isPointedAt) {
            object = block->id;
        }
        if (block->origin == HeapBlock || block->origin == BorrowedBlock)
            release(block);
    }
    return object;
}

#ifndef WRAPPER
#define WRAPPER(name) __wrap_##name
#define WRAPPER_LINKAGE
#define REAL(name) __real_##name
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker fixes these names.
void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* memory, size_t size);
void __real_free(void* memory);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
#endif

/// Freed memory is kept for a while, so that nothing else gets its address and a later use of it is noticed.
static void keepFreed(struct Allocation* allocation)
{
    enum { MaxKeptBytes = 32 << 20 };
    static struct Allocation *oldest, *newest;
    static size_t keptBytes;
    *(oldest ? &newest->nextFreed : &oldest) = allocation;
    newest = allocation;
    keptBytes += allocation->range.size;
    while (oldest && keptBytes > MaxKeptBytes) {
        struct Allocation* gone = oldest;
        oldest = gone->nextFreed;
        keptBytes -= gone->range.size;
        REAL(free)((void*)gone->range.start);
        forget(gone);
    }
}

WRAPPER_LINKAGE void WRAPPER(free)(void* memory)
{
    struct Allocation* allocation = memory && isRecording() && !mayFault ? allocationAt(memory) : NULL;
    if (allocation && allocation->range.start == memory && allocation->freedObject) {
        // The library reports a second free as it would have done.
        REAL(free)(memory);
    } else if (allocation && allocation->range.start == memory) {
        allocation->freedObject = freeBlocksIn(memory, allocation->range.size);
        if (allocation->freedObject) {
            keepFreed(allocation);
            return;
        }
        forget(allocation);
    } else if (memory && isRecording() && !mayFault) {
        freeBlocksIn(memory, 1);
    }
    REAL(free)(memory);
}

WRAPPER_LINKAGE void* WRAPPER(malloc)(size_t size)
{
    return track(REAL(malloc)(withSlack(size)), size, 0, FromMalloc);
}

WRAPPER_LINKAGE void* WRAPPER(calloc)(size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        return REAL(calloc)(count, size);
    return track(REAL(calloc)(1, withSlack(bytes)), bytes, bytes, FromMalloc);
}

static void followReallocation(struct Block* block, const char* memory, size_t size);

/// An array stays the same object, so that growing it costs only the new items.
WRAPPER_LINKAGE void* WRAPPER(realloc)(void* memory, size_t size)
{
    struct Allocation* allocation = memory && isRecording() && !mayFault ? allocationAt(memory) : NULL;
    if (memory && (!allocation || allocation->range.start != memory || allocation->freedObject))
        return REAL(realloc)(memory, size);
    if (memory && size == 0) {
        WRAPPER(free)(memory);
        return NULL;
    }
    const size_t oldSize = allocation ? allocation->range.size - SlackBytes : 0;
    struct Block* block = allocation ? listedBlockAt(memory) : NULL;
    char* moved = REAL(realloc)(memory, withSlack(size));
    if (moved && allocation)
        forget(allocation);
    track(moved, size, oldSize, FromMallocAsArray);
    if (moved && block)
        followReallocation(block, moved, size);
    return moved;
}
