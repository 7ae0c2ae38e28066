#pragma once

#include "lessons/lesson.h"
#include "lessons/program/program_run.h"
#include "lessons/program/recorder/program_recorder.h"

namespace rlab {

/// A student's own C or C++. Only the option `source` runs code, and only the command line gives it.
class ProgramLesson final : public Lesson {
public:
    QString id() const override;
    QString title() const override;
    QString summary() const override;
    QList<OptionSpec> optionSpecs() const override;
    QList<QuestionMaker> questionMakers(const Run& run) const override;
    Options selfContained(const Options& options, const Run& run) const override;
    RunPtr remake(const Options& options, const Run& run, const std::stop_token& stop) const override;
    bool opens(const QString& path) const override;
    QString fileOption() const override;

    /// Solves. `trace` as the options `draw` and `hide` ask for it.
    static std::shared_ptr<const ProgramRun> play(const ProgramTrace& trace, const Options& options);
    /// The option `draw`, or what the example asks for.
    static QString drawnAs(const Options& options);
    /// What the options `source`, `arg`, `input`, `maze` and `seconds` ask for. Throws Refusal.
    static ProgramRequest requestOf(const OptionReader& options);
    /// As recordProgram(), but a source that does not compile is refused with the compiler's words.
    static std::optional<ProgramTrace> record(const ProgramRequest& request, const std::stop_token& stop);

private:
    RunPtr solve(const OptionReader& options, const std::stop_token& stop) const override;
};

} // namespace rlab
