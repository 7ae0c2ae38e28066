#include "lessons/hanoi/tower_lesson.h"

#include "lessons/hanoi/broken_towers.h"
#include "lessons/hanoi/hand_run.h"
#include "lessons/hanoi/tower_questions.h"
#include "lessons/hanoi/tower_run.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {

QString TowerLesson::id() const
{
    return m_puzzle == Puzzle::Hanoi ? u"hanoi"_s : u"adjacent"_s;
}

QString TowerLesson::title() const
{
    return m_puzzle == Puzzle::Hanoi ? QObject::tr("Hanoi") : QObject::tr("Adjacent Hanoi");
}

QString TowerLesson::summary() const
{
    return m_puzzle == Puzzle::Hanoi ? QObject::tr("The Towers of Hanoi")
                                     : QObject::tr("Hanoi with moves between neighbouring pegs only");
}

QList<OptionSpec> TowerLesson::optionSpecs() const
{
    return {{u"discs"_s, QObject::tr("Discs"), u"N"_s, u"3"_s,
             QObject::tr("number of discs, 1 to %1").arg(mostDiscs)},
            {handOption(),
             QObject::tr("Your moves"),
             u"MOVES"_s,
             {},
             QObject::tr("your own moves in place of the solver's, such as AC,AB")},
            breakOption()};
}

QList<QuestionMaker> TowerLesson::questionMakers(const Run& /*run*/) const
{
    return towerQuestions();
}

/// In the order of TowerFlaw.
QList<Flaw> TowerLesson::flaws() const
{
    return {{u"base-case"_s, QObject::tr("Switch off the base case")},
            {u"swap"_s, QObject::tr("Swap two arguments")}};
}

QString TowerLesson::handOption() const
{
    return u"by-hand"_s;
}

QString TowerLesson::puzzleSizeOption() const
{
    return u"discs"_s;
}

RunPtr TowerLesson::solve(const OptionReader& options, const std::stop_token& /*stop*/) const
{
    const int discs = options.integer(u"discs"_s, 1, mostDiscs);
    options.refuseTogether(handOption(), {u"break"_s});
    if (options.has(handOption()))
        return std::make_shared<HandRun>(Towers::atStart(m_puzzle, discs), options.text(handOption()));
    if (const std::optional<int> flaw = chosenFlaw(options))
        return std::make_shared<BrokenTowerRun>(m_puzzle, discs, static_cast<TowerFlaw>(*flaw));
    return std::make_shared<TowerRun>(m_puzzle, discs);
}

} // namespace rlab
