#include "lessons/hanoi/tower_lesson.h"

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
             QObject::tr("number of discs, 1 to %1").arg(mostDiscs)}};
}

QString TowerLesson::puzzleSizeOption() const
{
    return u"discs"_s;
}

RunPtr TowerLesson::solve(const OptionReader& options, const std::stop_token& /*stop*/) const
{
    return std::make_shared<TowerRun>(m_puzzle, options.integer(u"discs"_s, 1, mostDiscs));
}

} // namespace rlab
