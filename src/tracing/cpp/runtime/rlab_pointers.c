// Turns an address into an object and a cell, and finds new objects that way. A part of rlab_runtime.c.

static void introduce(struct Block* block);
static void refresh(struct Block* block);
static int isHeldByCall(const struct Block* block, const char* address);

/// A block on the stack that no variable owns. It lasts until the next line of the call at `depth`, or if
/// `lastsTheCall`, until that call ends.
struct Temporary {
    const char* start;
    unsigned id;
    int depth, lastsTheCall;
};
static LIST_OF(struct Temporary) temporaries;
/// While a call's parameters are declared, a temporary belongs to the caller.
static int isPassingArguments;

static void releaseTemporaries(int callEnds)
{
    while (temporaries.count > 0) {
        const struct Temporary last = temporaries.items[temporaries.count - 1];
        if (last.depth < depth || (last.depth == depth && last.lastsTheCall && !callEnds))
            return;
        struct Block* block = listedBlockAt(last.start);
        if (block && block->id == last.id)
            release(block);
        --temporaries.count;
    }
}

static struct Block* attach(enum Origin origin, enum RlabShape shape, const char* start, struct RlabType* item,
                            size_t count)
{
    struct Block* block = newBlock(origin, shape, start, item, count);
    block->mayBeUnset = shape == RlabSingle || origin == HeapBlock;
    introduce(block);
    list(block);
    if (isOnStack(start))
        APPEND(temporaries,
               (struct Temporary){start, block->id, depth - isPassingArguments, !isPassingArguments});
    return block;
}

/// The first pointer to an allocation tells what it holds.
static struct Block* attachToHeap(const struct Allocation* allocation, const char* address,
                                  struct RlabType* type)
{
    const char* start = allocation->range.start;
    // An array of objects with destructors begins with their number.
    if (allocation->kind == FromNew ||
        (allocation->kind == FromNewArray && !isCell(type) && address - start <= 16))
        start = address;
    if ((size_t)(address - start) % type->size != 0 || start + type->size > endOf(allocation) + SlackBytes)
        return NULL;
    const size_t count = start > endOf(allocation) ? 0 : (size_t)(endOf(allocation) - start) / type->size;
    const int isArray = allocation->kind == FromNewArray || (allocation->kind != FromNew && count > 1) ||
                        (allocation->kind == FromMallocAsArray && type->kind != RlabRecordKind);
    struct Block* block =
        attach(HeapBlock, isArray ? RlabBuffer : RlabSingle, start, type, isArray ? count : 1);
    block->limit = start > endOf(allocation) ? 0 : (size_t)(endOf(allocation) - start);
    return block;
}

static void measureText(void* job)
{
    struct Bytes* text = job;
    text->size = libc.strlen(text->start) + 1;
}

struct Subject {
    const void* address;
    struct RlabType* type;
};

static void findActualType(void* job)
{
    struct Subject* subject = job;
    subject->type = subject->type->actualType(&subject->address);
}

/// Makes a block for memory that has none. `isTrusted` says that a value of `type` is surely there.
static struct Block* discover(const char* address, struct RlabType* type, int isTrusted)
{
    const struct Allocation* allocation = allocationAt(address);
    if (type->kind == RlabCharKind && !isTrusted && (!allocation || allocation->kind == FromNew)) {
        struct Bytes text = {address, 0};
        if (isOnStack(address) || !tryReading(measureText, &text))
            return NULL;
        const struct Block* other = (struct Block*)rangeOverlapping(&blocks, address, text.size);
        return other && other->origin != BorrowedBlock
                   ? NULL
                   : attach(BorrowedBlock, RlabBuffer, address, type, text.size);
    }
    struct Subject subject = {address, type};
    if (type->actualType && !tryReading(findActualType, &subject))
        return NULL;
    prepared(subject.type);
    const struct Block* other = (struct Block*)rangeOverlapping(&blocks, subject.address, subject.type->size);
    if (other && ((other->origin != HeapBlock && other->origin != BorrowedBlock) ||
                  other->range.size >= subject.type->size))
        return NULL;
    if (allocation)
        return attachToHeap(allocation, subject.address, subject.type);
    if (!(isTrusted || type->kind == RlabRecordKind) || !isReadable(subject.address, subject.type->size))
        return NULL;
    return attach(BorrowedBlock, RlabSingle, subject.address, subject.type, 1);
}

