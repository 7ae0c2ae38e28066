#pragma once

#include "lessons/lesson.h"

namespace rlab {

class MazeLesson final : public Lesson {
public:
    QString id() const override;
    QString title() const override;
    QString summary() const override;
    QList<OptionSpec> optionSpecs() const override;
    QList<QuestionMaker> questionMakers(const Run& run) const override;
    QList<Flaw> flaws() const override;
    Options broken(Options sound, const QString& flaw) const override;
    Options selfContained(const Options& options, const Run& run) const override;
    QString fileOption() const override;
    QString textOption() const override;
    bool converse(const Options& options, Conversation& conversation) const override;

private:
    RunPtr solve(const OptionReader& options, const std::stop_token& stop) const override;
};

} // namespace rlab
