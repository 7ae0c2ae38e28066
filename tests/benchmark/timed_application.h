#pragma once

#include "benchmark/measure.h"

#include <QApplication>
#include <QGraphicsView>
#include <QThread>

namespace rlab {

/// Times each event that the interface thread handles.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    static TimedApplication& current() { return *static_cast<TimedApplication*>(instance()); }

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        const char* painted = event->type() == QEvent::Paint ? classOf(*receiver) : nullptr;
        const bool isOutermost = !std::exchange(m_handling, true);
        bool result = false;
        const double taken = millisecondsOf([&] { result = QApplication::notify(receiver, event); });
        if (painted)
            paintMilliseconds[painted] += taken;
        if (isOutermost) {
            m_handling = false;
            longestEvent = std::max(longestEvent, taken);
            busyMilliseconds += taken;
        }
        return result;
    }

    double longestEvent = 0;
    double busyMilliseconds = 0;
    /// By the class of the widget.
    QHash<const char*, double> paintMilliseconds;

private:
    /// A viewport counts as its view.
    static const char* classOf(const QObject& widget)
    {
        const bool isViewport = widget.objectName() == QLatin1StringView("qt_scrollarea_viewport") ||
                                qobject_cast<QGraphicsView*>(widget.parent());
        return (isViewport ? widget.parent() : &widget)->metaObject()->className();
    }

    bool m_handling = false;
};

} // namespace rlab
