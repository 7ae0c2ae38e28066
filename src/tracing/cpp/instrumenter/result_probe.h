#pragma once

#include "tracing/cpp/instrumenter/source_file.h"
#include "tracing/cpp/instrumenter/type_table.h"

#include <optional>

namespace rlab {

/// Rewrites one function's return statements to pass their value to the probes, with no copy, move or
/// conversion that the program would not have made itself.
class ResultProbe {
public:
    ResultProbe(const SourceFile& file, const Cursor& function, const Cursor& body, TypeTable& types);

    bool returnsValue() const { return m_form != Form::Void; }
    /// Put this at the start of the body, before a local can hide the type's name.
    QByteArray declaration() const;
    /// Returns nothing if the statement must stay as it is.
    std::optional<QList<SourceFile::Edit>> editsFor(const Cursor& statement) const;

private:
    enum class Form { Void, Untouchable, Scalar, Object, Deduced };
    void readLambda(const Cursor& function, const Cursor& body);
    void readFunction(const Cursor& function, const Cursor& body, TypeTable& types);

    const SourceFile& m_file;
    Form m_form = Form::Untouchable;
    QByteArray m_type;
    bool m_isC;
    int m_typeIndex = 0;
};

} // namespace rlab
