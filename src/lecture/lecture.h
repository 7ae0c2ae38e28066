#pragma once

#include "lecture/run_cache.h"
#include "lessons/lesson.h"
#include "trace/navigation.h"
#include "trace/position.h"
#include "trace/view.h"

#include <QCoreApplication>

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
    Q_DECLARE_TR_FUNCTIONS(Lecture)

public:
    static constexpr int maxStops = 500;

    QString title;
    QList<Stop> stops;

    bool operator==(const Lecture&) const = default;

    /// Makes the equal texts among the stops' options one in memory. A maze or a trace may take megabytes.
    void shareEqualOptions();
};

/// A stop's run, and the steps that it lies between.
struct StopSpan {
    RunPtr run;
    Count first;
    Count last;

    /// Solves. Throws InputError. Once `cancel` is requested it may have no run.
    static StopSpan of(const Stop& stop, RunCache& runs, const std::stop_token& cancel = {});
};

/// Solves each run once, and calls `visit` with the index and the span of each stop that shows it.
/// Throws a InputError that names the stop.
void forEachSpan(const Lecture& lecture, RunCache& runs, const std::stop_token& cancel,
                 const std::function<void(int index, const StopSpan&)>& visit);
/// Solves. Without the notes, and without whatever else the stops' runs can do without.
Lecture studentsCopyOf(const Lecture& lecture, RunCache& runs, const std::stop_token& cancel = {});

/// "Stop 3 (“The base case”): " and then `message`. `index` counts from 0.
QString aboutStop(qsizetype index, const QString& title, const QString& message);

} // namespace rlab
