#pragma once

#include <QSaveFile>

namespace rlab {

/// A file that is written whole or not at all. QSaveFile alone is not enough: on a full disk it
/// commits after a short write or a failed last flush, and forgets why a write failed.
class AtomicFile final : public QSaveFile {
public:
    /// Opens the file for writing.
    explicit AtomicFile(const QString& path);

    /// For contents that are all at hand. Returns the problem, or nothing.
    static QString save(const QString& path, const QByteArray& bytes);

    /// The first thing that went wrong, or nothing.
    const QString& problem() const { return m_problem; }
    /// Brings any problem to light, and does not yet put the file in place.
    void flushAll();
    /// Puts the file in place, unless there has been or now is a problem.
    bool finish();

protected:
    qint64 writeData(const char* data, qint64 length) override;

private:
    QString m_problem;
};

} // namespace rlab
