#pragma once

#include "tracing/cpp/instrumenter/source_file.h"

#include <QHash>
#include <QSet>

namespace rlab {

/// What the instrumenter knows of the functions that a source defines.
struct OwnFunctions {
    /// For each name, the numbers of parameters.
    QMultiHash<QByteArray, int> parameters;
    /// The names that some function without a result has.
    QSet<QByteArray> procedures;
    /// Those that run without probes.
    QSet<QByteArray> untraced;
    /// The lambdas that are instrumented as functions of their own.
    QSet<Cursor> namedLambdas;
};

/// Finds the expressions in a function that name memory, and what is done with each. libclang does not say
/// that, so it is passed down from the statement: an assignment writes its left side, and so on.
class AccessFinder {
public:
    struct Access {
        Cursor expression;
        /// Bits of RlabUse.
        int use;
        /// For a plain name, its declaration.
        Cursor variable{};
        /// For an item, the array or container.
        Cursor array{};
        /// Whether it is in a lambda, which may run while another call is the innermost.
        bool isInLambda = false;
    };
    /// A call of one of the program's functions that returns a value.
    struct CallSite {
        Cursor expression;
        QByteArray name;
        /// Where its statement begins.
        int statement;
    };

    AccessFinder(const SourceFile& file, const OwnFunctions& functions, const Cursor& function,
                 const Cursor& body);

    const QList<Access>& accesses() const { return m_accesses; }
    const QList<CallSite>& callSites() const { return m_callSites; }
    /// Whether a pointer or a reference may come to lead to the variable.
    bool escapes(const Cursor& variable) const { return m_escaping.contains(variable); }
    /// Bits of RlabFunctionFlag.
    int flags() const { return m_flags; }

private:
    void visit(const Cursor& node, int use);
    void visitAll(const QList<Cursor>& nodes, int use);
    void visitVariable(const Cursor& variable);
    void visitName(const Cursor& name, int use);
    void visitConversion(const Cursor& conversion, const Cursor& operand, int use);
    void visitUnary(const Cursor& operation, const Cursor& operand, int use);
    void visitBinary(const Cursor& operation, const QList<Cursor>& operands, int use);
    void visitItem(const Cursor& item, const Cursor& array, const Cursor& index, int use);
    void visitMember(const Cursor& member, int use);
    void visitCall(const Cursor& call, int use);
    void visitOperator(const Cursor& call, const QByteArray& symbol, const QList<Cursor>& operands, int use);
    void visitLibraryCall(const Cursor& call, const Cursor& callee, const QByteArray& name,
                          const QList<Cursor>& arguments, int use);
    bool isOwnCall(const Cursor& call, const Cursor& callee, const QByteArray& name) const;
    bool usesArrow(const Cursor& member, const Cursor& object) const;
    void noteAllocation(const QByteArray& function, const QList<Cursor>& arguments);
    void add(const Cursor& expression, int use, const Cursor& variable = {}, const Cursor& array = {});

    const SourceFile& m_file;
    const OwnFunctions& m_functions;
    int m_statement = 0;
    bool m_isInLambda = false;
    int m_flags = 0;
    QList<Access> m_accesses;
    QList<CallSite> m_callSites;
    QSet<Cursor> m_escaping;
};

/// libclang gives a parameter `int a[5]`, and what is made from it, the type of an array.
bool isRealArray(const Cursor& expression);

} // namespace rlab
