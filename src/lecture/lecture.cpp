#include "lecture/lecture.h"

#include "core/input_error.h"

#include "lessons/capabilities.h"
#include <ranges>

namespace rlab {

void Lecture::shareEqualOptions()
{
    QStringList known;
    for (Stop& stop : stops) {
        for (QString& value : stop.options) {
            if (const qsizetype index = known.indexOf(value); index >= 0)
                value = known[index];
            else
                known << value;
        }
    }
}

StopSpan StopSpan::of(const Stop& stop, RunCache& runs, const std::stop_token& cancel)
{
    StopSpan span;
    try {
        span.run = runs.runOf(*stop.lesson, stop.options, cancel);
    } catch (const InputError& error) {
        throw InputError(labelledMessage(error, stop.lesson->optionSpecsWith(stop.options)));
    }
    if (!span.run)
        return span;
    span.first = stop.first.stepIn(*span.run);
    span.last = stop.last.stepIn(*span.run);
    if (span.last < span.first)
        throw InputError(Lecture::tr("It would end at %1, before it begins at %2. Change one of the two.")
                             .arg(stop.last.text(), stop.first.text()));
    if (stop.question) {
        const Question question = stop.question->askedAt(*stop.lesson, *span.run, span.first);
        span = {span.run, question.step, std::max(span.last, question.answerStep), question};
    }
    return span;
}

void forEachSpan(const Lecture& lecture, RunCache& runs, const std::stop_token& cancel,
                 const std::function<void(int index, const StopSpan&)>& visit)
{
    // The stops of one run are visited together, in case the cache cannot hold all the runs.
    QList<std::pair<qsizetype, int>> order;
    for (const Stop& stop : lecture.stops) {
        const auto first = std::ranges::find_if(lecture.stops, [&stop](const Stop& other) {
            return other.lesson == stop.lesson && other.options == stop.options;
        });
        order.append({first - lecture.stops.begin(), static_cast<int>(order.size())});
    }
    std::ranges::sort(order);

    for (const int index : order | std::views::values) {
        const Stop& stop = lecture.stops[index];
        StopSpan span;
        try {
            span = StopSpan::of(stop, runs, cancel);
        } catch (const InputError& error) {
            throw InputError(aboutStop(index, stop.title, error.message()));
        }
        if (cancel.stop_requested())
            return;
        visit(index, span);
    }
}

Lecture studentsCopyOf(const Lecture& lecture, RunCache& runs, const std::stop_token& cancel)
{
    Lecture copy = lecture;
    forEachSpan(lecture, runs, cancel, [&copy](int index, const StopSpan& span) {
        Stop& stop = copy.stops[index];
        stop.note.clear();
        stop.options = selfContainedOptions(*stop.lesson, stop.options, *span.run);
    });
    return copy;
}

QString aboutStop(qsizetype index, const QString& title, const QString& message)
{
    return title.isEmpty()
               ? Lecture::tr("Stop %1: %2").arg(QString::number(index + 1), message)
               : Lecture::tr("Stop %1, %2: %3").arg(QString::number(index + 1), quoted(title), message);
}

} // namespace rlab
