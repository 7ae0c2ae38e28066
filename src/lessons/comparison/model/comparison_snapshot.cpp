#include "lessons/comparison/model/comparison_snapshot.h"

namespace rlab {

QString ComparisonSnapshot::aboutTotals() const
{
    const ComparisonRun& run = comparison();
    const auto phrase = run.hasMoves() ? movesPhrase : callsPhrase;
    const auto& [left, right] = run.sides();
    const Count saved = run.countOf(left) - run.countOf(right);
    if (saved == 0)
        return tr("Each makes %1 in all.").arg(phrase(run.countOf(left)));
    return tr("In all, %1 makes %2 fewer.")
        .arg((saved > 0 ? right : left).title, phrase(saved > 0 ? saved : -saved));
}

Caption ComparisonSnapshot::caption() const
{
    const ComparisonRun& run = comparison();
    const auto& [left, right] = run.sides();
    const QString together =
        run.hasMoves() ? tr("They step together, move by move.") : tr("They step together, call by call.");
    const QString number = toGroupedDigits(index());
    QString headline =
        run.hasMoves() ? tr("Both have made move %1").arg(number) : tr("Both stand at call %1").arg(number);
    if (index() == 0)
        headline = tr("%1 beside %2").arg(left.title, right.title);
    else if (atEnd())
        headline = tr("Both have finished");
    else if (index() > std::min(run.countOf(left), run.countOf(right)))
        headline = tr("Only %1 goes on").arg((index() > run.countOf(left) ? right : left).title);
    return {headline, index() == 0 ? together + u' ' + aboutTotals() : aboutTotals(), false, together};
}

QString ComparisonSnapshot::stageInWords() const
{
    QStringList parts;
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        const Snapshot& snapshot = *m_sides.at(side).snapshot;
        parts << tr("%1: %2. %3")
                     .arg(comparison().sides().at(side).title, snapshot.caption().headline,
                          comparison().hasMoves() ? snapshot.stageInWords() : QString());
    }
    return parts.join(u' ').simplified();
}

} // namespace rlab
