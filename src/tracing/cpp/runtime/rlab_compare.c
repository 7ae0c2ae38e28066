// Compares blocks with their copies, and writes what has changed. A part of rlab_runtime.c.

struct Comparison {
    struct Block* block;
    /// The bytes of the block to look at.
    size_t from, to;
    /// Also look at the items of containers that are themselves unchanged.
    int isDeep;
    /// Write each cell, changed or not.
    int writesAll;
    /// For a new block: the value that need not be written.
    const struct Value* fill;
};

/// Roughly what comparing has cost so far, in tens of nanoseconds.
static size_t work;

static void compareContainer(const struct Comparison* job, struct Part part);
static void comparePart(const struct Comparison* job, struct Part part);

static void compareCell(const struct Comparison* job, struct Part part)
{
    struct Block* block = job->block;
    const char* address = block->range.start + part.offset;
    if (!job->writesAll &&
        (part.type->kind == RlabOpaqueKind || !differ(address, block->copy + part.offset, part.type->size)))
        return;
    if (part.type->kind != RlabOpaqueKind)
        copyBytes(block->copy + part.offset, address, part.type->size);
    const struct Value value = valueAt(address, part.type, block->mayBeUnset && job->fill);
    if (!job->fill || !areEqual(value, *job->fill))
        writeCell(block->id, part.cell, value);
}

static void compareItems(const struct Comparison* job, struct Part first, size_t count)
{
    enum { Stretch = 128 };
    const struct Block* block = job->block;
    const size_t size = first.type->size;
    if (size == 0 || job->to <= first.offset)
        return;
    size_t index = job->from > first.offset ? (job->from - first.offset) / size : 0;
    const size_t reached = (job->to - first.offset + size - 1) / size;
    const size_t end = reached < count ? reached : count;
    const int maySkip = end - index > 1 && !job->writesAll && !first.type->hasContainers;
    if (maySkip && !differ(block->range.start + first.offset + index * size,
                           block->copy + first.offset + index * size, (end - index) * size))
        return;
    while (index < end && !block->isReleased) {
        const size_t stop = index + Stretch < end ? index + Stretch : end;
        const size_t offset = first.offset + index * size;
        if (maySkip && !differ(block->range.start + offset, block->copy + offset, (stop - index) * size))
            index = stop;
        for (; index < stop; ++index)
            comparePart(job, (struct Part){first.type, first.offset + index * size,
                                           first.cell + index * first.type->cells});
    }
}

static void comparePart(const struct Comparison* job, struct Part part)
{
    const struct RlabType* type = part.type;
    if (isCell(type)) {
        compareCell(job, part);
    } else if (isContainer(type)) {
        compareContainer(job, part);
    } else if (type->kind == RlabArrayKind) {
        compareItems(job, (struct Part){type->item, part.offset, part.cell}, type->count);
    } else {
        for (size_t index = 0; index < type->count; ++index) {
            const struct Part field = {type->fields[index].type, part.offset + type->fields[index].offset,
                                       part.cell};
            if (field.offset < job->to && field.offset + field.type->size >= job->from + (field.type->size > 0))
                comparePart(job, field);
            part.cell += field.type->cells;
        }
    }
}

static void compare(const struct Comparison* job)
{
    const struct Block* block = job->block;
    if (!block->copy || block->isReleased || isBelowStack(block->range.start))
        return;
    work += 2 + (job->to - job->from) / 256;
    compareItems(job, (struct Part){block->item, 0, 0}, block->count);
}

static void refresh(struct Block* block)
{
    compare(&(struct Comparison){.block = block, .to = block->range.size, .isDeep = 1});
}

/// Follows a block that has moved, grown or shrunk.
static void moveBlock(struct Block* block, const char* start, size_t count, int isDeep)
{
    const size_t size = block->item->size;
    const size_t kept = count < block->count ? count : block->count;
    const int hasMoved = start != block->range.start;
    if (hasMoved || count != block->count)
        unlist(block);
    if (hasMoved && block->lostItsMemory && block->isPointedAt)
        WRITE_RECORD(RlabMove, block->id);
    if (count != block->count) {
        releaseContents(block, kept);
        writeLink(block->id, (struct Value){RlabUnsigned, count});
    }
    block->range.start = start;
    block->range.size = block->limit = count * size;
    block->count = count;
    block->lostItsMemory = 0;
    if (isDeep || hasMoved)
        compare(&(struct Comparison){.block = block, .to = kept * size, .isDeep = isDeep});
    // No cell has a value of this kind, so each is written.
    static const struct Value noFill = {RlabPacked};
    if (count > kept)
        compare(&(struct Comparison){block, kept * size, count * size, 1, 1, &noFill});
}

static void readNewBlocks(void)
{
    while (unreadBlocks.count > 0) {
        const struct Unread unread = unreadBlocks.items[--unreadBlocks.count];
        compare(&(struct Comparison){unread.block, 0, unread.block->range.size, 1, 1, &unread.fill});
    }
}

static void followReallocation(struct Block* block, const char* memory, size_t size)
{
    const size_t count = size / block->item->size;
    if (block->origin == HeapBlock && block->shape == RlabBuffer && block->copy && reserveCopy(block, count)) {
        block->lostItsMemory = 1;
        moveBlock(block, memory, count, 0);
        unlist(block);
        list(block);
        readNewBlocks();
    } else {
        release(block);
    }
}

/// Compares all data that the program can reach through a pointer or a global.
static void compareEverything(void)
{
    const char* below = (const char*)-1; // NOLINT(performance-no-int-to-ptr)
    for (struct Block* block; (block = (struct Block*)rangeUpTo(&blocks, below - 1));) {
        below = block->range.start;
        work += 2;
        // A temporary may be gone already, and a container's items are reached through it.
        if (block->origin != ContentBlock && block->origin != BorrowedBlock)
            refresh(block);
    }
}
