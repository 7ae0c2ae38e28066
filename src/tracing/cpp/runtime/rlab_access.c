// What the program's expressions report. An access is checked at once, and if it may write, its place is kept
// to be compared after the statement. A part of rlab_runtime.c.

struct Access {
    const char* address;
    size_t size;
    int use;
};

/// The places that the current statement of each active call may write.
static LIST_OF(struct Access) accesses;
/// The arrays whose index is being worked out.
static LIST_OF(struct Bytes) openArrays;
/// Where the innermost call's part of `accesses` begins.
static size_t firstAccess;
static int readsInLine;

static void compareAround(const char* address)
{
    struct Block* block = blockAt(address, 1);
    // A reverse iterator or the end of a range may be all that is known.
    if (!block)
        block = blockAt(address - 1, 1);
    for (struct Block* item = block && block->owner ? block->owner->next : NULL; item; item = item->next)
        refresh(item);
    if (block)
        refresh(block);
}

/// Once the statement is over, an assignment is written even if it has changed nothing.
static void compareAccess(size_t index, int isOver)
{
    const struct Access access = accesses.items[index];
    if (access.use & RlabChangesAround) {
        compareAround(access.address);
        return;
    }
    struct Block* block = blockAt(access.address, access.size);
    if (!block || !block->copy)
        return;
    const size_t from = (size_t)(access.address - block->range.start);
    const size_t to = from + access.size < block->range.size ? from + access.size : block->range.size;
    const struct Part cell = cellAt(block, from);
    const int isOneCell = isCell(cell.type) && cell.type->size == access.size;
    const size_t writesBefore = cellWrites;
    compare(&(struct Comparison){.block = block,
                                 .from = from,
                                 .to = to,
                                 .isDeep = (access.use & RlabMayWrite) != RlabResizes,
                                 .writesAll = isOver && isOneCell && (access.use & RlabAssigns)});
    if (cellWrites != writesBefore && isOneCell && !(access.use & ~(RlabAssigns | RlabReads | RlabIndexed)))
        accesses.items[index].use = RlabChanges;
    // The program has stored the pattern itself.
    if (isOver && isOneCell && (access.use & RlabAssigns) && access.size >= 4 &&
        looksUnset(access.address, access.size))
        block->mayBeUnset = 0;

    const char* target = NULL;
    if ((access.use & RlabChangesTarget) && isOneCell && isPointer(cell.type) &&
        readPointer(access.address, cell.type, &target) && target)
        compareAround(target);
}

/// Containers come first, so that a new item is known before an assignment to it or a pointer to it is read.
static void compareAccesses(size_t first, size_t end, int isOver)
{
    for (int assigns = 0; assigns <= RlabAssigns; assigns += RlabAssigns) {
        for (size_t index = first; index < end; ++index) {
            if ((accesses.items[index].use & RlabAssigns) == assigns)
                compareAccess(index, isOver);
        }
        readNewBlocks();
    }
}

static void keepAccess(struct Access access)
{
    // A library function may call a lambda any number of times in one statement.
    enum { Kept = 64, Batch = 512 };
    if (accesses.count - firstAccess == 2 * Kept + Batch) {
        struct Access* middle = accesses.items + firstAccess + Kept;
        compareAccesses(firstAccess + Kept, firstAccess + Kept + Batch, 0);
        copyBytes((char*)middle, (const char*)(middle + Batch), Kept * sizeof *middle);
        accesses.count -= Batch;
    }
    APPEND(accesses, access);
}

/// Only the first fault is written: what follows it may be its consequence.
static void reportFault(enum RlabFaultKind kind, struct Access access, unsigned object, struct Part first,
                        struct Bytes array)
{
    static int hasReported;
    if (hasReported++)
        return;
    const long long distance = access.address - array.start;
    const long long size = (long long)access.size;
    WRITE_RECORD(RlabFault, kind, (access.use & (RlabMayWrite | RlabLeadsToWrite)) != 0, object, first.cell,
                 first.type ? first.type->cells : 1,
                 zigzag((distance < 0 ? distance - size + 1 : distance) / size), array.size / access.size);
}

static void reportOutside(struct Access access, struct Bytes array)
{
    const struct Block* block = array.size > 0 ? blockAt(array.start, access.size) : NULL;
    if (block && block->shape == RlabString && array.size == block->limit)
        --array.size;
    struct Part first = {0};
    if (block) {
        const size_t offset = (size_t)(array.start - block->range.start);
        for (first = itemAt(block, offset); first.type->size > access.size && descend(&first, offset);) {
        }
    }
    reportFault(RlabOutsideArray, access, block ? block->id : 0, first, array);
}

static void reportOverrun(struct Access access, const struct Allocation* allocation)
{
    const struct Bytes memory = {allocation->range.start, allocation->range.size - SlackBytes};
    const struct Block* block = listedBlockAt(memory.start);
    if (block && block->shape == RlabSingle && block->limit < block->range.size)
        reportFault(RlabOutsideRecord, (struct Access){memory.start, 1, access.use}, block->id,
                    (struct Part){0}, memory);
    else
        reportOutside(access, memory);
}

static inline int liesIn(struct Access access, const char* start, size_t size)
{
    return access.size <= size && (size_t)(access.address - start) <= size - access.size;
}

