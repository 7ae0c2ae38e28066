#pragma once

#include <QSaveFile>

namespace rlab {

/// A file that is written whole or not at all. QSaveFile alone is not enough: on a full disk it
/// commits after a short write or a failed last flush, and forgets why a write failed.
class AtomicFile final : public QSaveFile {
public:
    /// Opens the file for writing.
    explicit AtomicFile(const QString& path);

    /// Writes `bytes` to `path` in one call. Returns the error message, or an empty string.
    static QString save(const QString& path, const QByteArray& bytes);

    /// The message of the first error, or an empty string.
    const QString& problem() const { return m_problem; }
    /// Flushes, so that problem() reports any write error. Does not yet replace the target file.
    void flushAll();
    /// Replaces the target file, unless an error has occurred. Returns whether it succeeded.
    bool finish();

protected:
    qint64 writeData(const char* data, qint64 length) override;

private:
    /// Where finish() moves the file, if QSaveFile could not replace the target.
    QString m_heldTarget;
    QString m_problem;
};

} // namespace rlab
