// A block is a piece of the program's memory that is an object in the trace. It keeps a copy of what the trace
// says it holds. A part of rlab_runtime.c.

enum Origin {
    VariableBlock,
    GlobalBlock,
    HeapBlock,
    /// The items of a container, or one item of a linked container.
    ContentBlock,
    /// Known only from a pointer to it, such as a literal or a temporary. Its real extent is not known.
    BorrowedBlock,
};

struct Block {
    /// The range comes first, so that the tree's nodes are blocks.
    struct Range range;
    struct RlabType* item;
    size_t count;
    unsigned id;
    enum RlabShape shape;
    enum Origin origin;
    unsigned isListed : 1, isReleased : 1, isPointedAt : 1, mayBeUnset : 1, lostItsMemory : 1;
    /// The program may hold a pointer just past its end.
    unsigned mayHaveEndPointer : 1;
    /// The bytes from the start that the program may use.
    size_t limit;
    /// Null for a block that is too large to follow.
    char* copy;
    size_t capacity;
    /// For each cell that is a container, the block of its items.
    struct Block** contents;
    /// For a linked container its first item, and for an item the next one.
    struct Block* next;
    /// For an item, its container.
    struct Block* owner;
    /// The last step at which the program took its address, and the last walk of its container that met it.
    unsigned namedAt, metAt;
    /// The memory of a bit vector's bools.
    char* unpacked;
    char smallCopy[16];
};

static struct Range* blocks;
static struct Block* spareBlocks;
/// Blocks stay readable until the probe that released them has ended.
static LIST_OF(struct Block*) releasedBlocks;
static size_t copiedBytes;

static inline int isLinked(enum RlabShape shape)
{
    return shape >= RlabList;
}

static void unlist(struct Block* block)
{
    if (block->isListed)
        removeRange(&blocks, &block->range);
    block->isListed = 0;
}

static void release(struct Block* block);

static void releaseContents(struct Block* block, size_t firstItem)
{
    const size_t cells = block->contents ? block->count * block->item->cells : 0;
    for (size_t cell = firstItem * block->item->cells; cell < cells; ++cell) {
        if (block->contents[cell])
            release(block->contents[cell]);
        block->contents[cell] = NULL;
    }
}

static void release(struct Block* block)
{
    if (block->isReleased)
        return;
    block->isReleased = 1;
    unlist(block);
    if (block->isPointedAt)
        WRITE_RECORD(RlabEnd, block->id);
    if (block->contents)
        releaseContents(block, 0);
    for (struct Block* item = isLinked(block->shape) ? block->next : NULL; item; item = item->next)
        release(item);
    APPEND(releasedBlocks, block);
}

static void dropCopy(struct Block* block)
{
    if (block->copy && block->copy != block->smallCopy) {
        libc.free(block->copy);
        copiedBytes -= block->capacity;
    }
    block->copy = NULL;
}

static void recycleBlocks(void)
{
    while (releasedBlocks.count > 0) {
        struct Block* block = releasedBlocks.items[--releasedBlocks.count];
        dropCopy(block);
        if (block->contents || block->unpacked) {
            libc.free((void*)block->contents);
            libc.free(block->unpacked);
        }
        block->next = spareBlocks;
        spareBlocks = block;
    }
}

/// Makes room in the copy for `count` items. New room holds zeros. Returns 0 past a limit.
static int reserveCopy(struct Block* block, size_t count)
{
    enum { MaxCopiedBytes = 256 << 20 };
    const size_t size = count * block->item->size;
    if (!block->copy && size <= sizeof block->smallCopy && !block->item->hasContainers) {
        block->copy = block->smallCopy;
        block->capacity = sizeof block->smallCopy;
    }
    if (block->copy && size <= block->capacity)
        return 1;
    if (count > RlabMaxObjectBytes || size > RlabMaxObjectBytes || copiedBytes + size > MaxCopiedBytes)
        return 0;

    const size_t kept = block->copy ? block->count : 0;
    const size_t room = count > 2 * kept ? count : 2 * kept + 1;
    char* copy = allocateZeros(room * block->item->size + 1);
    copyBytes(copy, block->copy, kept * block->item->size);
    dropCopy(block);
    block->copy = copy;
    block->capacity = room * block->item->size;
    copiedBytes += block->capacity;
    if (block->item->hasContainers) {
        struct Block** contents = (struct Block**)allocateZeros(room * block->item->cells * sizeof(void*));
        copyBytes((char*)contents, (const char*)block->contents, kept * block->item->cells * sizeof(void*));
        libc.free((void*)block->contents);
        block->contents = contents;
    }
    return 1;
}

