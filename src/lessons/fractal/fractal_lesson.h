#pragma once

#include "lessons/lesson.h"

namespace rlab {

class FractalLesson final : public Lesson {
public:
    QString id() const override;
    QString title() const override;
    QString summary() const override;
    QList<OptionSpec> optionSpecs() const override;
    QList<QuestionMaker> questionMakers(const Run& run) const override;
    QList<Flaw> flaws() const override;

private:
    RunPtr solve(const OptionReader& options, const std::stop_token& stop) const override;
};

} // namespace rlab
