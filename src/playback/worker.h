#pragma once

#include "trace/refusal.h"

#include <QObject>
#include <QThread>

#include <functional>
#include <stop_token>

namespace rlab {

/// The thread on which solvers run. Jobs reach it through a Channel and run one at a time.
class Worker : public QObject {
    Q_OBJECT

public:
    /// The part of a job that runs back on the interface thread.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const std::stop_token&)>;

    Worker();
    /// Stops the running job, drops the rest and waits.
    ~Worker() override;
    Q_DISABLE_COPY_MOVE(Worker)

    /// Returns the ticket that finished() will carry.
    quint64 post(Job job, std::stop_source stop);

signals:
    /// Emitted on the worker thread.
    void finished(quint64 ticket, const rlab::Worker::Delivery& delivery);

private:
    QThread m_thread;
    QObject m_inbox;
    std::stop_source m_closing;
    quint64 m_lastTicket = 0;
};

/// One line of questions to the worker. At most one is under way and one waits, and a newer
/// question takes the waiting one's place, so answers never pile up behind a fast hand.
class Channel : public QObject {
    Q_OBJECT

public:
    explicit Channel(Worker& worker);
    ~Channel() override;
    Q_DISABLE_COPY_MOVE(Channel)

    /// Runs `question(stop)` on the worker, then `answer(result)` on this object's thread.
    template <class Question, class Answer>
    void ask(const Question& question, const Answer& answer)
    {
        submit([question, answer](const std::stop_token& stop) -> Worker::Delivery {
            return [answer, result = question(stop)] { answer(result); };
        });
    }

    /// As ask(), but a Refusal that the question throws goes to `refused`.
    template <class Question, class Answer, class Refused>
    void attempt(const Question& question, const Answer& answer, const Refused& refused)
    {
        submit([question, answer, refused](const std::stop_token& stop) -> Worker::Delivery {
            try {
                return [answer, result = question(stop)] { answer(result); };
            } catch (const Refusal& refusal) {
                return [refused, refusal] { refused(refusal); };
            }
        });
    }

    /// No question asked so far will be answered.
    void cancel();
    bool isBusy() const { return m_ticket != 0; }

private:
    void submit(Worker::Job job);
    void deliver(quint64 ticket, const Worker::Delivery& delivery);

    Worker& m_worker;
    Worker::Job m_waiting;
    std::stop_source m_stop;
    quint64 m_ticket = 0;
};

} // namespace rlab
