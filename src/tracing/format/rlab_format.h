// What a probed program and the application agree on. It is C, and includes nothing.
#pragma once

/// A trace is a series of records, each a tag and then its fields. Numbers are little-endian, and
/// a text is a byte of length and then UTF-8. Lectures hold traces, so a tag never changes its meaning.
enum RlabTag {
    RlabCall = 'C',     ///< function: 2 bytes. A value for each parameter follows.
    RlabLine = 'L',     ///< line: 2 bytes. It is about to run.
    RlabLastLine = 'T', ///< The same, for a return statement or a closing brace.
    RlabValue = 'V',    ///< slot: 1 byte; text. The variable has changed.
    RlabGone = 'G',     ///< slot: 1 byte. The variable's scope has ended.
    RlabResult = 'R',   ///< text
    RlabReturn = 'X',
    RlabUnwind = 'U', ///< The call is left by an exception or a jump.
    RlabOutput = 'O', ///< bytes printed in all: 4 bytes
};

enum RlabLimit {
    RlabMaxSlots = 32,
    RlabMaxDepth = 250000,
    RlabMaxSteps = 8000000,
    RlabMaxTraceBytes = 64 << 20,
    RlabMaxOutputBytes = 32 << 20,
};

/// Ends the text of a number that is rounded.
enum RlabMark { RlabRounded = 1 };

/// The start of the trace's file. The program maps it into memory, so it outlives any crash.
struct RlabHeader {
    unsigned length;
    /// The limit that the program was stopped at, or 0.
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
