// Reads cells, and writes a new block into the trace. A part of rlab_runtime.c.

static long long signedAt(const char* address, size_t size)
{
    const unsigned unused = 64 - 8 * (unsigned)size;
    return (long long)(bitsAt(address, size) << unused) >> unused;
}

static struct Value realAt(const char* address, size_t size)
{
    if (size <= 8)
        return (struct Value){size == 4 ? RlabFloat : RlabDouble, bitsAt(address, size)};
    long double wide = 0;
    copyBytes((char*)&wide, address, sizeof wide);
    const double narrow = (double)wide;
    return (struct Value){RlabDouble, bitsAt((const char*)&narrow, sizeof narrow)};
}

/// A cell of one or two bytes may match the unset pattern by chance, so it is unset only if `mayBeUnset`.
static struct Value valueAt(const char* address, struct RlabType* type, int mayBeUnset)
{
    if (type->kind == RlabOpaqueKind)
        return (struct Value){RlabUnknown};
    if (looksUnset(address, type->size) && (mayBeUnset || type->size >= 4 || type->kind == RlabBoolKind))
        return (struct Value){RlabUnset};
    const char* target = NULL;
    switch (type->kind) {
    case RlabBoolKind: return (struct Value){*address ? RlabTrue : RlabFalse};
    case RlabCharKind: return (struct Value){RlabCharacter, (unsigned char)*address};
    case RlabSignedKind: return (struct Value){RlabInteger, zigzag(signedAt(address, type->size))};
    case RlabUnsignedKind: return (struct Value){RlabUnsigned, bitsAt(address, type->size)};
    case RlabRealKind: return realAt(address, type->size);
    case RlabEnumKind:
        return (struct Value){RlabEnumerator,
                              zigzag(prepared(type->item)->kind == RlabSignedKind
                                         ? signedAt(address, type->size)
                                         : (long long)bitsAt(address, type->size)),
                              0, definedId(type)};
    default:
        return readPointer(address, type, &target)
                   ? pointTo(target, type->item, RlabPointer, type->kind == RlabPointerKind)
                   : (struct Value){RlabUnknown};
    }
}

/// A block whose cells are still to be read, and the value that the trace has for them so far.
struct Unread {
    struct Block* block;
    struct Value fill;
};
static LIST_OF(struct Unread) unreadBlocks;

static void beginObject(struct Block* block)
{
    static unsigned objects;
    const unsigned type = idOf(block->item);
    beginRecord(RlabNew);
    putNumber(block->shape);
    putNumber(type);
    putNumber(block->count);
    block->id = ++objects;
}

static void writeObject(struct Block* block, struct Value fill)
{
    beginObject(block);
    putValue(fill);
    endRecord();
}

/// A recursion often passes copies of one array or string, and those are stored once.
static void writePackedObject(struct Block* block, const struct RlabType* cell)
{
    enum { Remembered = 64 };
    static struct {
        const char* bytes;
        size_t size;
        const struct RlabType* cell;
        unsigned object;
    } earlier[Remembered], *same;
    static const enum RlabValueKind kinds[] = {[RlabBoolKind] = RlabTrue,
                                               [RlabCharKind] = RlabCharacter,
                                               [RlabSignedKind] = RlabInteger,
                                               [RlabUnsignedKind] = RlabUnsigned,
                                               [RlabRealKind] = RlabDouble};

    const size_t size = block->range.size;
    same = &earlier[(size / cell->size + (unsigned char)block->copy[0]) % Remembered];
    if (same->size == size && same->cell == cell && !differ(same->bytes, block->copy, size)) {
        writeObject(block, (struct Value){RlabPackedLike, same->object});
        return;
    }
    beginObject(block);
    putNumber(RlabPacked);
    putNumber(cell->kind == RlabRealKind && cell->size == 4 ? RlabFloat : kinds[cell->kind]);
    putNumber(cell->size);
    putText(block->copy, size);
    endRecord();
    same->bytes = (const char*)cursor - size;
    same->size = size;
    same->cell = cell;
    same->object = block->id;
}

static int hasUnsetCell(const struct Block* block, size_t cellSize)
{
    for (size_t offset = 0; (block->mayBeUnset || cellSize >= 4) && offset < block->range.size;
         offset += cellSize) {
        if (looksUnset(block->range.start + offset, cellSize))
            return 1;
    }
    return 0;
}

/// Whether the block is its first `period` bytes over and over.
static int repeats(const struct Block* block, size_t period)
{
    return block->range.size <= period ||
           !differ(block->range.start, block->range.start + period, block->range.size - period);
}

/// Writes the block's RlabNew record. Cells that this cannot give are left to readNewBlocks(), so that a long
/// list does not make the runtime recurse.
static void introduce(struct Block* block)
{
    const char* start = block->range.start;
    const size_t size = block->range.size;
    struct RlabType* cell = innermostItem(block->item);
    struct Value fill = {RlabUnknown};
    if (!block->copy || size == 0) {
        writeObject(block, fill);
    } else if (cell->kind < RlabPointerKind) {
        const int isUnset = looksUnset(start, size) && repeats(block, 4);
        const int isUniform = isUnset || repeats(block, cell->size);
        // A huge array of zeros then takes no memory at all.
        if (!isUniform || size <= sizeof block->smallCopy || cell->size > 8 || bitsAt(start, cell->size) != 0)
            copyBytes(block->copy, start, size);
        if (isUniform || cell->kind == RlabOpaqueKind) {
            writeObject(block, valueAt(start, cell, block->mayBeUnset));
        } else if (cell->kind != RlabEnumKind && cell->size <= 8 && !hasUnsetCell(block, cell->size)) {
            writePackedObject(block, cell);
        } else {
            writeObject(block, fill = (struct Value){RlabUnset});
            APPEND(unreadBlocks, (struct Unread){block, fill});
        }
    } else {
        const struct Part first = cellAt(block, 0);
        fill = first.type->kind < RlabPointerKind && block->count > 1
                   ? valueAt(start, first.type, block->mayBeUnset)
                   : (struct Value){RlabUnset};
        writeObject(block, fill);
        APPEND(unreadBlocks, (struct Unread){block, fill});
    }
}
