#pragma once

#include "tracing/cpp/instrumenter/access_finder.h"
#include "tracing/cpp/instrumenter/type_table.h"

namespace rlab {

/// The variables of one function, each in a slot, and which of them are in scope as its body is walked.
class Variables {
public:
    /// `finder` is null for a function whose expressions get no probes.
    Variables(const SourceFile& file, TypeTable& types, const AccessFinder* finder)
        : m_file(file), m_types(types), m_finder(finder)
    {
    }

    void addParameter(const Cursor& parameter);
    void addThis();
    /// Adds the variables that `declaration` declares. Returns whether any of them gets a value there.
    /// `marksUnset` says that takeDeclarations() will stand right after it, before any other code.
    bool addLocals(const Cursor& declaration, bool marksUnset = false);

    struct Scope {
        qsizetype variables = 0;
        /// How many of them the runtime has been told of.
        qsizetype declared = 0;
    };
    Scope scope() const { return {m_inScope.size(), m_declared}; }
    /// Ends the variables that have been added since `outer`.
    void leaveTo(Scope outer);
    /// The same, for another branch, which has not run the declarations taken since.
    void restore(Scope earlier);

    /// Returns code that tells the runtime of the variables that are new to it. Each expression ends in a
    /// comma.
    QByteArray takeDeclarations();

    const QByteArrayList& names() const { return m_names; }
    /// Whether the runtime compares the variable at each step by itself.
    bool isCompared(const Cursor& variable) const { return m_compared.contains(variable); }
    bool startsUnset(const Cursor& variable) const { return m_unset.contains(variable); }

private:
    struct Variable {
        QByteArray name;
        QByteArray code;
    };

    void add(const Cursor& variable, int flags);
    void addCode(const QByteArray& name, int flags, const QByteArray& place, const QByteArray& before = {});
    bool addLocal(const Cursor& variable, const Cursor& statement, bool marksUnset);
    bool hasInitializer(const Cursor& variable) const;

    const SourceFile& m_file;
    TypeTable& m_types;
    const AccessFinder* m_finder;
    QByteArrayList m_names;
    QList<Variable> m_inScope;
    qsizetype m_declared = 0;
    QSet<Cursor> m_compared;
    QSet<Cursor> m_unset;
};

/// Code that tells the runtime of a global or a static variable, which the code can refer to as `name`.
QByteArray globalCode(TypeTable& types, const Cursor& variable, const QByteArray& name);

} // namespace rlab