/// The block is neither in the trace nor in the tree yet.
static struct Block* newBlock(enum Origin origin, enum RlabShape shape, const char* start,
                              struct RlabType* item, size_t count)
{
    struct Block* block = spareBlocks ? spareBlocks : allocateZeros(sizeof *block);
    spareBlocks = block->next;
    libc.memset(block, 0, sizeof *block);
    block->range.start = start;
    block->range.size = block->limit = isLinked(shape) ? 0 : count * item->size;
    block->item = item;
    block->shape = shape;
    block->origin = origin;
    if (!isLinked(shape))
        reserveCopy(block, count);
    block->count = count;
    return block;
}

/// The item of `block` that has the byte at `offset`.
static inline struct Part itemAt(const struct Block* block, size_t offset)
{
    const size_t index = block->count > 1 ? offset / block->item->size : 0;
    return (struct Part){block->item, index * block->item->size, index * block->item->cells};
}

/// The cell that has the byte at `offset`. For padding, it is the record around it.
static struct Part cellAt(const struct Block* block, size_t offset)
{
    struct Part part = itemAt(block, offset);
    while (!isCell(part.type) && descend(&part, offset)) {
    }
    return part;
}

/// Finds the value of `type` that starts at `offset`. For a base class, it finds the whole object.
static int findPart(const struct Block* block, size_t offset, struct RlabType* type, struct Part* found)
{
    if (offset == 0 && type->kind == RlabArrayKind && block->shape == RlabBuffer &&
        areAlike(block->item, type->item) && type->count <= block->count) {
        *found = (struct Part){type, 0, 0};
        return 1;
    }
    struct Part part = *found = itemAt(block, offset);
    while (part.offset != offset || !areAlike(part.type, type)) {
        const int way = descend(&part, offset);
        // An empty base class has no place of its own.
        if (way == 0)
            return type->cells == 0 && found->offset == offset;
        if (way == 1)
            *found = part;
    }
    return 1;
}

/// Puts `block` into the tree. What was there before is either out of date, or a part of it that was met first,
/// such as `this` in a constructor.
static void list(struct Block* block)
{
    const char* start = block->range.start;
    if (block->range.size == 0)
        return;
    for (struct Block* old; (old = (struct Block*)rangeOverlapping(&blocks, start, block->range.size));) {
        unlist(old);
        if (old->origin != HeapBlock && old->origin != BorrowedBlock)
            continue;
        struct Part part;
        if (old->range.start >= start && old->range.start + old->range.size <= start + block->range.size &&
            findPart(block, (size_t)(old->range.start - start), old->item, &part)) {
            WRITE_RECORD(RlabMerge, old->id, block->id, cellAt(block, (size_t)(old->range.start - start)).cell);
            old->isPointedAt = 0;
            block->isPointedAt = 1;
        }
        release(old);
    }
    addRange(&blocks, &block->range);
    block->isListed = 1;
}

/// Looks inside a container that keeps its items within itself, as a short string does.
static struct Block* contentWithin(struct Block* block, const char* address)
{
    struct Part part = {0};
    if (block && block->contents)
        part = cellAt(block, (size_t)(address - block->range.start));
    struct Block* content = part.type && isContainer(part.type) ? block->contents[part.cell] : NULL;
    return content && content->range.start && (size_t)(address - content->range.start) <= content->range.size
               ? content
               : NULL;
}

static inline struct Block* listedBlockAt(const char* address)
{
    return (struct Block*)rangeAt(&blocks, address);
}

/// The innermost block that has a value of `size` bytes at `address`.
static struct Block* blockAt(const char* address, size_t size)
{
    struct Block* block = listedBlockAt(address);
    for (struct Block* inner; (inner = contentWithin(block, address)) && size <= inner->item->size &&
                              address < inner->range.start + inner->range.size;)
        block = inner;
    return block;
}
