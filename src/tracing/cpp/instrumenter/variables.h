#pragma once

#include "tracing/cpp/instrumenter/cursor.h"

namespace rlab {

/// The variables of one function, each in a slot, and which of them are in scope as its body is walked.
class Variables {
public:
    explicit Variables(bool isC) : m_isC(isC) {}

    void addParameter(const Cursor& parameter);
    /// Adds the variables that `declaration` declares. Returns whether any of them gets a value there.
    bool addLocals(const Cursor& declaration);

    qsizetype scope() const { return m_inScope.size(); }
    /// Restores an earlier scope().
    void leaveTo(qsizetype scope) { m_inScope.resize(scope); }

    const QByteArrayList& names() const { return m_names; }
    /// Returns an expression that records each variable in scope.
    QByteArray recordingCode() const;
    /// Returns a bit for each uninitialized variable that `code` names, and so may set.
    unsigned touchedBy(const QList<Cursor>& code) const;

private:
    struct Variable {
        Cursor declaration;
        int slot;
        QByteArray look;
        bool startsUnset;
    };

    void add(const Cursor& declaration, const QByteArray& layout, bool isHidden, bool startsUnset);

    bool m_isC;
    QByteArrayList m_names;
    QList<Variable> m_inScope;
};

} // namespace rlab
