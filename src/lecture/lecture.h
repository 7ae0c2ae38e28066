#pragma once

#include "lessons/lesson.h"
#include "trace/navigation.h"
#include "trace/position.h"
#include "trace/view.h"

namespace rlab {

/// One stretch of one run, and how to show it.
struct Stop {
    QString title;
    /// For the lecturer's eyes.
    QString note;
    const Lesson* lesson = nullptr;
    Options options;
    Position first;
    Position last{Position::Kind::End};
    Stride stride;
    /// What it hides is revealed before the first step.
    View view;

    bool operator==(const Stop&) const = default;
};

struct Lecture {
    static constexpr int mostStops = 500;

    QString title;
    QList<Stop> stops;

    bool operator==(const Lecture&) const = default;
};

/// A stop's run, and the steps that it lies between.
struct StopSpan {
    RunPtr run;
    Count first;
    Count last;

    /// Solves. `known` is the run that the stop's options give, if it is at hand. Throws Refusal.
    /// Once `cancel` is requested it may have no run.
    static StopSpan of(const Stop& stop, const RunPtr& known = nullptr, const std::stop_token& cancel = {});
};

/// Solves. Calls `visit` with each stop's span in turn. Throws a Refusal that names the stop.
void forEachSpan(const Lecture& lecture, const std::stop_token& cancel,
                 const std::function<void(const Stop&, const StopSpan&)>& visit);

/// "Stop 3 (“The base case”): " and then `message`. `index` counts from 0.
QString aboutStop(qsizetype index, const QString& title, const QString& message);

} // namespace rlab
