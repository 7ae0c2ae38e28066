#pragma once

#include "core/atomic_file.h"
#include "export/storyboard.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace rlab {

/// Thrown when writing an export fails. The message names the cause and how to fix it.
struct ExportFailure {
    QString message;
};

/// The files that an export makes. They are written in a hidden folder beside their final place and
/// moved there together at the end, so that a failure or a cancel leaves everything as it was.
class Destination {
    Q_DECLARE_TR_FUNCTIONS(Destination)

public:
    explicit Destination(const Storyboard& board);

    /// "a.pdf", or "a-0.png to a-7.png".
    QString description() const;
    /// The existing files that commit() would replace. Each keeps its permissions. A symbolic link stays, and
    /// its target is replaced.
    QStringList existingFiles() const;
    /// Returns a warning if an existing file has the next number of the series. That file is never changed.
    QString leftoverFileWarning() const;

    /// Throws InputError if the files cannot or may not be written.
    void open();
    QString stagedPath(int index) const;
    // These two throw ExportFailure.
    void writeStaged(int index, const QByteArray& bytes) const;
    void finish(AtomicFile& staged) const;
    [[noreturn]] void fail(const QString& cause) const;

    /// On failure, restores the old files and throws ExportFailure.
    void commit();
    /// Removes the hidden folder, as destruction does too.
    void discard() { m_staging.reset(); }

private:
    QString finalPath(int index) const;
    void commitSeries() const;

    QString m_path;
    bool m_isSeries;
    int m_count;
    bool m_replaces;
    std::unique_ptr<QTemporaryDir> m_staging;
};

} // namespace rlab
