// Is included before every probed file. It includes no library header, and its macros use no keyword that
// programs like to redefine, so that a program compiles just as it does alone.
#pragma once

#include "rlab_format.h"

// NOLINTBEGIN(modernize-*): this is C as well.
#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned RlabBits;

struct RlabFrame {
    /// 0 for a call that is not recorded.
    int depth;
    /// A bit for each variable: it has been recorded; it is in scope; a statement has set it.
    RlabBits live, looked, touched;
    /// A hash of each variable's last text.
    RlabBits* seen;
};

/// Writes a value with the rlabPut functions. It may fault, which is caught.
typedef void (*RlabFormatter)(const void* value, const char* layout);

void rlabEnter(struct RlabFrame* frame, int function, RlabBits* seen);
void rlabRecordValue(struct RlabFrame* frame, int slot, RlabFormatter show, const void* value,
                     const char* layout);
void rlabLine(struct RlabFrame* frame, enum RlabTag tag, int line, RlabBits touches);
void rlabRecordResult(struct RlabFrame* frame, RlabFormatter show, const void* value, const char* layout);
void rlabLeave(struct RlabFrame* frame);
void rlabUnwind(struct RlabFrame* frame);
/// Registers an output buffer that the C library does not know. `look` returns its length, and can flush it.
void rlabWatchBuffer(long (*look)(int flush));

/// For the layouts that c_layout.h describes.
void rlabShowLayout(const void* value, const char* layout);
void rlabPut(const char* more);
void rlabPutSigned(long long number);
void rlabPutUnsigned(unsigned long long number);
void rlabPutReal(double number, int isFloat);
void rlabPutChar(char character);
/// Writes at most `most` characters, and stops at a NUL.
void rlabPutString(const char* string, unsigned long most);
int rlabIsFull(void);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*)

#ifdef __cplusplus
#include "rlab_frames.h"
#else
#define RLAB_ENTER(function, slots)                                                                            \
    RlabBits rlabSeen[slots];                                                                                  \
    struct RlabFrame rlabFrame __attribute__((__cleanup__(rlabLeave)));                                        \
    rlabEnter(&rlabFrame, function, rlabSeen);
#define RLAB_RECORD_VALUE(slot, variable, layout)                                                              \
    rlabRecordValue(&rlabFrame, slot, rlabShowLayout, (const void*)&(variable), layout)
#define RLAB_HIDE(slot) rlabRecordValue(&rlabFrame, slot, rlabShowLayout, 0, "?")
#define RLAB_LINE(tag, line, touches) rlabLine(&rlabFrame, tag, line, touches)
#define RLAB_RECORD_RESULT(value, layout) rlabRecordResult(&rlabFrame, rlabShowLayout, &(value), layout)
#define RLAB_FIELDS(...)
#endif

#define RLAB_IF_SET(slot, look) (rlabFrame.touched >> (slot) & 1 ? (look) : (void)0)
