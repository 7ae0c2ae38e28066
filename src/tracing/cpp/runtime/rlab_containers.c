// Follows the library's containers. A part of rlab_runtime.c.

struct Extent {
    const char* container;
    struct RlabType* type;
    size_t length;
    const char* data;
    /// For a linked container, the address of each item.
    const void** items;
};

static void readExtent(void* job)
{
    struct Extent* extent = job;
    extent->length = extent->type->length(extent->container);
    if (extent->type->target)
        extent->data = extent->type->target(extent->container);
}

static void readItems(void* job)
{
    struct Extent* extent = job;
    extent->type->listItems(extent->container, extent->items, extent->length);
    for (size_t index = 0; index < extent->length; ++index)
        readEachPage(&(struct Bytes){extent->items[index], extent->type->item->size});
}

/// Every library begins a bit vector with the pointer to its words.
static void readBits(void* job)
{
    const struct Extent* extent = job;
    const unsigned char* bits = *(const unsigned char* const*)extent->container;
    for (size_t index = 0; index < extent->length; ++index)
        ((char*)extent->data)[index] = (char)(bits[index / 8] >> index % 8 & 1);
}

static enum RlabShape shapeOf(enum RlabKind kind)
{
    switch (kind) {
    case RlabStringKind:
    case RlabStringViewKind: return RlabString;
    case RlabOptionalKind: return RlabOptional;
    case RlabListKind: return RlabList;
    case RlabSetKind: return RlabSetOfItems;
    case RlabMapKind: return RlabMap;
    default: return RlabSequence;
    }
}

/// A linked container or a bit vector is read whole at each change. Once that has taken about a second in all,
/// only short ones are followed.
static int mayReadWhole(size_t cost)
{
    enum { Budget = 40000000, AlwaysAffordable = 32 };
    static size_t spent;
    return cost <= AlwaysAffordable || (cost <= RlabMaxLinkedItems && (spent += cost) <= Budget);
}

/// Returns the block of the container's items, or null if they cannot be followed.
static struct Block* followContiguous(struct Block* content, struct Extent* extent, int isDeep)
{
    const struct RlabType* type = extent->type;
    char* unpacked = NULL;
    if (type->kind == RlabBitVectorKind) {
        if (!mayReadWhole(extent->length / 32))
            return NULL;
        extent->data = unpacked = allocateZeros(extent->length + 1);
        if (!tryReading(readBits, extent))
            extent->length = 0;
    } else if (content && content->lostItsMemory && extent->data == content->range.start &&
               !isAllocated(extent->data)) {
        // The container has been destroyed.
        return content;
    } else if ((!content || extent->data != content->range.start) &&
               (extent->length > RlabMaxObjectBytes ||
                !isReadable(extent->data, extent->length * type->item->size))) {
        return NULL;
    }

    if (!content) {
        content = newBlock(ContentBlock, shapeOf(type->kind), extent->data, type->item, extent->length);
        introduce(content);
    } else if (content->copy && reserveCopy(content, extent->length)) {
        moveBlock(content, extent->data, extent->length, isDeep);
    } else {
        libc.free(unpacked);
        return NULL;
    }
    libc.free(content->unpacked);
    content->unpacked = unpacked;
    content->limit += type->kind == RlabStringKind;
    const int ownsItems = type->kind == RlabVectorKind || type->kind == RlabStringKind;
    if (ownsItems && !content->isListed && (size_t)(extent->data - extent->container) >= type->size)
        list(content);
    return content;
}

/// `previous` is the container itself for the first item.
static void linkItem(struct Block* previous, struct Block* item)
{
    if (previous->next == item)
        return;
    const struct Value value = item ? (struct Value){RlabObject, item->id} : (struct Value){RlabNull};
    if (isLinked(previous->shape))
        writeCell(previous->id, 0, value);
    else
        writeLink(previous->id, value);
    previous->next = item;
}

static void relinkItems(struct Block* content, const struct Extent* extent, int isDeep)
{
    static unsigned walks;
    const unsigned walk = ++walks;
    struct Block** before = (struct Block**)allocateZeros((content->count + 1) * sizeof(void*));
    size_t count = 0;
    for (struct Block* item = content->next; item; item = item->next)
        before[count++] = item;

    struct Block* previous = content;
    for (size_t index = 0; index < extent->length; ++index) {
        const char* address = extent->items[index];
        struct Block* item = previous->next;
        if (!item || item->range.start != address || !item->isListed)
            item = listedBlockAt(address);
        if (!item || item->owner != content || item->range.start != address || item->metAt == walk) {
            item = newBlock(ContentBlock, RlabSingle, address, content->item, 1);
            item->owner = content;
            introduce(item);
            list(item);
        } else if (isDeep) {
            refresh(item);
        }
        item->metAt = walk;
        linkItem(previous, item);
        previous = item;
    }
    linkItem(previous, NULL);
    for (size_t index = 0; index < count; ++index) {
        if (before[index]->metAt != walk)
            release(before[index]);
    }
    libc.free((void*)before);
}

static struct Block* followLinked(struct Block* content, struct Extent* extent, int isDeep)
{
    if (!mayReadWhole(extent->length))
        return NULL;
    work += 4 * extent->length;
    extent->items = (const void**)allocateZeros((extent->length + 1) * sizeof(void*));
    const int isWhole = tryReading(readItems, extent);
    const int isDestroyed = content && content->lostItsMemory &&
                            (!isWhole || (extent->length > 0 && !isAllocated(extent->items[0])));
    if (isWhole && !isDestroyed) {
        if (!content) {
            content = newBlock(ContentBlock, shapeOf(extent->type->kind), NULL, extent->type->item, 0);
            writeObject(content, (struct Value){RlabNull});
        }
        content->lostItsMemory = 0;
        relinkItems(content, extent, isDeep);
        if (content->count != extent->length)
            writeLink(content->id, (struct Value){RlabUnsigned, content->count = extent->length});
    }
    libc.free((void*)extent->items);
    return isWhole || isDestroyed ? content : NULL;
}

static void compareContainer(const struct Comparison* job, struct Part part)
{
    struct Block* block = job->block;
    struct Extent extent = {.container = block->range.start + part.offset, .type = part.type};
    if (!job->isDeep && !job->writesAll &&
        !differ(extent.container, block->copy + part.offset, part.type->size))
        return;
    copyBytes(block->copy + part.offset, extent.container, part.type->size);
    work += 4;

    struct Block* before = block->contents[part.cell];
    struct Block* content = NULL;
    // These two leave parts of themselves unwritten.
    const int isUnset = part.type->kind != RlabOptionalKind && part.type->kind != RlabSetKind &&
                        part.type->kind != RlabMapKind && looksUnset(extent.container, part.type->size);
    if (!isUnset && prepared(part.type->item)->size > 0 && tryReading(readExtent, &extent))
        content = (part.type->listItems ? followLinked : followContiguous)(before, &extent, job->isDeep);
    if (before && before != content)
        release(before);
    block->contents[part.cell] = content;
    if (content != before || (job->writesAll && !content))
        writeCell(block->id, part.cell,
                  content ? (struct Value){RlabObject, content->id}
                          : (struct Value){isUnset ? RlabUnset : RlabUnknown});
}
