// What a probed program and the application agree on. It is C, and includes nothing.
#pragma once

/// A trace is a series of records, each a tag and then its fields. A number is unsigned LEB128, and a text is a
/// length and then its bytes. Lectures hold traces, so a tag never changes its meaning.
///
/// The program's data is a set of objects, numbered from 1 as they are made. An object is a row of cells, each
/// with one value, and its type says how those group into arrays and records. A variable is an object too.
enum RlabTag {
    /// function, site. The site is 0, or n if this is the nth mention of the function's name from the start of
    /// the caller's line, or an RlabSite. The parameters are bound next.
    RlabCall = 'C',
    RlabLine = 'L',     ///< line. It is about to run.
    RlabLastLine = 'T', ///< The same, for a return statement or a closing brace.
    RlabResult = 'R',   ///< value
    RlabReturn = 'X',
    RlabUnwind = 'U', ///< The call is left by an exception or a jump.
    RlabYield = 'I',  ///< A generator hands over its result, and leaves the stack until it is called again.
    RlabOutput = 'O', ///< bytes printed in all
    RlabStroke = 'Z', ///< text: x and y of a turtle before and after a line, as four little-endian floats

    /// form, name (text), count. Then an array has its item's type, and a record or a tuple has a name (text)
    /// and a type for each field. A base class is a field without a name. Types are numbered as they come.
    RlabDefine = 'Y',
    RlabNew = 'N',  ///< shape, type of an item, number of items, the value that every cell starts with
    RlabSet = 'S',  ///< object, cell, value
    RlabFill = 'F', ///< object, first cell, value, number of cells
    /// object, value. The number of items of a collection, or for an item of a linked one, the next item.
    /// RlabUnknown says that the collection is followed no longer.
    RlabLink = 'K',
    RlabRead = 'A',  ///< object, cell
    RlabFree = 'D',  ///< object. The program has freed it.
    RlabEnd = 'E',   ///< object. Its life has ended by itself. Needed only if something points at it.
    RlabMove = 'V',  ///< object. Its items have moved, so pointers to them lead to freed memory.
    RlabMerge = 'M', ///< object, other object, cell. The first has turned out to be that part of the second.

    RlabBind = 'B',   ///< slot, object or 0 for the latest. A variable of the innermost call begins.
    RlabGone = 'G',   ///< slot. Its scope has ended.
    RlabGlobal = 'W', ///< name (text), object
    /// fault, whether it is a write, object or 0, first cell of the array, cells of an item, index (signed),
    /// length
    RlabFault = '!',
};

/// A value is one of these bytes, and then its fields. A signed number n is stored as 2n, or as -2n - 1.
enum RlabValueKind {
    RlabUnset,
    RlabUnknown, ///< It cannot be read, or is past a limit.
    RlabFreed,
    RlabNull,
    RlabFalse,
    RlabTrue,
    RlabInteger,    ///< signed number
    RlabUnsigned,   ///< number
    RlabFloat,      ///< number: its IEEE bits
    RlabDouble,     ///< number: its IEEE bits
    RlabCharacter,  ///< number: a byte of the program's encoding, or from 256 up, 256 plus a code point
    RlabEnumerator, ///< signed number, type
    RlabWords,      ///< text, to be shown as it is
    RlabDigits,     ///< text: an integer of any size
    RlabObject,     ///< object, as a whole
    RlabPointer,    ///< object, cell, type. It also reaches the rest of the array that it points into.
    RlabReference,  ///< object, cell, type
    /// Only in RlabNew, to give each cell its own value: kind, bytes for each cell, and a text of little-endian
    /// numbers. With the kind RlabTrue, any number but 0 is true.
    RlabPacked,
    RlabPackedLike, ///< object. The same as that object began with.
};

enum RlabSite {
    RlabLastSite = 250,
    RlabCachedSite = 254, ///< A cache has answered, and the function has not run.
    RlabResumedSite = 255 ///< A generator goes on where it has yielded.
};

enum RlabTypeId { RlabCellType, RlabCharacterType, RlabFirstDefinedType };
enum RlabForm { RlabArrayForm, RlabRecordForm, RlabTupleForm, RlabEnumForm };

enum RlabShape {
    RlabSingle,
    RlabBuffer, ///< An array, in which characters end at a NUL.
    RlabSequence,
    RlabString,
    RlabOptional, ///< No item, or one.
    // These three are linked, so that adding an item anywhere is a small change. Their one cell holds the first
    // item, which is an object of its own. A map's items are tuples of a key and a value.
    RlabList,
    RlabSetOfItems,
    RlabMap,
    RlabTuple,
};

/// A trace has at most one fault of the last kind, and one of the others.
enum RlabFaultKind {
    RlabOutsideArray,
    RlabFreedMemory,
    /// The memory that was allocated for a record is too small. The length is its bytes.
    RlabOutsideRecord,
    /// The cell is read before it has a value.
    RlabUnsetCell,
};

enum RlabLimit {
    RlabUncaughtException = 1,
    RlabMaxDepth = 250000,
    RlabMaxSteps = 8000000,
    RlabMaxTraceBytes = 64 << 20,
    RlabMaxOutputBytes = 32 << 20,
};

/// Data past these limits is recorded as RlabUnknown.
enum RlabDataLimit {
    RlabMaxObjectBytes = 64 << 20,
    RlabMaxLinkedItems = 5000,
};

/// The start of the trace's file. The program maps it into memory, so it outlives any crash.
struct RlabHeader {
    /// Of the records. If it is 0, they end at the first tag that is 0.
    unsigned length;
    /// The limit that the program was stopped at, or RlabUncaughtException, or 0.
    unsigned limit;
    /// The signal that it died of, or 0.
    unsigned signal;
};

struct RlabStackCall {
    unsigned function;
    /// What arrays that are sized at run time have added to its frame.
    unsigned grownBytes;
};

/// The stack when it was largest. It lies RlabMaxTraceBytes into the trace's file.
struct RlabStackPeak {
    unsigned bytes;
    unsigned depth;
    struct RlabStackCall calls[RlabMaxDepth]; // NOLINT(modernize-avoid-c-arrays)
};
