#pragma once

#include "lessons/capabilities.h"

#include <QCoreApplication>

namespace rlab {

class FractalLesson final : public Lesson, public Breakable {
    Q_DECLARE_TR_FUNCTIONS(FractalLesson)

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
