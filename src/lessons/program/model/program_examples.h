#pragma once

#include "lessons/program/model/program_drawing.h"

namespace rlab {

/// A program that comes with the application, from resources/examples.
struct ProgramExample {
    /// The name on the command line.
    QString name;
    QString title;
    QStringList files;
    ProgramDrawing::Choice drawn = ProgramDrawing::Choice::Automatic;
};

QList<ProgramExample> programExamples();
/// Returns the trace that was recorded when the application was built.
ProgramTrace traceOfExample(const QString& name);

} // namespace rlab
