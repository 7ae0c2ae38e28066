#pragma once

#include "lecture/run_cache.h"
#include "lessons/lesson.h"
#include "trace/navigation.h"
#include "trace/position.h"
#include "trace/view.h"

#include "lecture/stop_question.h"
#include <QCoreApplication>

namespace rlab {

/// A range of steps in one run, and how to show it.
struct Stop {
    QString title;
    /// Shown only to the lecturer.
    QString note;
    const Lesson* lesson = nullptr;
    Options options;
    Position first;
    Position last{Position::Kind::End};
    Stride stride;
    /// The hidden elements are revealed before the first step.
    View view;
    /// Asked before the first step. Its answer reveals the hidden elements too.
    std::optional<StopQuestion> question{};

    bool operator==(const Stop&) const = default;
};

struct Lecture {
    Q_DECLARE_TR_FUNCTIONS(Lecture)

public:
    static constexpr int maxStops = 500;

    QString title;
    QList<Stop> stops;

    bool operator==(const Lecture&) const = default;

    /// Makes equal option values share their memory, since a maze or a trace may take megabytes.
    void shareEqualOptions();
};

/// A stop's run, with the stop's first and last step.
struct StopSpan {
    RunPtr run;
    Count first = 0;
    Count last = 0;
    /// It is asked at `first`, and answered by `last`.
    std::optional<Question> question{};

    /// Throws InputError. Once `cancel` is requested, `run` may be null. May block.
    static StopSpan of(const Stop& stop, RunCache& runs, const std::stop_token& cancel = {});
};

/// Makes each run once, and calls `visit` with the index and the span of each stop that shows it. Throws an
/// InputError that names the stop.
void forEachSpan(const Lecture& lecture, RunCache& runs, const std::stop_token& cancel,
                 const std::function<void(int index, const StopSpan&)>& visit);
/// Returns a copy without the notes, and without any data that the stops' runs do not need. May block.
Lecture studentsCopyOf(const Lecture& lecture, RunCache& runs, const std::stop_token& cancel = {});

/// Returns `message` with the stop's number and title before it. `index` counts from 0.
QString aboutStop(qsizetype index, const QString& title, const QString& message);

} // namespace rlab
