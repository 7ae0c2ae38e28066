#pragma once

#include "export/exporter.h"
#include "marking/marker.h"

namespace rlab {

/// Writes the marks as a CSV file, or as an HTML table with a folder that has a page for each failed
/// submission. It never blocks the interface thread.
class ReportWriter : public QObject {
    Q_OBJECT

public:
    ReportWriter(MarkedClass marked, QString path);

    /// Throws an InputError if `path` is of no use, or if it exists and may not be replaced.
    static void requireWritable(const QString& path, bool replaces);
    static bool needsDrawing(const QString& path);

signals:
    /// May be emitted on any thread.
    void progressed(int done, int total);
    /// `problem` is empty if all was written.
    void finished(const QString& problem);

private:
    QString pagesFolder() const;
    void recordFaults();
    void writeNextPage();
    void writePage(const std::optional<Storyboard>& board, const QString& path);
    void finish(const QByteArray& report);

    MarkedClass m_marked;
    QString m_path;
    /// The indices of the submissions that get a page, and the encoded trace of each, if there is one.
    QList<int> m_failed;
    std::vector<QByteArray> m_traces;
    int m_written = 0;
    QStringList m_pages;
    std::unique_ptr<Exporter> m_exporter;
    Worker m_worker;
    LatestJobQueue m_jobs{m_worker};
};

} // namespace rlab
