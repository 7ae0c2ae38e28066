#pragma once

#include "tracing/cpp/toolchain.h"
#include "tracing/format/program_trace.h"

#include <stop_token>

namespace rlab {

/// The library's headers that a C++ program's first source begins with. Reading them takes most of a build,
/// both for libclang and for the compiler, and an edit seldom changes them.
class LeadingHeaders {
public:
    LeadingHeaders(const ProgramTrace& program, const Toolchain& tools);

    /// Compiles them into the program's `cacheFolder`, in place of any others. May block. Throws InputError and
    /// Stopped.
    void precompile(const std::stop_token& stop) const;
    bool arePrecompiled() const;
    /// For -include. It has the probes too.
    QString fileForCompiler() const;
    /// For -include-pch.
    QString fileForParser() const;

private:
    const Toolchain& m_tools;
    /// The #include lines. Empty if there are none, or if the program needs stand-ins for some.
    QByteArray m_text;
    QString m_cacheFolder;
    /// Its name depends on the text and the compiler.
    QDir m_folder;
};

} // namespace rlab
