#pragma once

#include "lessons/program/model/program_drawing.h"

namespace rlab {

/// A program that comes with the application, from resources/examples.
struct ProgramExample {
    /// The name on the command line.
    QString name;
    QString title;
    /// In C or C++.
    QStringList files;
    ProgramDrawing::Choice drawn = ProgramDrawing::Choice::Automatic;

    QStringList filesIn(CodeLanguage language) const;
};

QList<ProgramExample> programExamples();
/// Its key in examples.cbor.
QString keyOfExample(const QString& name, CodeLanguage language);
/// Returns the trace in the listingLanguage(), which was recorded when the application was built.
ProgramTrace traceOfExample(const QString& name);

} // namespace rlab
