// Is included before every probed file. It includes no library header, and its macros use no keyword that
// programs like to redefine, so that a program compiles just as it does alone.
#pragma once

#include "rlab_format.h"
#include "rlab_use.h"

// NOLINTBEGIN(modernize-*): this is C as well.
#ifdef __cplusplus
extern "C" {
#endif

#define RLAB_API __attribute__((__nothrow__))
typedef __SIZE_TYPE__ RlabSize;

struct RlabType;

struct RlabField {
    /// Empty for a base class.
    const char* name;
    RlabSize offset;
    struct RlabType* type;
    /// A declaration without an initializer leaves it without a value.
    int startsUnset;
};

/// How a value lies in memory. The functions are given its address, and may fault, which is caught.
struct RlabType {
    enum RlabKind kind;
    RlabSize size;
    /// For C++, the signature of a function that has the type after its equals sign.
    const char* name;
    /// What it points at or holds.
    struct RlabType* item;
    /// Of an array's items, or of the fields.
    RlabSize count;
    struct RlabField* fields;
    /// If set, it fills in the rest when the type is first used.
    void (*describe)(struct RlabType* type);

    /// The target of a smart pointer or an iterator, or the first item of a contiguous container.
    const void* (*target)(const void* value);
    RlabSize (*length)(const void* container);
    /// Writes the addresses of the first `count` items.
    void (*listItems)(const void* container, const void** items, RlabSize count);
    /// For a class with virtual functions: returns the object's own type, and moves `address` to its start.
    struct RlabType* (*actualType)(const void** address);

    // The runtime works these out.
    int isPrepared, hasContainers;
    unsigned id;
    RlabSize cells;
};

struct RlabFrame {
    /// 0 for a call that is not recorded.
    int depth;
};

RLAB_API void rlabEnter(struct RlabFrame* frame, int function, int flags);
/// `scope` is the number of the call's variables that are in scope, apart from the new one.
RLAB_API void rlabDeclare(struct RlabFrame* frame, int slot, int scope, int flags, const void* address,
                          struct RlabType* type);
RLAB_API void rlabLine(struct RlabFrame* frame, enum RlabTag tag, int line, int scope);
RLAB_API void rlabRecordResult(struct RlabFrame* frame, const void* address, struct RlabType* type);
RLAB_API void rlabLeave(struct RlabFrame* frame);
RLAB_API void rlabUnwind(struct RlabFrame* frame);
/// Announces the site of a call whose arguments are about to be worked out.
RLAB_API void rlabSite(int site);
RLAB_API void rlabGlobal(const char* name, const void* address, struct RlabType* type);
/// Marks what a declaration without an initializer leaves without a value, if it is on the stack.
RLAB_API void rlabMarkUnset(const void* address, struct RlabType* type);

/// Reports memory that the program is about to use. `use` has bits of RlabUse.
RLAB_API void rlabAccess(const void* address, RlabSize size, int use);
/// Reports the array of the matching access with RlabIndexed. `bytes` is -1 if only a pointer is known.
RLAB_API void rlabArray(const void* start, RlabSize bytes);
/// Registers an output buffer that the C library does not know. `look` returns its length, and can flush it.
RLAB_API void rlabWatchBuffer(long (*look)(int flush));

// For arrays that are sized at run time.
RLAB_API struct RlabType* rlabArrayOf(struct RlabType* item, RlabSize bytes);
RLAB_API struct RlabType* rlabPointerTo(struct RlabType* item);
RLAB_API void rlabAddField(struct RlabType* record, struct RlabField field);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*)

#ifdef __cplusplus
#include "rlab_accesses.h"
#include "rlab_frames.h"
#else
// MinGW's linker gets the addresses within a weak array wrong.
#ifdef _WIN32
#define RLAB_ONE_FOR_ALL_FILES __attribute__((__selectany__))
#else
#define RLAB_ONE_FOR_ALL_FILES __attribute__((__weak__))
#endif
extern struct RlabType rlabTypes[];

#define RLAB_TYPE(index, ...) (rlabTypes + (index))
#define RLAB_ADDRESS(variable) ((const void*)&(variable))
#define RLAB_ENTER(function, flags)                                                                            \
    struct RlabFrame rlabFrame __attribute__((__cleanup__(rlabLeave)));                                        \
    rlabEnter(&rlabFrame, function, flags);
#define RLAB_DECLARE(...) rlabDeclare(&rlabFrame, __VA_ARGS__)
#define RLAB_MARK_UNSET(...) rlabMarkUnset(__VA_ARGS__)
#define RLAB_LINE(tag, line, scope) rlabLine(&rlabFrame, tag, line, scope)
#define RLAB_RECORD_RESULT(value, type) rlabRecordResult(&rlabFrame, RLAB_ADDRESS(value), RLAB_TYPE(type))
#define RLAB_SITE(site, ...)                                                                                   \
    ({                                                                                                         \
        rlabSite(site);                                                                                        \
        __VA_ARGS__;                                                                                           \
    })
#define RLAB_OBJECT_SITE(site, ...) (rlabSite(site), __VA_ARGS__)
#define RLAB_AT(use, ...)                                                                                      \
    (*({                                                                                                       \
        __auto_type rlabAt = &(__VA_ARGS__);                                                                   \
        rlabAccess((const void*)rlabAt, sizeof *rlabAt, use);                                                  \
        rlabAt;                                                                                                \
    }))
#define RLAB_IN(use, bytes, ...)                                                                               \
    ({                                                                                                         \
        __auto_type rlabIn = (__VA_ARGS__);                                                                    \
        rlabArray((const void*)rlabIn, bytes);                                                                 \
        rlabIn;                                                                                                \
    })
#define RLAB_AT_VARIABLE_ARRAY RLAB_AT
#define RLAB_FIELDS(...)
#endif
