#pragma once

#include "lessons/capabilities.h"

#include <QCoreApplication>

namespace rlab {

/// The arguments of a command that works on a lesson: `LESSON [lesson options] [command options]`.
struct LessonCall {
    Q_DECLARE_TR_FUNCTIONS(LessonCall)

public:
    const Lesson* lesson = nullptr;
    Options lessonOptions;
    Options commandOptions;

    /// `arguments` follow the command's name. Throws InputError.
    static LessonCall parse(const QStringList& arguments, const QList<OptionSpec>& commandSpecs);

    /// An interruption ends the program, once whatever the run started has been cleared away.
    RunPtr makeRun() const;
    /// The lesson's options for that run, without any that would start a program.
    Options windowOptions() const;
};

/// The lesson's own options, and for My program also those that run one.
QList<OptionSpec> commandLineSpecsOf(const Lesson& lesson);

/// The options that follow the first of `arguments`. Throws InputError.
Options parseOptions(const QStringList& arguments, const QList<OptionSpec>& specs);

/// Throws a InputError that lists the lessons.
const Lesson& lessonNamed(const QStringList& arguments);

} // namespace rlab
