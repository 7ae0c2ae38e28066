#pragma once

#include "tracing/format/program_trace.h"

namespace rlab {

/// The part of an example's source that the user can vary in a box.
struct ExampleArgument {
    Q_DECLARE_TR_FUNCTIONS(ExampleArgument)

public:
    enum class Kind { Size, Numbers, List, Letters };
    struct Range {
        int least = 0;
        int most = 0;
    };

    /// A Size is one number. The length of a List or of Letters is the example's size too.
    Kind kind = Kind::Size;
    QString label;
    /// A regular expression whose first group is the argument, in each of the languages.
    QString place;
    Range values;
    Range count{1, 1};
    /// Those that play without a compiler. The first is the one in the source.
    QStringList recorded;

    /// Returns what the user typed in the form that the source takes. Throws InputError.
    QString parse(const QString& typed) const;
    std::optional<int> sizeOf(const QString& argument) const;
    /// `argument` must come from parse().
    QList<SourceText> putInto(QList<SourceText> files, const QString& argument) const;
};

} // namespace rlab
