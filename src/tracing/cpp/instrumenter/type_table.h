#pragma once

#include "tracing/cpp/instrumenter/cursor.h"

#include <QHash>
#include <QJsonObject>

namespace rlab {

bool isArray(CXType type);
bool isReference(CXType type);
/// A number, a character, an enum or a pointer, whatever a template is given.
bool isScalar(CXType type);
/// Whether it is, or points at, an array whose size is known only at run time.
bool hasVariableSize(CXType type);

/// The types of a program, as the runtime wants them. C++ describes its own with templates, so the table has
/// only those of C, and the names in the enums of both languages.
class TypeTable {
public:
    void setLanguage(bool isC) { m_isC = isC; }
    bool isC() const { return m_isC; }

    /// The index in the table, or 0 in C++.
    int indexOf(CXType type);
    /// An expression for the RlabType of a variable, which the code can refer to as `name`.
    QByteArray codeFor(const Cursor& variable, const QByteArray& name);
    void addEnum(const Cursor& declaration);

    /// The table as C source.
    QByteArray definition() const;
    /// For each enum's name, its enumerators by their values.
    const QJsonObject& enums() const { return m_enums; }

private:
    QByteArray codeForType(CXType type, const QByteArray& expression);
    int addEntry(const QByteArray& entry);
    int pointerTo(CXType target);
    int indexOfStruct(CXType type);

    bool m_isC = false;
    QByteArrayList m_entries{"{0}"};
    QHash<QByteArray, int> m_indices;
    QByteArray m_fieldLists;
    QJsonObject m_enums;
};

} // namespace rlab
