#include "lessons/hanoi/model/towers.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace rlab {

Towers Towers::atStart(Puzzle puzzle, int discs)
{
    Towers towers{puzzle};
    for (int disc = discs; disc >= 1; --disc)
        towers.pegs[0] << disc;
    return towers;
}

Peg Towers::pegOf(int disc) const
{
    if (pegs[0].contains(disc))
        return 'A';
    return pegs[1].contains(disc) ? 'B' : 'C';
}

QString Towers::violationOf(const TowerMove& move) const
{
    const int top = topOf(move.from);
    if (move.disc < 0 || move.disc > discs())
        return tr("There is no disc %1.").arg(move.disc);
    if (move.disc > 0 && pegOf(move.disc) != move.from)
        return tr("Disc %1 is not on %2, but on %3.").arg(move.disc).arg(move.from).arg(pegOf(move.disc));
    if (top == 0)
        return tr("There is no disc on %1.").arg(move.from);
    if (move.disc > top)
        return tr("Disc %1 cannot move while disc %2 lies on it.").arg(move.disc).arg(top);
    if (move.from == move.to)
        return tr("Disc %1 is on %2 already.").arg(top).arg(move.to);
    if (puzzle == Puzzle::Adjacent && move.from != 'B' && move.to != 'B')
        return tr("No disc may go straight from %1 to %2: it must stop on B.").arg(move.from).arg(move.to);
    if (topOf(move.to) != 0 && topOf(move.to) < top)
        return tr("Disc %1 may not lie on the smaller disc %2.").arg(top).arg(topOf(move.to));
    return {};
}

Towers::Way Towers::shortestSolution() const
{
    // The largest disc that is out of place must move, and for that the smaller ones must be on the
    // peg that it neither leaves nor reaches. After each of its moves they follow as a whole tower.
    Way way;
    Peg goal = 'C';
    for (int disc = discs(); disc >= 1; --disc) {
        const Peg peg = pegOf(disc);
        if (peg == goal)
            continue;
        const bool stopsOnB = puzzle == Puzzle::Adjacent && peg != 'B';
        const Peg next = stopsOnB ? 'B' : goal;
        way.moves += (stopsOnB ? 2 : 1) * power(puzzle == Puzzle::Hanoi ? 2 : 3, disc - 1);
        way.firstMove = TowerMove{peg, next, disc};
        goal = thirdPeg(peg, next);
    }
    return way;
}

QString Towers::inWords() const
{
    QStringList words;
    for (const QList<int>& peg : pegs) {
        QStringList discs;
        for (const int disc : peg)
            discs << QString::number(disc);
        words << (discs.isEmpty() ? tr("empty") : discs.join(u", "_s));
    }
    return tr("From the bottom up. A: %1. B: %2. C: %3.").arg(words[0], words[1], words[2]);
}

QJsonObject Towers::asJson() const
{
    QJsonObject named;
    Peg name = 'A';
    for (const QList<int>& peg : pegs) {
        QJsonArray discs;
        std::ranges::for_each(peg, [&discs](int disc) { discs << disc; });
        named.insert(QString(QChar::fromLatin1(name++)), discs);
    }
    return {{u"pegs"_s, named}};
}

} // namespace rlab
