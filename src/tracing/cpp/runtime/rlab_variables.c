// The variables of the active calls, and the globals. A part of rlab_runtime.c.

struct Variable {
    struct Block* block;
    int slot, scope;
    /// For a reference, the address of its target.
    const char* target;
    /// For a pointer, the object that it leads into.
    unsigned targetObject;
};

/// Those in scope, outermost call first.
static LIST_OF(struct Variable) variables;
/// Where the variables of the innermost call begin, and those of its caller.
static size_t firstVariable, callersFirstVariable;

/// Whether a pointer among the variables of the call that is passing or assigning a pointer leads into `block`.
/// If `address` is given, the pointer must have that value.
static int isHeldByCall(const struct Block* block, const char* address)
{
    for (size_t index = isPassingArguments ? callersFirstVariable : firstVariable; index < variables.count;
         ++index) {
        const struct Variable* variable = &variables.items[index];
        if (variable->targetObject == block->id &&
            (!address || bitsAt(variable->block->copy, sizeof address) == (Bits)address))
            return 1;
    }
    return 0;
}

static unsigned objectIn(struct Value value)
{
    return value.kind == RlabPointer ? (unsigned)value.number : 0;
}

/// Writes to the innermost call's own numbers and pointers report no access.
static void compareOwnVariables(void)
{
    for (size_t index = firstVariable; index < variables.count; ++index) {
        struct Variable* variable = &variables.items[index];
        struct Block* block = variable->block;
        if (variable->slot >= RlabComparedSlots)
            return;
        if (block->item->kind > RlabPointerKind || block->item->kind == RlabOpaqueKind ||
            block->shape != RlabSingle)
            continue;
        const size_t size = block->item->size;
        if (!differ(block->range.start, block->copy, size))
            continue;
        const struct Value value = valueAt(block->range.start, block->item, 0);
        copyBytes(block->copy, block->range.start, size);
        writeCell(block->id, 0, value);
        variable->targetObject = objectIn(value);
    }
}

/// Ends the innermost call's variables from `scope` on.
static void leaveScope(int scope, int writesRecords)
{
    while (variables.count > firstVariable && variables.items[variables.count - 1].scope >= scope) {
        const struct Variable* variable = &variables.items[--variables.count];
        if (writesRecords)
            WRITE_RECORD(RlabGone, (Bits)variable->slot);
        release(variable->block);
    }
}

static struct Block* newVariableBlock(enum Origin origin, const char* address, struct RlabType* type)
{
    return prepared(type)->kind == RlabArrayKind
               ? newBlock(origin, RlabBuffer, address, type->item, type->count)
               : newBlock(origin, RlabSingle, address, type, 1);
}

/// A variable in the head of a loop is declared again in each round.
static int redeclare(int slot, int flags, const char* address, struct RlabType* type)
{
    size_t index = variables.count;
    while (index > firstVariable && variables.items[index - 1].slot > slot)
        --index;
    struct Variable* known = index > firstVariable ? &variables.items[index - 1] : NULL;
    if (!known || known->slot != slot || (!(flags & RlabIsReference) && known->block->range.start != address))
        return 0;
    struct Block* block = flags & RlabIsReference ? listedBlockAt(address) : known->block;
    if (block && (block == known->block || block->origin == BorrowedBlock))
        refresh(block);
    if ((flags & RlabIsReference) && known->target != address)
        writeCell(known->block->id, 0, pointTo(address, type, RlabReference, 1));
    known->target = address;
    return 1;
}

static void declareVariable(int slot, int scope, int flags, const char* address, struct RlabType* type)
{
    if (!(flags & RlabIsParameter) && redeclare(slot, flags, address, type))
        return;
    leaveScope(scope, 1);
    struct Variable variable = {.slot = slot, .scope = scope, .target = address};
    if (!address || (flags & RlabIsReference)) {
        variable.block = newBlock(VariableBlock, RlabSingle, NULL, &opaqueType, 1);
        writeObject(variable.block,
                    type ? pointTo(address, type, RlabReference, 1) : (struct Value){RlabUnknown});
    } else {
        variable.block = newVariableBlock(VariableBlock, address, type);
        variable.block->mayBeUnset = (flags & RlabMayBeUnset) || type->kind == RlabRecordKind;
        if (isCell(type) && type->size <= sizeof variable.block->smallCopy) {
            const struct Value value = valueAt(address, type, variable.block->mayBeUnset);
            copyBytes(variable.block->copy, address, type->size);
            writeObject(variable.block, value);
            variable.targetObject = objectIn(value);
        } else {
            introduce(variable.block);
        }
        if (!(flags & RlabIsPrivate))
            list(variable.block);
    }
    APPEND(variables, variable);
    readNewBlocks();
    WRITE_RECORD(RlabBind, (Bits)slot, variable.block->id);
}

/// A static variable is reported each time that its function runs.
void rlabGlobal(const char* name, const void* address, struct RlabType* type)
{
    const struct Block* known = isRecording() && !mayFault ? listedBlockAt(address) : NULL;
    if (!isRecording() || mayFault || (known && known->origin == GlobalBlock) || prepared(type)->size == 0)
        return;
    stackTop = __builtin_frame_address(0);
    struct Block* block = newVariableBlock(GlobalBlock, address, type);
    introduce(block);
    list(block);
    beginRecord(RlabGlobal);
    putText(name, libc.strlen(name));
    putNumber(block->id);
    endRecord();
    // Before main, its cells wait until all the globals that they may point at are known.
    if (depth > 0)
        readNewBlocks();
}
