#pragma once

#include "lessons/lesson.h"

namespace rlab {

/// The arguments of a command that works on a lesson: `LESSON [lesson options] [command options]`.
struct LessonCall {
    const Lesson* lesson = nullptr;
    Options lessonOptions;
    Options commandOptions;

    /// `arguments` follow the command's name. Throws Refusal.
    static LessonCall parse(const QStringList& arguments, const QList<OptionSpec>& commandSpecs);

    /// An interruption ends the program, once whatever the run started has been cleared away.
    RunPtr makeRun() const;
};

/// The options that follow the first of `arguments`. Throws Refusal.
Options parseOptions(const QStringList& arguments, const QList<OptionSpec>& specs);

/// Throws a Refusal that lists the lessons.
const Lesson& lessonNamed(const QStringList& arguments);

} // namespace rlab
