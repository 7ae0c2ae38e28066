#pragma once

#include "lessons/capabilities.h"
#include "lessons/hanoi/model/tower_puzzle.h"

#include <QCoreApplication>

namespace rlab {

class TowerLesson final : public Lesson, public Breakable, public PuzzleLesson, public HasWholeProgram {
    Q_DECLARE_TR_FUNCTIONS(TowerLesson)

public:
    explicit TowerLesson(Puzzle puzzle) : m_puzzle(puzzle) {}

    Puzzle puzzle() const { return m_puzzle; }

    QString id() const override;
    QString title() const override;
    QString summary() const override;
    QList<OptionSpec> optionSpecs() const override;
    QList<QuestionMaker> questionMakers(const Run& run) const override;
    QList<Flaw> flaws() const override;
    QString byHandOption() const override;
    QString sizeOption() const override;
    QString wholeProgram(const Run& run, const OptionReader& options) const override;

private:
    RunPtr solve(const OptionReader& options, const std::stop_token& stop) const override;

    Puzzle m_puzzle;
};

} // namespace rlab
