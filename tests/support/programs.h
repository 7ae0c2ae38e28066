#pragma once

#include "lessons/program/model/program_lesson.h"

#include "lessons/program/model/program_snapshot.h"
#include "lessons/program/runner/run_options.h"
#include <QTemporaryDir>

namespace rlab {

/// A source in a folder of its own.
class StudentProgram {
public:
    explicit StudentProgram(const QByteArray& source, const QString& name = QStringLiteral("mine.cpp"));

    QString path() const { return m_path; }
    QString besideIt(const QString& name) const { return m_folder.filePath(name); }
    /// Builds and runs it, unless it does not compile.
    std::shared_ptr<const TracedRun> tryToRun(const QString& options = {}, const QByteArray& input = {}) const;
    /// For one that compiles. `options` are such as "draw=line hide=f".
    std::shared_ptr<const ProgramRun> run(const QString& options = {}, const QByteArray& input = {}) const;

private:
    QTemporaryDir m_folder;
    QString m_path;
};

/// For a trace of a program that has run.
std::shared_ptr<const ProgramRun> playRun(const ProgramTrace& trace, const Options& options = {});
/// The headline of each step from the first.
QStringList headlinesOf(const Run& run);
/// Runs a program that is not Recursion Lab, and returns its standard output.
QByteArray outputOfTool(const QStringList& command, const QByteArray& input = {});
/// The JSON of the variables at `depth` just after that line of output, or of the globals at depth 0.
QByteArray valuesAtOutput(const Run& run, int line, int depth);
QString programInTestData(const QString& name);
/// What a program has printed, with the line ends that it would have on Linux.
QByteArray withUnixLineEnds(QByteArray printed);

} // namespace rlab
