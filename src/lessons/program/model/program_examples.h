#pragma once

#include "core/options.h"
#include "lessons/program/model/example_argument.h"
#include "lessons/program/model/program_drawing.h"

namespace rlab {

/// A program that comes with the application, from resources/examples.
struct ProgramExample {
    enum class Pattern { Linear, Memoisation, DivideAndConquer, Backtracking, Trees, Drawing };

    /// The name on the command line.
    QString name;
    QString title;
    /// In C or C++.
    QStringList files;
    Pattern pattern = Pattern::Linear;
    /// The maze starter has none: the open maze is its input.
    std::optional<ExampleArgument> argument{};
    ProgramDrawing::Choice drawn = ProgramDrawing::Choice::Automatic;

    QStringList filesIn(CodeLanguage language) const;
    /// The option `argument` in its usual form, or the source's own if it is not given. Throws InputError.
    QString argumentIn(const Options& options) const;
    bool isRecordedWith(const QString& given) const { return !argument || argument->recorded.contains(given); }
};

QList<ProgramExample> programExamples();
QStringList exampleNames();
/// The one that the option `example` names, or the first. Throws InputError.
ProgramExample exampleIn(const Options& options);
QString patternTitle(ProgramExample::Pattern pattern);

/// The keys in examples.cbor.
QString keyOfExample(const QString& name, CodeLanguage language, const QString& argument);
QString keyOfGrowth(const QString& name, CodeLanguage language);
/// Returns the trace in the listingLanguage(), which was recorded when the application was built. Throws an
/// InputError if it was not recorded with that argument.
ProgramTrace traceOfExample(const Options& options);
/// Its work at the recorded sizes, as the option `growth` takes it.
QString growthOfExample(const QString& name);

} // namespace rlab
