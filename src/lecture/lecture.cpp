#include "lecture/lecture.h"

#include "trace/refusal.h"

#include <QObject>

namespace rlab {

StopSpan StopSpan::of(const Stop& stop, const RunPtr& known, const std::stop_token& cancel)
{
    StopSpan span;
    try {
        span.run = known ? known : stop.lesson->makeRun(stop.options, cancel);
    } catch (const Refusal& refusal) {
        throw Refusal(labelledMessage(refusal, stop.lesson->optionSpecs()));
    }
    if (!span.run)
        return span;
    span.first = stop.first.stepIn(*span.run);
    span.last = stop.last.stepIn(*span.run);
    if (span.last < span.first)
        throw Refusal(QObject::tr("It would end at %1, before it begins at %2. Change one of the two.")
                          .arg(stop.last.text(), stop.first.text()));
    return span;
}

void forEachSpan(const Lecture& lecture, const std::stop_token& cancel,
                 const std::function<void(const Stop&, const StopSpan&)>& visit)
{
    StopSpan span;
    for (qsizetype index = 0; index < lecture.stops.size() && !cancel.stop_requested(); ++index) {
        const Stop& stop = lecture.stops[index];
        if (index == 0 || lecture.stops[index - 1].lesson != stop.lesson ||
            lecture.stops[index - 1].options != stop.options)
            span = {};
        try {
            span = StopSpan::of(stop, span.run, cancel);
        } catch (const Refusal& refusal) {
            throw Refusal(aboutStop(index, stop.title, refusal.message()));
        }
        if (span.run)
            visit(stop, span);
    }
}

QString aboutStop(qsizetype index, const QString& title, const QString& message)
{
    return title.isEmpty()
               ? QObject::tr("Stop %1: %2").arg(QString::number(index + 1), message)
               : QObject::tr("Stop %1, %2: %3").arg(QString::number(index + 1), quoted(title), message);
}

} // namespace rlab
