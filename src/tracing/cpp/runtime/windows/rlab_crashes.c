// Keeps the output of a program that crashes. A part of rlab_runtime.c and of rlab_plain.c.

#include <signal.h>

typedef void (*AnyFunction)(void);

static AnyFunction functionOfLibc(const char* name)
{
    HMODULE library = NULL;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ISO C has no direct cast for a function.
    const char* inLibrary = (const char*)(ULONG_PTR)_errno;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, inLibrary, &library);
    return (AnyFunction)GetProcAddress(library, name);
}

static FILE* standardOutput;
static int (*flushStream)(FILE* stream);

static void flushStandardOutput(void)
{
    flushStream(standardOutput);
}

/// The application reads the cause from the exit status.
static void endWith(DWORD code)
{
    static int isEnding;
    if (!isEnding++)
        flushStandardOutput();
    TerminateProcess(GetCurrentProcess(), code);
}

static LONG WINAPI onCrash(EXCEPTION_POINTERS* exception)
{
    // GCC's code for a C++ exception. With no handler, it must go on to std::terminate().
    enum { CppException = 0x20474343 };
    if (exception->ExceptionRecord->ExceptionCode == CppException)
        return EXCEPTION_CONTINUE_EXECUTION;
    endWith(exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

/// There is no room left to flush the output, so that is done over the deepest frames, which are lost anyway.
static LONG WINAPI onFullStack(EXCEPTION_POINTERS* exception)
{
    if (exception->ExceptionRecord->ExceptionCode != STATUS_STACK_OVERFLOW)
        return EXCEPTION_CONTINUE_SEARCH;
    enum { Room = 1 << 15, ReturnAddressBytes = 8 };
    CONTEXT* registers = exception->ContextRecord;
    registers->Rsp = (DWORD64)((NT_TIB*)NtCurrentTeb())->StackLimit + Room - ReturnAddressBytes;
    registers->Rcx = STATUS_STACK_OVERFLOW;
    registers->Rip = (DWORD64)endWith;
    return EXCEPTION_CONTINUE_EXECUTION;
}

/// The older C library would exit with 3, as any program may.
static void onAbort(int number)
{
    (void)number;
    endWith(STATUS_STACK_BUFFER_OVERRUN);
}

static void catchCrashes(void)
{
    // The two C libraries reach stdout in different ways.
    FILE* (*streamNumbered)(unsigned) = (FILE * (*)(unsigned)) functionOfLibc("__acrt_iob_func");
    standardOutput =
        streamNumbered ? streamNumbered(1) : ((FILE * (*)(void)) functionOfLibc("__iob_func"))() + 1;
    // The older one buffers standard error if it is a file, and would lose the message of an assertion.
    FILE* standardError = streamNumbered ? streamNumbered(2) : standardOutput + 1;
    ((int (*)(FILE*, char*, int, size_t))functionOfLibc("setvbuf"))(standardError, NULL, _IONBF, 0);
    flushStream = (int (*)(FILE*))functionOfLibc("fflush");
    ((void (*)(int, void (*)(int)))functionOfLibc("signal"))(SIGABRT, onAbort);
    AddVectoredExceptionHandler(0, onFullStack);
    SetUnhandledExceptionFilter(onCrash);
}
