#pragma once

#include "benchmark/measure.h"

#include <QApplication>
#include <QThread>

namespace rlab {

/// Times each event that the interface thread handles.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    static TimedApplication& current() { return *static_cast<TimedApplication*>(instance()); }

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread() || m_handling)
            return QApplication::notify(receiver, event);
        m_handling = true;
        bool result = false;
        const double taken = millisecondsOf([&] { result = QApplication::notify(receiver, event); });
        m_handling = false;
        longestEvent = std::max(longestEvent, taken);
        busyMilliseconds += taken;
        return result;
    }

    double longestEvent = 0;
    double busyMilliseconds = 0;

private:
    bool m_handling = false;
};

} // namespace rlab
