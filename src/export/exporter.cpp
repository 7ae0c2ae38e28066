#include "export/exporter.h"

#include <QSemaphore>

namespace rlab {

Exporter::Exporter(Storyboard board, std::unique_ptr<Stage> stage)
    : m_board(std::move(board)),
      m_destination(m_board),
      m_painter(std::move(stage), m_board.request.style, *m_board.run)
{
    connect(
        &m_encoder, &Worker::finished, this, [](quint64, const Worker::Delivery& delivery) { delivery(); },
        Qt::QueuedConnection);
    m_proceedTimer.setSingleShot(true);
    connect(&m_proceedTimer, &QTimer::timeout, this, &Exporter::proceed);
    try {
        m_destination.open();
        m_writer = FrameWriter::forFormat(m_board, m_destination);
        m_proceedTimer.start();
    } catch (const ExportFailure& failure) {
        end(Outcome::Failed, failure.message);
    }
}

Exporter::~Exporter()
{
    m_stop.request_stop();
    QSemaphore closed;
    m_encoder.post(
        [this, &closed](const std::stop_token&) {
            if (m_writer)
                m_writer->close();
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
        if (m_shotsDrawn < m_board.shots.size()) {
            fetchFrameData();
            drawNextShot();
            return;
        }
        m_isFinishing = true;
        encode(m_writer->finish(), [] {});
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

void Exporter::fetchFrameData()
{
    constexpr int batch = 8;
    if (m_frameJobs.isBusy() || m_frameDataList.size() > batch || m_nextShotToFetch == m_board.shots.size())
        return;
    // A film that skips steps has stops with no shot.
    QList<int> stops;
    for (; m_nextShotToFetch < m_board.shots.size(); ++m_nextShotToFetch) {
        const int stop = m_board.shots[m_nextShotToFetch].stop;
        if (stops.contains(stop))
            continue;
        if (stops.size() == batch)
            break;
        stops << stop;
    }
    m_frameJobs.submit(
        [this, stops](const std::stop_token&) {
            QList<FrameData> frameDataList;
            for (const int stop : stops)
                frameDataList << FrameData::of(m_board, stop);
            return frameDataList;
        },
        [this](const QList<FrameData>& frameDataList) {
            m_frameDataList << frameDataList;
            m_proceedTimer.start();
        });
}

void Exporter::drawNextShot()
{
    constexpr qint64 pixelsInFlight = 16'000'000;
    const QSize size = m_board.request.style.size;
    const qint64 maxInFlight =
        std::clamp<qint64>(pixelsInFlight / (qint64{size.width()} * size.height()), 1, 4);
    if (m_frameDataList.isEmpty() || m_shotsDrawn - m_shotsEncoded >= maxInFlight)
        return;

    const Storyboard::Shot shot = m_board.shots[m_shotsDrawn];
    encode(m_writer->add(
               m_shotsDrawn,
               [&](QPainter& painter) { m_painter.paint(painter, m_frameDataList.first(), shot.fraction); }),
           [this] {
               emit progressed(++m_shotsEncoded, static_cast<int>(m_board.shots.size()));
               m_proceedTimer.start();
           });
    if (m_board.shots.value(++m_shotsDrawn, {-1}).stop != shot.stop)
        m_frameDataList.removeFirst();
    m_proceedTimer.start();
}

void Exporter::encode(const FrameWriter::Encoding& encoding, const std::function<void()>& afterwards)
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
            if (m_writer)
                m_writer->close();
            // Thousands of staged files take a while to remove, so that is done here too.
            if (m_board.request.isSeries())
                m_destination.discard();
            return [this, outcome, message] { reportOutcome(outcome, message); };
        },
        {});
}

void Exporter::reportOutcome(Outcome outcome, const QString& message)
{
    m_writer.reset();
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
