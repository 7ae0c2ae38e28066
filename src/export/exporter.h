#pragma once

#include "export/export_task.h"
#include "playback/worker.h"

#include <QTimer>

namespace rlab {

/// Runs one export without blocking the interface thread. That thread draws one frame per event, while one
/// worker computes the next stops and another encodes. Only a few frames are in memory at a time.
class Exporter : public QObject {
    Q_OBJECT

public:
    enum class Outcome { Done, Cancelled, Failed };

    /// Throws InputError if the files cannot or may not be written.
    Exporter(Storyboard board, const StageFactory& makeStage);
    /// Cancels the export, and waits until it is cleaned up.
    ~Exporter() override;
    Q_DISABLE_COPY_MOVE(Exporter)

    void cancel();
    const Destination& destination() const { return m_destination; }

signals:
    void progressed(int done, int total);
    /// Emitted once, when the folder is in its final state.
    void finished(rlab::Exporter::Outcome outcome, const QString& message);

private:
    void proceed();
    void prepareDrawings();
    void drawNext();
    void encode(const ExportTask::Encoding& encoding, const std::function<void()>& afterwards);
    void end(Outcome outcome, const QString& message);
    void reportOutcome(Outcome outcome, const QString& message);

    Storyboard m_board;
    Destination m_destination;
    std::unique_ptr<ExportTask> m_task;

    QList<ExportTask::Drawing> m_drawings;
    int m_total;
    int m_prepared = 0;
    int m_drawn = 0;
    int m_encoded = 0;
    bool m_isFinishing = false;
    bool m_isEnding = false;
    std::atomic<bool> m_isCommitted = false;

    QTimer m_proceedTimer;
    std::stop_source m_stop;
    Worker m_solver;
    LatestJobQueue m_frameJobs{m_solver};
    Worker m_encoder;
};

} // namespace rlab
