#pragma once

#include "core/input_error.h"

#include <QObject>
#include <QThread>

#include <functional>
#include <stop_token>

namespace rlab {

/// The thread on which solvers run. Jobs reach it through a LatestJobQueue and run one at a time.
class Worker : public QObject {
    Q_OBJECT

public:
    /// The part of a job that runs back on the GUI thread.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const std::stop_token&)>;

    Worker();
    /// Stops the running job, drops the rest and waits.
    ~Worker() override;
    Q_DISABLE_COPY_MOVE(Worker)

    /// Returns the ticket that finished() will carry. Once `stop` is requested, the job may throw Stopped.
    quint64 post(Job job, std::stop_source stop);
    /// Blocks until the jobs posted so far have ended.
    void waitForJobs();

signals:
    /// Emitted on the worker thread.
    void finished(quint64 ticket, const rlab::Worker::Delivery& delivery);

private:
    QThread m_thread;
    QObject m_inbox;
    std::stop_source m_closing;
    quint64 m_lastTicket = 0;
};

/// Sends jobs to a Worker. At most one runs and one waits, and a new job replaces the waiting one, so results
/// never pile up when the user is faster than the worker.
class LatestJobQueue : public QObject {
    Q_OBJECT

public:
    explicit LatestJobQueue(Worker& worker);
    ~LatestJobQueue() override;
    Q_DISABLE_COPY_MOVE(LatestJobQueue)

    /// Runs `job(stop)` on the worker, then `onResult(result)` on this object's thread.
    template <class Job, class OnResult>
    void submit(const Job& job, const OnResult& onResult)
    {
        enqueue([job, onResult](const std::stop_token& stop) -> Worker::Delivery {
            return [onResult, result = job(stop)] { onResult(result); };
        });
    }

    /// The same, but an InputError that the job throws goes to `onError`.
    template <class Job, class OnResult, class OnError>
    void submit(const Job& job, const OnResult& onResult, const OnError& onError)
    {
        enqueue([job, onResult, onError](const std::stop_token& stop) -> Worker::Delivery {
            try {
                return [onResult, result = job(stop)] { onResult(result); };
            } catch (const InputError& error) {
                return [onError, error] { onError(error); };
            }
        });
    }

    /// Asks the running job to stop. No result of the jobs submitted so far is delivered.
    void cancel();
    bool isBusy() const { return m_ticket != 0; }

private:
    void enqueue(Worker::Job job);
    void deliver(quint64 ticket, const Worker::Delivery& delivery);

    Worker& m_worker;
    Worker::Job m_waiting;
    std::stop_source m_stop;
    quint64 m_ticket = 0;
};

} // namespace rlab
