// Types: how many cells they have, and where those lie. A part of rlab_runtime.c.

static struct RlabType opaqueType = {.isPrepared = 1, .cells = 1};

static inline int isCell(const struct RlabType* type)
{
    return type->kind < RlabArrayKind;
}

static inline int isContainer(const struct RlabType* type)
{
    return type->kind >= RlabVectorKind;
}

static inline int hasFields(const struct RlabType* type)
{
    return type->kind == RlabRecordKind || type->kind == RlabTupleKind;
}

static inline int isPointer(const struct RlabType* type)
{
    return type->kind == RlabPointerKind || type->kind == RlabIteratorKind;
}

void rlabAddField(struct RlabType* record, struct RlabField field)
{
    size_t capacity = record->count;
    record->fields = reserve(record->fields, &capacity, record->count + 1, sizeof field);
    record->fields[record->count++] = field;
}

static void prepareOnce(struct RlabType* type);

static inline struct RlabType* prepared(struct RlabType* type)
{
    if (!type->isPrepared)
        prepareOnce(type);
    return type;
}

static void prepareOnce(struct RlabType* type)
{
    type->isPrepared = 1;
    if (type->describe)
        type->describe(type);
    type->cells = hasFields(type) ? 0 : 1;
    type->hasContainers = isContainer(type);
    if (type->kind == RlabArrayKind) {
        type->cells = type->count * prepared(type->item)->cells;
        type->hasContainers = type->item->hasContainers;
    }
    for (size_t index = 0; hasFields(type) && index < type->count; ++index) {
        type->cells += prepared(type->fields[index].type)->cells;
        type->hasContainers |= type->fields[index].type->hasContainers;
    }
}

/// Returns the same description whenever it is asked for the same type.
static struct RlabType* derivedType(enum RlabKind kind, struct RlabType* item, size_t size)
{
    enum { Buckets = 1024 };
    static struct Derived {
        struct RlabType type;
        struct Derived* next;
    }* known[Buckets];
    if (!isRecording())
        return &opaqueType;
    struct Derived** link = &known[((size_t)item / 8 + size / 4) % Buckets];
    while (*link && ((*link)->type.kind != kind || (*link)->type.item != item || (*link)->type.size != size))
        link = &(*link)->next;
    if (!*link) {
        *link = allocateZeros(sizeof **link);
        (*link)->type = (struct RlabType){.kind = kind, .size = size, .item = item};
        (*link)->type.count = prepared(item)->size > 0 ? size / item->size : 0;
    }
    return &(*link)->type;
}

struct RlabType* rlabArrayOf(struct RlabType* item, RlabSize bytes)
{
    return derivedType(RlabArrayKind, item, bytes);
}

struct RlabType* rlabPointerTo(struct RlabType* item)
{
    return derivedType(RlabPointerKind, item, sizeof(void*));
}

static void putTypeName(const char* name)
{
    const char* start = name ? name : "";
    const char* end = start + libc.strlen(start);
    for (const char* at = start; at < end; ++at) {
        if (*at == '=') {
            putText(at + 2, (size_t)(end - at - 3));
            return;
        }
    }
    putText(start, (size_t)(end - start));
}

/// Returns the type's number in the trace, and defines it there if it is new.
static unsigned definedId(struct RlabType* type);

static inline unsigned idOf(struct RlabType* type)
{
    if (type->kind == RlabArrayKind || hasFields(type))
        return definedId(type);
    return type->kind == RlabCharKind ? RlabCharacterType : RlabCellType;
}

static unsigned definedId(struct RlabType* type)
{
    static unsigned nextId = RlabFirstDefinedType;
    if (type->id)
        return type->id;
    const size_t fields = hasFields(type) ? type->count : 0;
    for (size_t index = 0; index < fields; ++index)
        idOf(type->fields[index].type);
    const unsigned item = type->kind == RlabArrayKind ? idOf(type->item) : 0;

    beginRecord(RlabDefine);
    putNumber(type->kind == RlabEnumKind ? RlabEnumForm : type->kind - RlabArrayKind + RlabArrayForm);
    // The name of a library's type may be very long, and is of no use.
    putTypeName(type->kind == RlabRecordKind || type->kind == RlabEnumKind ? type->name : NULL);
    putNumber(type->count);
    if (type->kind == RlabArrayKind)
        putNumber(item);
    for (size_t index = 0; index < fields; ++index) {
        putText(type->fields[index].name, libc.strlen(type->fields[index].name));
        putNumber(idOf(type->fields[index].type));
    }
    endRecord();
    return type->id = nextId++;
}

static int areAlike(const struct RlabType* one, const struct RlabType* other)
{
    if (one == other || one->kind != other->kind || one->size != other->size)
        return one == other;
    if (one->kind == RlabArrayKind)
        return areAlike(one->item, other->item);
    // A struct that C and C++ files share has a description in each.
    return isCell(one) || (one->kind == RlabRecordKind && !one->describe != !other->describe);
}

/// A value inside another one.
struct Part {
    struct RlabType* type;
    size_t offset, cell;
};

/// Goes one level down, to the item or field that has the byte at `offset`. Returns 0 if there is none, and 2
/// for a base class.
static int descend(struct Part* part, size_t offset)
{
    struct RlabType* type = part->type;
    if (type->kind == RlabArrayKind && type->item->size > 0) {
        const size_t index = (offset - part->offset) / type->item->size;
        *part = (struct Part){type->item, part->offset + index * type->item->size,
                              part->cell + index * type->item->cells};
        return 1;
    }
    size_t cell = part->cell;
    for (size_t index = 0; hasFields(type) && index < type->count; ++index) {
        const struct RlabField* field = &type->fields[index];
        if (offset - (part->offset + field->offset) < field->type->size && field->type->cells > 0) {
            *part = (struct Part){field->type, part->offset + field->offset, cell};
            return *field->name ? 1 : 2;
        }
        cell += field->type->cells;
    }
    return 0;
}

/// The type of the items of an array, however many dimensions it has.
static struct RlabType* innermostItem(struct RlabType* type)
{
    while (type->kind == RlabArrayKind)
        type = type->item;
    return type;
}

static void markUnset(char* address, struct RlabType* type)
{
    struct RlabType* item = innermostItem(type);
    if (item->size == 0 || item->kind == RlabOpaqueKind || type->size > RlabMaxObjectBytes)
        return;
    // A pointer that is a class has a constructor.
    if (isCell(item) && !item->target && item->kind != RlabIteratorKind)
        fillWithUnset(address, type->size);
    for (size_t offset = 0; item->kind == RlabRecordKind && offset < type->size; offset += item->size) {
        for (size_t index = 0; index < item->count; ++index) {
            if (item->fields[index].startsUnset)
                markUnset(address + offset + item->fields[index].offset, item->fields[index].type);
        }
    }
}

void rlabMarkUnset(const void* address, struct RlabType* type)
{
    // An object anywhere else starts as zeros, or was marked when it was allocated.
    if (isRecording() && (const char*)address > (const char*)__builtin_frame_address(0) &&
        (const char*)address < stackBase)
        markUnset((char*)address, prepared(type));
}
