#pragma once

#include "tracing/format/program_trace.h"

#include <QDir>

namespace rlab {

/// What a program has taken over from Turbo C or Visual Studio, and how to build it all the same.
class CompilerHabits {
public:
    explicit CompilerHabits(const ProgramTrace& program);

    /// Those that it uses, as they are written: "conio.h", "void main".
    const QStringList& names() const { return m_names; }

    /// Writes the headers that stand in for the missing ones, and returns the flags that make a compiler use
    /// them. Throws EnvironmentError.
    QStringList writeHeaders(const QDir& folder) const;
    /// Whether `text` has a main that returns nothing, which the flags rename to `renamedMain`.
    static bool hasVoidMain(const QString& text);
    /// A source that includes the one at `literalPath`, which has such a main, and adds a proper one.
    static QByteArray withProperMain(const QByteArray& literalPath, bool isC);

    static constexpr auto renamedMain = "rlabVoidMain";

private:
    QStringList m_names;
};

} // namespace rlab
