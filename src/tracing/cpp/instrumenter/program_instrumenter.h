#pragma once

#include "tracing/cpp/instrumenter/access_finder.h"
#include "tracing/cpp/instrumenter/translation_unit.h"
#include "tracing/cpp/instrumenter/type_table.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

#include <memory>

namespace rlab {

/// Finds the functions in a program's own files, and makes probed copies of those files.
class ProgramInstrumenter {
public:
    /// `leftOut` holds the `key`s of functions and classes whose probes did not compile. A function that is
    /// there once gets fewer probes, and twice, none. `untraced` names the functions that are known to get
    /// none. A file that would take the listing past `maxLines` is treated as a library file.
    ProgramInstrumenter(QStringList leftOut, const QSet<QByteArray>& untraced, int maxLines)
        : m_leftOut(std::move(leftOut)), m_maxLines(maxLines), m_own{{}, {}, untraced, {}}
    {
    }

    /// Reads a source file and the headers that it includes. `flags` say the language and its standard.
    void read(const QString& path, const QStringList& flags, const QString& precompiled, bool isC);
    /// The files with their probed text, the functions that have probes, and all the functions and classes that
    /// could have probes.
    QJsonObject result() const;
    /// The plain names of the functions that have got no probes.
    const QSet<QByteArray>& untraced() const { return m_untraced; }

private:
    struct File {
        QString path;
        SourceFile source;
    };

    void addFiles(const TranslationUnit& source);
    /// Null for a library's file, and for one that an earlier source has included too.
    File* fileOf(CXFile file) const;
    void noteFunction(const Cursor& cursor);
    void visit(const Cursor& cursor);
    void noteGlobal(const Cursor& variable);
    void probeGlobals(File& source);
    void probeFunction(File& file, const Cursor& function, const QString& name);
    void probeClass(File& file, const Cursor& type);
    /// Returns the description of a function or class, or nothing if it has been seen before.
    std::optional<QJsonObject> newPart(const File& file, const Cursor& cursor);

    QStringList m_leftOut;
    int m_maxLines;
    OwnFunctions m_own;
    TypeTable m_types;
    QSet<QByteArray> m_untraced;
    /// The code for the globals of the source that is being read.
    QByteArray m_globals;
    std::vector<std::unique_ptr<File>> m_files;
    /// The files first seen in the source that is being read.
    QHash<CXFile, File*> m_newFiles;
    QList<TranslationUnit::Error> m_errors;

    bool m_lacksOwnHeaders = false;
    QSet<QString> m_seenKeys;
    QJsonArray m_functions;
    QJsonArray m_parts;
};

} // namespace rlab
