// The runtime's own memory, and reading the program's memory safely. A part of rlab_runtime.c.

static void stopAt(enum RlabLimit limit);

/// `items` grows to hold at least `count` items of `size` bytes.
static void* reserve(void* items, size_t* capacity, size_t count, size_t size)
{
    if (count <= *capacity)
        return items;
    *capacity = count > 2 * *capacity ? count : 2 * *capacity;
    items = libc.realloc(items, *capacity * size);
    if (!items)
        stopAt(RlabMaxTraceBytes);
    return items;
}

static void* allocateZeros(size_t size)
{
    void* memory = libc.calloc(1, size);
    if (!memory)
        stopAt(RlabMaxTraceBytes);
    return memory;
}

#define LIST_OF(Item)                                                                                          \
    struct {                                                                                                   \
        __typeof__(Item)* items;                                                                               \
        size_t count, capacity;                                                                                \
    }
#define RESERVE(list, room)                                                                                    \
    ((list).items =                                                                                            \
         (__typeof__((list).items))reserve((void*)(list).items, &(list).capacity, room, sizeof *(list).items))
#define APPEND(list, ...) (RESERVE(list, (list).count + 1), (list).items[(list).count++] = (__VA_ARGS__))

struct Bytes {
    const char* start;
    size_t size;
};

static void readEachPage(void* job)
{
    const struct Bytes* bytes = job;
    for (size_t at = 0; at < bytes->size; at += 4096)
        (void)*(const volatile char*)(bytes->start + at);
    (void)*(const volatile char*)(bytes->start + bytes->size - 1);
}

static int isReadable(const char* start, size_t size)
{
    return size == 0 || tryReading(readEachPage, &(struct Bytes){start, size});
}

typedef unsigned long long Bits;

/// Reads up to eight bytes as a little-endian number.
static inline Bits bitsAt(const char* address, size_t size)
{
    Bits bits = 0;
    if (size == 4)
        __builtin_memcpy(&bits, address, 4);
    else if (size == 8)
        __builtin_memcpy(&bits, address, 8);
    else if (size == 1)
        bits = (unsigned char)*address;
    else
        libc.memcpy(&bits, address, size);
    return bits;
}

static inline int differ(const char* one, const char* other, size_t size)
{
    return size <= 8 ? bitsAt(one, size) != bitsAt(other, size) : libc.memcmp(one, other, size) != 0;
}

static inline void copyBytes(char* to, const char* from, size_t size)
{
    if (size == 4)
        __builtin_memcpy(to, from, 4);
    else if (size == 8)
        __builtin_memcpy(to, from, 8);
    else if (size > 0)
        libc.memcpy(to, from, size);
}

// Memory that has no value yet is filled with a pattern, so that a write by any code is seen. The pattern
// depends on the address, so memset cannot make it. None of its bytes is a bool or a part of UTF-8.
static const Bits unsetPattern = 0xF9F5FBF7F9F5FBF7ULL;

static inline char unsetByteAt(const char* address)
{
    return (char)(unsetPattern >> (size_t)address % 4 * 8);
}

static void fillWithUnset(char* start, size_t size)
{
    const size_t first = size < 64 ? size : 64;
    for (size_t at = 0; at < first; ++at)
        start[at] = unsetByteAt(start + at);
    for (size_t done = first; done < size; done *= 2)
        libc.memcpy(start + done, start, done < size - done ? done : size - done);
}

static inline int looksUnset(const char* start, size_t size)
{
    for (size_t at = 0; at < size && at < 16; ++at) {
        if (start[at] != unsetByteAt(start + at))
            return 0;
    }
    return size > 0;
}
