// Notices what the program prints. A part of rlab_runtime.c.

/// Standard output is a file of zeros, so that new bytes in it are seen without a system call.
static const volatile char* outputFile;
static long written;
static long printed;
static long (*otherBuffer)(int flush);
static int flushesAlways;

static void flushOutput(void)
{
    if (otherBuffer)
        otherBuffer(1);
    flushStandardOutput();
}

/// Buffers are measured and not flushed, since that could change the order of printf's and cout's output.
static void noteOutput(void)
{
    if (flushesAlways)
        flushOutput();
    const long held = flushesAlways ? 0 : PENDING_OUTPUT + (otherBuffer ? otherBuffer(0) : 0);
    if (written + 1 < RlabMaxOutputBytes && (outputFile[written] | outputFile[written + 1])) {
        const int programsError = errno;
        const long position = outputPosition();
        written = position > written ? position : written;
        errno = programsError;
    }
    if (written + held > printed) {
        printed = written + held;
        WRITE_RECORD(RlabOutput, (Bits)printed);
    }
}

void rlabWatchBuffer(long (*look)(int flush))
{
    otherBuffer = look;
}
