#pragma once

#include "tracing/cpp/instrumenter/access_finder.h"
#include "tracing/cpp/instrumenter/variables.h"

namespace rlab {

/// Puts probes around the accesses and the calls that an AccessFinder has found.
class AccessProbes {
public:
    /// `variables` must have seen the whole function.
    AccessProbes(const SourceFile& file, const AccessFinder& finder, const Variables& variables, bool isC);

    QList<SourceFile::Edit> edits() const;
    /// Whether the function has a write that no probe could be put around.
    bool missesWrites() const { return m_missesWrites; }

private:
    /// At one span, they nest in this order, outermost first.
    enum class Probe { Array, Access, VariableArray, Site, ObjectSite };
    struct Wrap {
        int number = 0;
        long long bytes = -1;
        bool decays = false;
    };

    bool needsProbe(const AccessFinder::Access& access);
    bool isWrittenOut(const AccessFinder::Access& access, SourceFile::Span span) const;
    bool wrap(const AccessFinder::Access& access);
    void wrapCallSites(const QList<AccessFinder::CallSite>& sites);
    Wrap& wrapAt(SourceFile::Span span, Probe probe) { return m_wraps[{span.begin, -span.end, probe}]; }

    const SourceFile& m_file;
    const Variables& m_variables;
    bool m_isC;
    /// By begin and negated end, so that an outer one comes first.
    std::map<std::tuple<int, int, Probe>, Wrap> m_wraps;
    /// For each variable that starts unset, whether the code first mentions it to read it.
    QHash<Cursor, bool> m_isReadFirst;
    bool m_missesWrites = false;
};

} // namespace rlab
