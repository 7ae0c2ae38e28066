#pragma once

#include "lessons/capabilities.h"

#include <QCoreApplication>

namespace rlab {

class FractalLesson final : public Lesson, public Breakable, public HasWholeProgram {
    Q_DECLARE_TR_FUNCTIONS(FractalLesson)

public:
    QString id() const override;
    QString title() const override;
    QString summary() const override;
    QList<OptionSpec> optionSpecs() const override;
    QList<QuestionMaker> questionMakers(const Run& run) const override;
    QList<Flaw> flaws() const override;
    QString wholeProgram(const Run& run, const OptionReader& options) const override;

private:
    RunPtr solve(const OptionReader& options, const std::stop_token& stop) const override;
};

} // namespace rlab
