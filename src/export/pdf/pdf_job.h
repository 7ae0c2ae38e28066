#pragma once

#include "export/pdf/pdf_book.h"
#include "playback/worker.h"

#include <QTimer>

namespace rlab {

/// Writes one or more PDFs without blocking the interface thread. Each part is computed on a worker and then
/// painted, one page per event. No file is in place before all are complete.
class PdfJob : public QObject {
    Q_OBJECT

public:
    struct Page {
        /// An index into the paths.
        int file = 0;
        /// Runs on the interface thread.
        std::function<void(QPainter&)> paint;
    };

    struct Plan {
        QStringList paths;
        QString title;
        QPageSize pageSize;
        int parts = 0;
        /// Runs on the worker, for each part in turn. It may throw InputError.
        std::function<QList<Page>(int part, const std::stop_token&)> pagesOf;
    };

    enum class Outcome { Done, InvalidInput, Failed };

    /// Starts at once. Destroying it before it has finished leaves every file as it was.
    explicit PdfJob(Plan plan);
    ~PdfJob() override;
    Q_DISABLE_COPY_MOVE(PdfJob)

signals:
    void finished(rlab::PdfJob::Outcome outcome, const QString& message);

private:
    void proceed();
    void fetchPart();
    void commit();
    bool hasFailed();

    Plan m_plan;
    std::vector<std::unique_ptr<PdfBook>> m_books;
    int m_nextPart = 0;
    QList<Page> m_pages;
    QTimer m_proceedTimer;
    Worker m_worker;
    LatestJobQueue m_jobs{m_worker};
};

} // namespace rlab
