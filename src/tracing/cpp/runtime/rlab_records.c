// Writes the records that rlab_format.h describes. A part of rlab_runtime.c.

static volatile struct RlabHeader* header;
static unsigned char* records;
/// Where the record that is being written has got to.
static unsigned char* cursor;

struct Value {
    enum RlabValueKind kind;
    /// The first field. The others are used only by the kinds that have them.
    Bits number;
    unsigned cell, type;
};

static int areEqual(struct Value one, struct Value other)
{
    return one.kind == other.kind && one.number == other.number && one.cell == other.cell &&
           one.type == other.type;
}

static Bits zigzag(long long number)
{
    return number < 0 ? ~((Bits)number << 1) : (Bits)number << 1;
}

static inline void putNumber(Bits number)
{
    unsigned char* at = cursor;
    for (; number >= 128; number >>= 7)
        *at++ = (unsigned char)(number | 128);
    *at++ = (unsigned char)number;
    cursor = at;
}

/// Afterwards there is room for `bytes`, and for the numbers of any record.
static inline void needRoom(size_t bytes)
{
    if ((size_t)(cursor - records) + bytes + 256 > RlabMaxTraceBytes)
        stopAt(RlabMaxTraceBytes);
}

static void putText(const char* text, size_t length)
{
    needRoom(length);
    putNumber(length);
    copyBytes((char*)cursor, text, length);
    cursor += length;
}

static void putValue(struct Value value)
{
    putNumber(value.kind);
    if (value.kind >= RlabInteger)
        putNumber(value.number);
    if (value.kind == RlabPointer || value.kind == RlabReference)
        putNumber(value.cell);
    if (value.kind == RlabPointer || value.kind == RlabReference || value.kind == RlabEnumerator)
        putNumber(value.type);
}

/// A record counts only once it is complete.
static inline void endRecord(void)
{
    header->length = (unsigned)(cursor - records);
}

/// Neighbouring cells that have been given the same value, and are not written yet.
static struct {
    unsigned object;
    size_t first, count;
    struct Value value;
} pendingCells;

static void writePendingCells(void)
{
    enum { ShortestFill = 32 };
    const int isFill = pendingCells.count >= ShortestFill;
    for (size_t index = 0; index < (isFill ? 1 : pendingCells.count); ++index) {
        needRoom(0);
        putNumber(isFill ? RlabFill : RlabSet);
        putNumber(pendingCells.object);
        putNumber(pendingCells.first + index);
        putValue(pendingCells.value);
        if (isFill)
            putNumber(pendingCells.count);
        endRecord();
    }
    pendingCells.count = 0;
}

static inline void beginRecord(enum RlabTag tag)
{
    if (pendingCells.count > 0)
        writePendingCells();
    needRoom(0);
    putNumber(tag);
}

static inline void writeNumbers(enum RlabTag tag, size_t count, const Bits* numbers)
{
    beginRecord(tag);
    for (size_t index = 0; index < count; ++index)
        putNumber(numbers[index]);
    endRecord();
}

#define WRITE_RECORD(tag, ...)                                                                                 \
    writeNumbers(tag, sizeof((Bits[]){__VA_ARGS__}) / sizeof(Bits), (Bits[]){__VA_ARGS__})

/// How many cells have been written in all.
static size_t cellWrites;

static void writeCell(unsigned object, size_t cell, struct Value value)
{
    ++cellWrites;
    if (pendingCells.count > 0 &&
        (pendingCells.object != object || pendingCells.first + pendingCells.count != cell ||
         !areEqual(pendingCells.value, value)))
        writePendingCells();
    if (pendingCells.count++ == 0) {
        pendingCells.object = object;
        pendingCells.first = cell;
        pendingCells.value = value;
    }
}

static void writeLink(unsigned object, struct Value value)
{
    beginRecord(RlabLink);
    putNumber(object);
    putValue(value);
    endRecord();
}
