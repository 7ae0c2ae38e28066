// Begins and ends the recording. A part of rlab_runtime.c.

static void stopAt(enum RlabLimit limit)
{
    setRecording(0);
    header->limit = limit;
    flushOutput();
    libc._exit(1);
}

/// The program's real path lies in the temporary folder, which must not get into a lecture.
static char programName[] = "./program";

/// `trace` and `output` are the two files, mapped. `base` lies above every frame of the program.
static void beginRecording(void* trace, const void* output, const void* base)
{
    stackBase = base;
    peak = (struct RlabStackPeak*)((char*)trace + RlabMaxTraceBytes);
    header = trace;
    cursor = records = (unsigned char*)trace + sizeof(struct RlabHeader);
    outputFile = output;
    flushesAlways = !CanMeasureBuffer || libc.getenv("RLAB_FLUSH") != NULL;
    setRecording(1);
}

/// Makes main's second parameter an array like any other.
static void addArguments(int count, char** arguments)
{
    static struct RlabType character = {.kind = RlabCharKind, .size = 1};
    stackTop = stackBase;
    if (count > 0)
        attach(GlobalBlock, RlabBuffer, (const char*)arguments, prepared(rlabPointerTo(&character)),
               (size_t)count)
            ->limit += sizeof(char*);
}