/// Returns the array that a pointer is just past, if that is what it means. Another variable may start at the
/// same address, and then the one that the program has just used is meant.
static struct Block* arrayEndingAt(const char* address, struct RlabType* type, const struct Block* there)
{
    if (there && there->range.start != address)
        return NULL;
    struct Block* array = blockAt(address - 1, type->size);
    struct Part last;
    if (!array || array->origin == BorrowedBlock || array->shape == RlabSingle ||
        array->range.start + array->range.size != address || array->range.size < type->size ||
        !findPart(array, array->range.size - type->size, type, &last))
        return NULL;
    if (array->origin == HeapBlock || array->origin == ContentBlock)
        return there && there->origin == ContentBlock && there->shape != RlabSingle ? NULL : array;
    const unsigned statement = (unsigned)(steps - isPassingArguments);
    if (array->namedAt < statement && !isHeldByCall(array, NULL))
        return NULL;
    array->mayHaveEndPointer = 1;
    return there && (there->namedAt >= statement || isHeldByCall(there, address)) ? NULL : array;
}

static struct Value pointInto(struct Block* block, enum RlabValueKind kind, size_t cell, struct RlabType* type)
{
    block->isPointedAt = 1;
    return (struct Value){kind, block->id, (unsigned)cell, idOf(type)};
}

/// `kind` is RlabPointer or RlabReference. Unless `mayDiscover`, only known objects are found.
static struct Value pointTo(const char* address, struct RlabType* type, enum RlabValueKind kind,
                            int mayDiscover)
{
    if (!address)
        return (struct Value){RlabNull};
    struct Block* block = listedBlockAt(address);
    const struct Allocation* allocation = block ? NULL : allocationAt(address);
    if (!block && (allocation ? allocation->freedObject != 0 : isBelowStack(address)))
        return (struct Value){RlabFreed};
    if (prepared(type)->kind == RlabOpaqueKind || type->size == 0) {
        // A void pointer to the start of a known object points at that object.
        if (!block || block->range.start != address || type->size > 0)
            return (struct Value){RlabUnknown};
        type = block->item;
    }

    struct Block* array = kind == RlabPointer ? arrayEndingAt(address, type, block) : NULL;
    if (array)
        return pointInto(array, kind, array->count * array->item->cells, type);
    if (block && block->origin == BorrowedBlock && isPassingArguments && isOnStack(address))
        refresh(block);
    struct Part part;
    for (struct Block* inner = block; inner && !inner->isReleased; inner = contentWithin(inner, address)) {
        if (findPart(inner, (size_t)(address - inner->range.start), type, &part))
            return pointInto(inner, kind, part.cell, part.type);
    }
    // What an earlier temporary left in the tree is not there any more.
    if (block && block->origin == BorrowedBlock && kind == RlabReference && block->range.size >= type->size)
        release(block);
    block = mayDiscover ? discover(address, type, kind == RlabReference) : NULL;
    if (block && findPart(block, (size_t)(address - block->range.start), type, &part))
        return pointInto(block, kind, part.cell, part.type);
    return (struct Value){RlabUnknown};
}

static void followSmartPointer(void* job)
{
    struct Subject* subject = job;
    subject->address = subject->type->target(subject->address);
}

/// Reads a pointer, a smart pointer or an iterator. Returns 0 if that faults.
static int readPointer(const char* address, struct RlabType* type, const char** target)
{
    struct Subject subject = {address, type};
    if (!type->target)
        __builtin_memcpy((void*)&subject.address, address, sizeof subject.address);
    else if (!tryReading(followSmartPointer, &subject))
        return 0;
    *target = subject.address;
    return 1;
}
