#pragma once

#include "lessons/comparison/model/comparison_run.h"

namespace rlab {

/// Two runs of other lessons, side by side. Its options hold those of both, as left.NAME and right.NAME, so it
/// is presented, stored and exported like any lesson.
class ComparisonLesson final : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(ComparisonLesson)

public:
    explicit ComparisonLesson(QList<const Lesson*> lessons) : m_lessons(std::move(lessons)) {}

    QString id() const override;
    QString title() const override;
    QString summary() const override;
    QList<OptionSpec> optionSpecs() const override { return optionSpecsWith({}); }
    QList<OptionSpec> optionSpecsWith(const Options& given) const override;
    QList<QuestionMaker> questionMakers(const Run& /*run*/) const override { return {}; }

    /// Compares runs that exist. `together` is a value of that option, and a side with no title gets one.
    /// Throws InputError.
    static std::shared_ptr<const ComparisonRun> compare(ComparisonRun::Sides sides, const QString& together);
    /// Returns `run` with options that give it again, without any file. May block.
    OpenRun withOptions(const std::shared_ptr<const ComparisonRun>& run) const;

private:
    RunPtr solve(const OptionReader& options, const std::stop_token& stop) const override;

    /// Throws InputError.
    const Lesson& lessonOf(const QString& side, const Options& given) const;

    QList<const Lesson*> m_lessons;
};

} // namespace rlab
