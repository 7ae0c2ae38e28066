#include "playback/worker.h"

#include "core/logging.h"
#include "core/stopped.h"

using namespace Qt::StringLiterals;

namespace rlab {

Worker::Worker()
{
    m_thread.setObjectName(u"solver"_s);
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
}

Worker::~Worker()
{
    m_closing.request_stop();
    m_thread.quit();
    m_thread.wait();
}

quint64 Worker::post(Job job, std::stop_source stop)
{
    const quint64 ticket = ++m_lastTicket;
    QMetaObject::invokeMethod(
        &m_inbox,
        [this, ticket, job = std::move(job), stop = std::move(stop)]() mutable {
            const std::stop_callback onClosing(m_closing.get_token(), [&stop] { stop.request_stop(); });
            try {
                if (!stop.stop_requested())
                    emit finished(ticket, job(stop.get_token()));
            } catch (const Stopped&) {
                qCDebug(lcPlayback) << "a job was stopped";
            }
        },
        Qt::QueuedConnection);
    return ticket;
}

void Worker::waitForJobs()
{
    QMetaObject::invokeMethod(&m_inbox, [] {}, Qt::BlockingQueuedConnection);
}

LatestJobQueue::LatestJobQueue(Worker& worker) : m_worker(worker)
{
    connect(&worker, &Worker::finished, this, &LatestJobQueue::deliver, Qt::QueuedConnection);
}

LatestJobQueue::~LatestJobQueue()
{
    cancel();
}

void LatestJobQueue::cancel()
{
    m_stop.request_stop();
    m_ticket = 0;
    m_waiting = nullptr;
}

void LatestJobQueue::enqueue(Worker::Job job)
{
    if (isBusy()) {
        m_waiting = std::move(job);
        return;
    }
    m_stop = {};
    m_ticket = m_worker.post(std::move(job), m_stop);
}

void LatestJobQueue::deliver(quint64 ticket, const Worker::Delivery& delivery)
{
    if (ticket != m_ticket)
        return;
    m_ticket = 0;
    if (m_waiting)
        enqueue(std::exchange(m_waiting, nullptr));
    delivery();
}

} // namespace rlab
