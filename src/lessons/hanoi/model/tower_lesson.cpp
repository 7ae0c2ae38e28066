#include "lessons/hanoi/model/tower_lesson.h"

#include "lessons/hanoi/model/broken_towers.h"
#include "lessons/hanoi/model/hand_run.h"
#include "lessons/hanoi/model/tower_questions.h"
#include "lessons/hanoi/model/tower_run.h"

using namespace Qt::StringLiterals;

namespace rlab {

QString TowerLesson::id() const
{
    return m_puzzle == Puzzle::Hanoi ? u"hanoi"_s : u"adjacent"_s;
}

QString TowerLesson::title() const
{
    return m_puzzle == Puzzle::Hanoi ? tr("Hanoi") : tr("Adjacent Hanoi");
}

QString TowerLesson::summary() const
{
    return m_puzzle == Puzzle::Hanoi ? tr("The Towers of Hanoi")
                                     : tr("Hanoi with moves between neighbouring pegs only");
}

QList<OptionSpec> TowerLesson::optionSpecs() const
{
    return {{u"discs"_s, tr("Discs"), u"N"_s, u"3"_s, tr("number of discs, 1 to %1").arg(maxDiscs)},
            {byHandOption(),
             tr("Your moves"),
             u"MOVES"_s,
             {},
             tr("your own moves in place of the solver's, such as AC,AB")},
            breakOption()};
}

QList<QuestionMaker> TowerLesson::questionMakers(const Run& /*run*/) const
{
    return towerQuestions();
}

/// In the order of TowerFlaw.
QList<Breakable::Flaw> TowerLesson::flaws() const
{
    return {{u"base-case"_s, tr("Switch off the base case")}, {u"swap"_s, tr("Swap two arguments")}};
}

QString TowerLesson::byHandOption() const
{
    return u"by-hand"_s;
}

QString TowerLesson::sizeOption() const
{
    return u"discs"_s;
}

RunPtr TowerLesson::solve(const OptionReader& options, const std::stop_token& /*stop*/) const
{
    const int discs = options.integer(u"discs"_s, 1, maxDiscs);
    options.rejectTogether(byHandOption(), {u"break"_s});
    if (options.has(byHandOption()))
        return std::make_shared<HandRun>(Towers::atStart(m_puzzle, discs), options.text(byHandOption()));
    if (const std::optional<int> flaw = chosenFlaw(options))
        return std::make_shared<BrokenTowerRun>(m_puzzle, discs, static_cast<TowerFlaw>(*flaw));
    return std::make_shared<TowerRun>(m_puzzle, discs);
}

QString TowerLesson::wholeProgram(const Run& run, const OptionReader& options) const
{
    return fillTemplate(id(), run.listing(),
                        {{u"DISCS"_s, QString::number(options.integer(sizeOption(), 0, 1000))}});
}

} // namespace rlab
