// Starts the recording on Windows. A part of rlab_runtime.c.

static void* mapWhole(HANDLE file, DWORD protection, DWORD access)
{
    HANDLE mapping = CreateFileMappingW(file, NULL, protection, 0, 0, NULL);
    void* memory = MapViewOfFile(mapping, access, 0, 0, 0);
    CloseHandle(mapping);
    return memory;
}

/// The program must not see the variable that gives the file's path.
static void* mapTrace(void)
{
    static WCHAR path[MAX_PATH * 4];
    GetEnvironmentVariableW(L"RLAB_TRACE", path, ARRAYSIZE(path));
    libc._putenv("RLAB_TRACE=");
    HANDLE file = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    void* memory = mapWhole(file, PAGE_READWRITE, FILE_MAP_WRITE);
    CloseHandle(file);
    return memory;
}

__attribute__((constructor(101))) static void start(void)
{
    findLibc();
    catchCrashes();
    void* trace = mapTrace();
    const void* output = mapWhole(GetStdHandle(STD_OUTPUT_HANDLE), PAGE_READONLY, FILE_MAP_READ);
    if (!trace || !output)
        return;
    AddVectoredExceptionHandler(1, onFault);
    beginRecording(trace, output, ((NT_TIB*)NtCurrentTeb())->StackBase);
}

/// For rlab_new.c. The C++ library has got `memory` from malloc.
void* rlabNoteNew(void* memory, int isArray)
{
    struct Allocation* allocation = isRecording() && !mayFault ? allocationAt(memory) : NULL;
    if (allocation && allocation->range.start == memory)
        allocation->kind = isArray ? FromNewArray : FromNew;
    return memory;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker fixes these names.
int __real_main(int count, char** arguments, char** variables);

/// Windows gives a constructor no arguments.
int __wrap_main(int count, char** arguments, char** variables)
{
    if (count > 0)
        arguments[0] = programName;
    if (isRecording())
        addArguments(count, arguments);
    return __real_main(count, arguments, variables);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
