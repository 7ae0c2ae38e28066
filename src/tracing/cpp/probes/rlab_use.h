// What the instrumenter tells the runtime about the program's code. It is C, and includes nothing.
#pragma once

/// What an expression does with the memory that it names.
enum RlabUse {
    RlabReads = 1 << 0,
    RlabAssigns = 1 << 1,
    /// A container may gain or lose items. The others stay as they are.
    RlabResizes = 1 << 2,
    /// Library code may change it, with all that its containers hold.
    RlabChanges = 1 << 3,
    /// Library code may change any part of the object that it lies in.
    RlabChangesAround = 1 << 4,
    /// The same for the object that it points into, if it is a pointer or an iterator.
    RlabChangesTarget = 1 << 5,
    /// Library code reads it as a C string.
    RlabPrints = 1 << 6,
    /// It is a plain pointer, and the two bits above are about its target.
    RlabViaPointer = 1 << 7,
    /// Only its address is taken, which may be just past an array.
    RlabAddressOnly = 1 << 8,
    /// A part of it is written, which has an access of its own.
    RlabLeadsToWrite = 1 << 9,
    /// It is an item of the array that was last reported.
    RlabIndexed = 1 << 10,

    RlabMayWrite = RlabAssigns | RlabResizes | RlabChanges | RlabChangesAround | RlabChangesTarget,
};

enum RlabFunctionFlag {
    /// It has writes that report no access, so all data must be compared at each of its steps.
    RlabWritesUnseen = 1 << 0,
    /// What it allocates is an array, even with one item.
    RlabAllocatesArrays = 1 << 1,
    /// Its calls are announced by rlabSite().
    RlabHasSites = 1 << 2,
};

enum RlabVariableFlag {
    RlabIsParameter = 1 << 0,
    /// The address is that of its target.
    RlabIsReference = 1 << 1,
    /// Nothing ever points at it.
    RlabIsPrivate = 1 << 2,
    RlabMayBeUnset = 1 << 3,
};

/// The numbers and pointers among this many variables of a function are compared at each of its steps, so that
/// writes to them need not be reported.
enum { RlabComparedSlots = 32 };

enum RlabKind {
    RlabOpaqueKind,
    RlabBoolKind,
    RlabCharKind,
    RlabSignedKind,
    RlabUnsignedKind,
    RlabRealKind,
    RlabEnumKind,
    RlabPointerKind,
    /// A pointer that is believed only if it points into a known object.
    RlabIteratorKind,
    // From here on, a value is more than one plain cell.
    RlabArrayKind,
    RlabRecordKind,
    RlabTupleKind,
    // From here on, a value is a container: one cell that holds an object.
    RlabVectorKind,
    RlabStringKind,
    /// These two show items that something else owns.
    RlabSpanKind,
    RlabStringViewKind,
    RlabBitVectorKind,
    RlabOptionalKind,
    RlabListKind,
    RlabSetKind,
    RlabMapKind,
};
