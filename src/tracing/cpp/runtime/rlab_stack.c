// Knows where the stack is, and which calls were active when it was largest. A part of rlab_runtime.c.

static const char* stackBase;
/// Where the program's part of the stack ends during a probe.
static const char* stackTop;
static struct RlabStackPeak* peak;
static struct RlabStackCall activeCalls[RlabMaxDepth];
static const char* stackAtEntry[RlabMaxDepth];
/// The number of outermost calls that are the same in `peak` and in `activeCalls`.
static int callsInPeak;

static inline int isOnStack(const char* address)
{
    return address >= stackTop && address < stackBase;
}

/// Whether `address` is in the part of the stack that the program has left.
static inline int isBelowStack(const char* address)
{
    enum { Margin = 1 << 16 };
    return address < stackTop && address >= stackBase - peak->bytes - Margin;
}

static void noteStack(int callDepth, unsigned function, unsigned grownBytes, const char* top)
{
    activeCalls[callDepth - 1] = (struct RlabStackCall){function, grownBytes};
    if (callsInPeak >= callDepth)
        callsInPeak = callDepth - 1;
    if (stackBase - top <= (long)peak->bytes)
        return;
    for (; callsInPeak < callDepth; ++callsInPeak)
        peak->calls[callsInPeak] = activeCalls[callsInPeak];
    peak->depth = (unsigned)callDepth;
    peak->bytes = (unsigned)(stackBase - top);
}

static void noteStackOfCall(int callDepth, int function, const char* top)
{
    stackAtEntry[callDepth - 1] = top;
    noteStack(callDepth, (unsigned)function, 0, top);
}

/// An array that is sized at run time makes a frame grow. Small differences come from the probes themselves.
static void noteStackOfLine(int callDepth, const char* top)
{
    const long grown = stackAtEntry[callDepth - 1] - top;
    if (grown > 256 || activeCalls[callDepth - 1].grownBytes > 0)
        noteStack(callDepth, activeCalls[callDepth - 1].function, grown > 256 ? (unsigned)grown : 0, top);
}
