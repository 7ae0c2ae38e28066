#include "export/exporter.h"

#include "export/picture_task.h"
#include "export/web/web_page_task.h"

#include <QSemaphore>

namespace rlab {

Exporter::Exporter(Storyboard board, const StageFactory& makeStage)
    : m_board(std::move(board)), m_destination(m_board), m_total(m_board.drawings())
{
    connect(
        &m_encoder, &Worker::finished, this, [](quint64, const Worker::Delivery& delivery) { delivery(); },
        Qt::QueuedConnection);
    m_proceedTimer.setSingleShot(true);
    connect(&m_proceedTimer, &QTimer::timeout, this, &Exporter::proceed);
    try {
        m_destination.open();
        if (m_board.request.format == Format::Html)
            m_task = std::make_unique<WebPageTask>(m_board, m_destination, makeStage);
        else
            m_task = std::make_unique<PictureTask>(m_board, m_destination, makeStage);
        m_proceedTimer.start();
    } catch (const ExportFailure& failure) {
        end(Outcome::Failed, failure.message);
    }
}

Exporter::~Exporter()
{
    m_stop.request_stop();
    m_frameJobs.cancel();
    QSemaphore closed;
    m_encoder.post(
        [this, &closed](const std::stop_token&) {
            if (m_task)
                m_task->stopEncoding();
            closed.release();
            return Worker::Delivery([] {});
        },
        {});
    closed.acquire();
}

void Exporter::cancel()
{
    end(Outcome::Cancelled, tr("The export was cancelled, and nothing was changed."));
}

void Exporter::proceed()
{
    if (m_isEnding || m_isFinishing)
        return;
    try {
        if (m_drawn < m_total) {
            prepareDrawings();
            drawNext();
            return;
        }
        m_isFinishing = true;
        encode(m_task->finish(), [] {});
        encode(
            [this](const std::stop_token&) {
                m_destination.commit();
                m_isCommitted = true;
            },
            [this] { end(Outcome::Done, {}); });
    } catch (const ExportFailure& failure) {
        end(Outcome::Failed, failure.message);
    }
}

void Exporter::prepareDrawings()
{
    // A whole batch of a web page, so that the next is prepared while that is drawn.
    constexpr int enoughWaiting = 16;
    if (m_frameJobs.isBusy() || m_drawings.size() > enoughWaiting || m_prepared == m_total)
        return;
    m_frameJobs.submit([this](const std::stop_token& stop) { return m_task->prepareNext(stop); },
                       [this](const QList<ExportTask::Drawing>& drawings) {
                           m_drawings << drawings;
                           m_prepared += static_cast<int>(drawings.size());
                           m_proceedTimer.start();
                       },
                       [this](const InputError& error) { end(Outcome::Failed, error.message()); });
}

void Exporter::drawNext()
{
    constexpr qint64 pixelsInFlight = 16'000'000;
    const QSize size = m_board.request.style.size;
    const qint64 maxInFlight =
        std::clamp<qint64>(pixelsInFlight / (qint64{size.width()} * size.height()), 1, 4);
    if (m_drawings.isEmpty() || m_drawn - m_encoded >= maxInFlight)
        return;

    ++m_drawn;
    encode(m_drawings.takeFirst()(), [this] {
        emit progressed(++m_encoded, m_total);
        m_proceedTimer.start();
    });
    m_proceedTimer.start();
}

void Exporter::encode(const ExportTask::Encoding& encoding, const std::function<void()>& afterwards)
{
    m_encoder.post(
        [this, encoding, afterwards](const std::stop_token& stop) -> Worker::Delivery {
            try {
                encoding(stop);
                return afterwards;
            } catch (const ExportFailure& failure) {
                m_stop.request_stop(); // At once, so that no job behind this one runs.
                return [this, failure] { end(Outcome::Failed, failure.message); };
            }
        },
        m_stop);
}

void Exporter::end(Outcome outcome, const QString& message)
{
    if (std::exchange(m_isEnding, true))
        return;
    m_stop.request_stop();
    m_frameJobs.cancel();
    m_encoder.post(
        [this, outcome, message](const std::stop_token&) -> Worker::Delivery {
            if (m_task)
                m_task->stopEncoding();
            // Thousands of staged files take a while to remove, so that is done here too.
            if (m_board.request.isSeries() || m_board.request.format == Format::Pptx)
                m_destination.discard();
            return [this, outcome, message] { reportOutcome(outcome, message); };
        },
        {});
}

void Exporter::reportOutcome(Outcome outcome, const QString& message)
{
    // The task itself stays, because the worker may still be inside it.
    if (m_task)
        m_task->closeFiles();
    m_destination.discard();
    // A cancel may have come just too late.
    if (m_isCommitted)
        emit finished(Outcome::Done, (tr("Wrote %1: %2.").arg(m_destination.description(), m_board.summary()) +
                                      u' ' + m_destination.leftoverFileWarning())
                                         .trimmed());
    else
        emit finished(outcome, message);
}

} // namespace rlab
