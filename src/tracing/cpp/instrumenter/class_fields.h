#pragma once

#include "tracing/cpp/instrumenter/source_file.h"
#include "tracing/cpp/instrumenter/type_table.h"

namespace rlab {

/// The members that tell the runtime of a class's bases and fields, which may be private.
QByteArray fieldListCode(const SourceFile& file, const Cursor& type);

/// Code for the start of a member function. It reports the class's static variables that the function names,
/// and in a constructor it marks the fields that have no value yet. Each expression ends in a comma.
QByteArray memberEntryCode(const SourceFile& file, TypeTable& types, const Cursor& function,
                           const Cursor& body);

} // namespace rlab
