#pragma once

#include "lessons/capabilities.h"

#include "lessons/open_run.h"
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

    /// An interruption ends the program, after the run's processes and files have been cleaned up.
    RunPtr makeRun() const;
    /// The same, or with besideOption() both runs side by side.
    OpenRun makeRunToShow() const;
    /// The lesson's options for that run, without any that would start a program.
    Options windowOptions() const;
};

/// Returns the lesson's options. For "My program", also those that run a program.
QList<OptionSpec> commandLineSpecsOf(const Lesson& lesson);

OptionSpec besideOption();
OptionSpec listingOption();
/// Parses the options that follow the first of `arguments`. Every command takes listingOption(), which takes
/// effect here and is not returned. Throws InputError.
Options parseOptions(const QStringList& arguments, const QList<OptionSpec>& ownSpecs);

/// If the first argument names no lesson, throws an InputError that lists the lessons.
const Lesson& lessonNamed(const QStringList& arguments);

/// Writes the run's remarks and its warning to standard error.
void reportRemarks(const Run& run);

} // namespace rlab
