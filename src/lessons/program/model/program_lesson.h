#pragma once

#include "lessons/capabilities.h"
#include "lessons/program/model/traced_run.h"

#include <QCoreApplication>

namespace rlab {

/// A student's own program. Its options name an example, a stored trace or a source to show. None of them runs
/// code, and this library does not link the recorder: running needs a ProgramRequest, from ../runner.
class ProgramLesson final : public Lesson, public OpensFiles {
    Q_DECLARE_TR_FUNCTIONS(ProgramLesson)

public:
    QString id() const override;
    QString title() const override;
    QString titleOf(const Options& options, const Run& run) const override;
    QString summary() const override;
    QList<OptionSpec> optionSpecs() const override;
    QList<QuestionMaker> questionMakers(const Run& run) const override;
    QString fileOption() const override;
    bool recognisesName(const QString& path) const override;
    Options withFilesEmbedded(const Options& options, const Run& run) const override;
    RunPtr remake(const Options& options, const Run& run, const std::stop_token& stop) const override;

    /// Shows `trace` as the options ask. May block.
    static std::shared_ptr<const TracedRun> play(ProgramTrace trace, const Options& options);
    /// With no program named, the options mean the first example.
    static bool isExample(const Options& options);
    /// The option `draw`, or what the example asks for.
    static QString drawnAs(const Options& options);
    /// Throws an InputError if the option `hide` or `variable` has a name that `trace` does not have.
    static void rejectUnknownNames(const ProgramTrace& trace, const OptionReader& options);

private:
    RunPtr solve(const OptionReader& options, const std::stop_token& stop) const override;
};

} // namespace rlab
