#pragma once

#include "lessons/program/runner/program_runner.h"

namespace rlab {

class ProgramRun;

/// A place through which a program can be given its size n.
struct SizeSource {
    Q_DECLARE_TR_FUNCTIONS(SizeSource)

public:
    /// A List is a list of numbers in the source, which is replaced by n others.
    enum class Kind { Number, List, Call, Input, Argument };

    Kind kind = Kind::Number;
    /// "the 6 in line 13: print(fib(6))"
    QString description;
    /// The size that the program has now.
    int size = 0;
    /// The bytes to replace: of the file with that index, of the call, of the input or of the argument with
    /// that index.
    qsizetype index = 0;
    qsizetype begin = 0;
    qsizetype length = 0;

    /// The likeliest comes first.
    static QList<SizeSource> allIn(const ProgramRun& run);

    bool needsRebuilding() const { return kind != Kind::Input && kind != Kind::Argument; }
    ProgramTrace withSize(ProgramTrace program, int n) const;
};

} // namespace rlab
