// Calls, lines and returns: the points at which changes are written. A part of rlab_runtime.c.

/// What a call keeps while it waits.
struct WaitingCall {
    size_t firstVariable, firstAccess, openArrays;
    /// The announced sites, a byte each, with the latest lowest.
    Bits sites;
    int functionFlags;
};

/// Indexed by depth. Depth 0 is the code outside all recorded calls.
static struct WaitingCall waitingCalls[RlabMaxDepth + 1];
static Bits sites;

static void takeStep(void)
{
    if (++steps > RlabMaxSteps)
        stopAt(RlabMaxSteps);
}

/// Writes what the innermost call's statement has changed so far.
static void writeChanges(int isOver)
{
    // Code that the instrumenter never sees may write too. While it is cheap, nothing is left to chance.
    enum { CarefulWork = 2000000, WorkOfAStep = 100 };
    if (accesses.count > firstAccess)
        compareAccesses(firstAccess, accesses.count, isOver);
    if (isOver)
        accesses.count = firstAccess;
    compareOwnVariables();
    if (work < CarefulWork || (functionFlags & RlabWritesUnseen)) {
        work += WorkOfAStep;
        readNewBlocks();
        compareEverything();
    }
    readNewBlocks();
}

static void finishProbe(void)
{
    if (pendingCells.count > 0)
        writePendingCells();
    recycleBlocks();
}

static void endCall(enum RlabTag how)
{
    noteOutput();
    takeStep();
    beginRecord(how);
    endRecord();
    leaveScope(0, 0);
    releaseTemporaries(1);
    accesses.count = firstAccess;

    const struct WaitingCall* caller = &waitingCalls[--depth];
    firstVariable = caller->firstVariable;
    firstAccess = caller->firstAccess;
    openArrays.count = caller->openArrays;
    sites = caller->sites;
    functionFlags = caller->functionFlags;
}

/// Returns whether `frame` is recorded. Any deeper calls were left by a jump, and are ended here.
static inline int resume(const struct RlabFrame* frame, const char* top)
{
    if (!isRecording() || frame->depth <= 0 || frame->depth > depth)
        return 0;
    stackTop = top;
    while (depth > frame->depth)
        endCall(RlabUnwind);
    return 1;
}

void rlabEnter(struct RlabFrame* frame, int function, int flags)
{
    frame->depth = 0;
    // While a value is read, a call can only come from the library, for example to the program's own `strlen`.
    if (!isRecording() || mayFault)
        return;
    stackTop = __builtin_frame_address(0);
    readNewBlocks();
    writeChanges(depth == 0);
    noteOutput();
    if (depth == RlabMaxDepth)
        stopAt(RlabMaxDepth);

    const Bits site = flags & RlabHasSites ? sites & 255 : 0;
    waitingCalls[depth] = (struct WaitingCall){firstVariable, firstAccess, openArrays.count,
                                               flags & RlabHasSites ? sites >> 8 : sites, functionFlags};
    callersFirstVariable = firstVariable;
    firstVariable = variables.count;
    firstAccess = accesses.count;
    sites = 0;
    functionFlags = flags;
    frame->depth = ++depth;
    noteStackOfCall(depth, function, stackTop);
    takeStep();
    WRITE_RECORD(RlabCall, (Bits)function, site);
}

void rlabSite(int site)
{
    if (isRecording())
        sites = sites << 8 | (Bits)site;
}

void rlabDeclare(struct RlabFrame* frame, int slot, int scope, int flags, const void* address,
                 struct RlabType* type)
{
    if (!resume(frame, __builtin_frame_address(0)))
        return;
    isPassingArguments = flags & RlabIsParameter;
    // The new variable may point at something that its own statement has made.
    if (accesses.count > firstAccess)
        compareAccesses(firstAccess, accesses.count, 0);
    declareVariable(slot, scope, flags, address, type);
    readNewBlocks();
    isPassingArguments = 0;
    finishProbe();
}

void rlabLine(struct RlabFrame* frame, enum RlabTag tag, int line, int scope)
{
    if (!resume(frame, __builtin_frame_address(0)))
        return;
    writeChanges(1);
    noteOutput();
    noteStackOfLine(depth, stackTop);
    takeStep();
    WRITE_RECORD(tag, (Bits)line);
    leaveScope(scope, 1);
    releaseTemporaries(0);
    openArrays.count = waitingCalls[depth - 1].openArrays;
    sites = 0;
    readsInLine = 0;
    finishProbe();
}

void rlabRecordResult(struct RlabFrame* frame, const void* address, struct RlabType* type)
{
    if (!resume(frame, __builtin_frame_address(0)))
        return;
    writeChanges(1);
    struct Value value;
    struct Block* copy = NULL;
    if (isCell(prepared(type))) {
        value = valueAt(address, type, 0);
    } else if (listedBlockAt(address) && listedBlockAt(address)->origin != BorrowedBlock) {
        value = pointTo(address, type, RlabReference, 0);
    } else {
        copy = newVariableBlock(VariableBlock, address, type);
        introduce(copy);
        value = (struct Value){RlabObject, copy->id};
    }
    readNewBlocks();
    beginRecord(RlabResult);
    putValue(value);
    endRecord();
    if (copy)
        release(copy);
}

static void leave(struct RlabFrame* frame, enum RlabTag how, const char* top)
{
    if (!resume(frame, top))
        return;
    // The call's variables have been destroyed, so they are not read again.
    const size_t own = firstVariable;
    for (; firstVariable < variables.count; ++firstVariable)
        unlist(variables.items[firstVariable].block);
    writeChanges(1);
    firstVariable = own;
    endCall(how);
    frame->depth = 0;
    finishProbe();
}

void rlabLeave(struct RlabFrame* frame)
{
    leave(frame, RlabReturn, __builtin_frame_address(0));
}

void rlabUnwind(struct RlabFrame* frame)
{
    leave(frame, RlabUnwind, __builtin_frame_address(0));
}