/// Checks an item against the object that the pointer to its array leads into.
static void checkThroughPointer(struct Access access, const char* pointer, const struct Block* reached)
{
    const struct Block* array = blockAt(pointer, access.size);
    const struct Block* ending =
        array && array->range.start != pointer ? NULL : blockAt(pointer - 1, access.size);
    if (ending && ending->range.start + ending->range.size == pointer && ending->shape != RlabSingle) {
        if (ending == reached && (ending->mayHaveEndPointer || !array || !isHeldByCall(array, pointer)))
            return;
        if (!array && isHeldByCall(ending, pointer))
            array = ending;
    }
    // A pointer may be set just before an array, so that its indices start at 1.
    const int countsFromOne = reached && reached != array && reached->range.start == pointer + access.size &&
                              array && array->range.start != pointer && !isHeldByCall(array, NULL);
    if (array && array->origin != BorrowedBlock && !countsFromOne &&
        !liesIn(access, array->range.start, array->limit))
        reportOutside(access, (struct Bytes){array->range.start, array->limit});
}

static void checkAccess(struct Access access, const struct Bytes* array, const struct Block* block)
{
    const struct Allocation* allocation = NULL;
    if (!block || (block->origin == HeapBlock && !liesIn(access, block->range.start, block->limit)))
        allocation = allocationAt(access.address);
    if (array && array->size != (size_t)-1 && !liesIn(access, array->start, array->size))
        reportOutside(access, *array);
    else if (array && array->start && array->size == (size_t)-1 &&
             !(block && liesIn((struct Access){array->start, 1}, block->range.start, block->limit)))
        checkThroughPointer(access, array->start, block);
    else if (!array && !block && !allocation)
        checkThroughPointer(access, access.address, NULL);

    if (allocation && allocation->freedObject)
        reportFault(RlabFreedMemory, access, allocation->freedObject, (struct Part){0},
                    (struct Bytes){allocation->range.start, 0});
    else if (allocation && access.address + access.size > endOf(allocation))
        reportOverrun(access, allocation);
}

/// Fresh memory mostly holds zeros, and many programs work only because of that. So what is read before it is
/// written gets a zero in place of the pattern. In the trace it stays unset. Returns whether it was.
static int zeroIfUnset(struct Block* block, const char* address, size_t size)
{
    const size_t offset = (size_t)(address - block->range.start);
    if (!block->mayBeUnset || !block->copy || size > 8 || offset + size > block->range.size ||
        !looksUnset(address, size))
        return 0;
    const struct Part cell = cellAt(block, offset);
    const size_t rest = block->range.size - offset;
    // One byte of the pattern may be a real character.
    const int isSure =
        size >= 4 || cell.type->kind == RlabBoolKind || (rest > 1 && looksUnset(address, rest < 4 ? rest : 4));
    if (!isSure || !isCell(cell.type) || cell.type->size != size || differ(address, block->copy + offset, size))
        return 0;
    libc.memset((char*)address, 0, size);
    libc.memset(block->copy + offset, 0, size);
    return 1;
}

static void noteRead(struct Access access, struct Block* block, int isItem)
{
    enum { MaxReadsInLine = 8 };
    static int hasReportedUnset;
    const size_t offset = (size_t)(access.address - block->range.start);
    // The library may be given a variable only in order to set it.
    if (zeroIfUnset(block, access.address, access.size) && !(access.use & RlabChanges) && !hasReportedUnset++)
        WRITE_RECORD(RlabFault, RlabUnsetCell, 0, block->id, cellAt(block, offset).cell, 1, 0, 0);
    if (isItem && readsInLine++ < MaxReadsInLine && block->item->cells > 0)
        WRITE_RECORD(RlabRead, block->id, cellAt(block, offset).cell);
}

/// The same for a string that was never ended.
static void endUnsetString(const char* text)
{
    struct Block* block = listedBlockAt(text);
    const char* end = block && block->mayBeUnset ? block->range.start + block->range.size : text;
    for (; text < end && *text; ++text) {
        zeroIfUnset(block, text, 1);
        if (!*text)
            return;
    }
}

/// Notes what the access, or the library function that gets it, may write.
static void prepareForWrites(struct Access access, int isKnown)
{
    const char* target = access.address;
    const int viaPointer = access.use & RlabViaPointer;
    if (viaPointer && (isKnown || isOnStack(access.address) || isReadable(access.address, sizeof target)))
        __builtin_memcpy((void*)&target, access.address, sizeof target);
    if (access.use & RlabPrints)
        endUnsetString(target);
    if (viaPointer && (access.use & RlabChangesTarget) && target)
        keepAccess((struct Access){target, 1, RlabChangesAround});
    if (viaPointer)
        access.use &= ~RlabChangesTarget;
    if (access.use & RlabMayWrite)
        keepAccess(access);
}

void rlabArray(const void* start, RlabSize bytes)
{
    if (isRecording() && !mayFault)
        APPEND(openArrays, (struct Bytes){start, bytes});
}

void rlabAccess(const void* address, RlabSize size, int use)
{
    if (!isRecording() || mayFault)
        return;
    stackTop = __builtin_frame_address(0);
    const struct Bytes* array =
        (use & RlabIndexed) && openArrays.count > 0 ? &openArrays.items[--openArrays.count] : NULL;
    if (size == 0 || (size_t)address < 4096) {
        if (size > 0 && array && array->size == 0 && !(use & RlabAddressOnly))
            reportOutside((struct Access){address, size, use}, *array);
        return;
    }

    const struct Access access = {address, size, use};
    struct Block* block = blockAt(address, size);
    if (!(use & RlabAddressOnly)) {
        checkAccess(access, array, block);
    } else {
        struct Block* named = array && array->start ? blockAt(array->start, size) : block;
        if (named)
            named->namedAt = (unsigned)steps;
    }
    if (block && (use & RlabReads))
        noteRead(access, block, array || block->owner || block->shape != RlabSingle);
    if (use & (RlabMayWrite | RlabPrints))
        prepareForWrites(access, block != NULL);
}
