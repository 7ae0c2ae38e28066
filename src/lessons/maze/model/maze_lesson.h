#pragma once

#include "lessons/capabilities.h"

#include <QCoreApplication>

namespace rlab {

class MazeLesson final : public Lesson,
                         public Breakable,
                         public OpensFiles,
                         public Interactive,
                         public HasWholeProgram {
    Q_DECLARE_TR_FUNCTIONS(MazeLesson)

public:
    QString id() const override;
    QString title() const override;
    QString summary() const override;
    QList<OptionSpec> optionSpecs() const override;
    QList<QuestionMaker> questionMakers(const Run& run) const override;
    QList<Flaw> flaws() const override;
    Options withFlaw(Options options, const QString& flaw) const override;
    Options withFilesEmbedded(const Options& options, const Run& run) const override;
    RunPtr remake(const Options& options, const Run& run, const std::stop_token& stop) const override;
    QString fileOption() const override;
    QString textOption() const override;
    bool runInteractively(const Options& options, TerminalUser& user) const override;
    QString wholeProgram(const Run& run, const OptionReader& options) const override;

private:
    RunPtr solve(const OptionReader& options, const std::stop_token& stop) const override;
};

} // namespace rlab
