#include "lessons/hanoi/model/tower_captions.h"

#include <QCoreApplication>

namespace rlab {
namespace {

/// Where a sentence has "disc(s) %1", the plural form chooses between "disc 1" and "discs 1–3".
class TowerCaptions {
    Q_DECLARE_TR_FUNCTIONS(TowerCaptions)

public:
    explicit TowerCaptions(const TowerSnapshot& snapshot)
        : m_snapshot(snapshot),
          m_puzzle(snapshot.puzzle()),
          m_level(snapshot.step().level),
          m_call(snapshot.varsAt(m_level))
    {
    }

    static Caption start(const TowerSnapshot& snapshot)
    {
        return {tr("Bring %n disc(s) from A to C", nullptr, snapshot.discs()),
                snapshot.puzzle() == Puzzle::Hanoi
                    ? tr("Move one disc at a time, and never put a disc on a smaller one.")
                    : tr("One disc at a time, never on a smaller one, and only to a neighbouring peg.")};
    }

    static QString promise(const TowerVars& call)
    {
        return tr("promises to bring disc(s) %1 from %2 to %3", nullptr, call.n)
            .arg(discRange(call.n), name(call.src), name(call.dst));
    }

    Caption caption() const
    {
        switch (m_call.action) {
        case TowerVars::Action::Begin: return begin();
        case TowerVars::Action::Test: return test();
        case TowerVars::Action::Delegate: return delegate();
        case TowerVars::Action::Send:
            return {tr("Move disc %1 from %2 to %3").arg(m_call.n).arg(name(m_call.from), name(m_call.to)),
                    sendReason()};
        default: return end();
        }
    }

private:
    static QString name(Peg peg) { return QChar::fromLatin1(peg); }
    QString smaller() const { return discRange(m_call.n - 1); }

    QString signature(const TowerVars& call) const { return towerSignature(m_puzzle, call); }

    Caption begin() const
    {
        return {tr("%1 begins").arg(signature(m_call)),
                m_level == 1 ? tr("This is the first call, and its job is the whole puzzle.")
                             : tr("It gets its own copy of the parameters, while its caller waits at line %1.")
                                   .arg(m_snapshot.lineAt(m_level - 1))};
    }

    Caption test() const
    {
        if (m_call.n == 1)
            return {tr("n is 1: the base case"), tr("A single disc can be moved with no further call.")};
        return {tr("n is %1, so this is not the base case").arg(m_call.n),
                tr("Disc %1 cannot move while disc(s) %2 lie on it.", nullptr, m_call.n - 1)
                    .arg(m_call.n)
                    .arg(smaller())};
    }

    Caption delegate() const
    {
        const int count = m_call.n - 1;
        QString reason;
        if (m_call.partsDone == 0)
            reason = tr("Disc(s) %1 must go to %2 first, to free disc %3.", nullptr, count);
        else if (m_call.largestOn == m_call.dst)
            reason = tr("Disc %3 is in place, so disc(s) %1 can follow it to %2.", nullptr, count);
        else
            reason = tr("Disc(s) %1 must go back to %2, to clear the way for disc %3.", nullptr, count);
        return {tr("Call %1").arg(signature(delegatedCall(m_call))),
                reason.arg(smaller(), name(m_call.to), QString::number(m_call.n))};
    }

    QString sendReason() const
    {
        if (m_call.n > 1) {
            return tr("Disc(s) %1 are out of the way on %2, so this call can move its own largest disc.",
                      nullptr, m_call.n - 1)
                .arg(smaller(), name(m_call.smallerOn));
        }
        if (m_puzzle == Puzzle::Hanoi)
            return tr("The smallest disc fits on any other, so it can go straight there.");
        return m_call.to == m_call.dst ? tr("From B it can reach %1, its goal.").arg(name(m_call.dst))
                                       : tr("No disc may go straight from %1 to %2, so it stops on B.")
                                             .arg(name(m_call.src), name(m_call.dst));
    }

    Caption end() const
    {
        if (m_level == 1) {
            const Counts& total = m_snapshot.done();
            return {tr("The first call returns: the puzzle is solved"),
                    tr("It took %1 and %2, the first call included.")
                        .arg(movesPhrase(total.moves), callsPhrase(total.calls))};
        }
        return {tr("%1 returns").arg(signature(m_call)),
                tr("Disc(s) %1 are on %2 as promised, so its caller finishes line %4 and goes on at line %3.",
                   nullptr, m_call.n)
                    .arg(discRange(m_call.n), name(m_call.dst))
                    .arg(m_snapshot.resumeLineAt(m_level - 1))
                    .arg(m_snapshot.lineAt(m_level - 1))};
    }

    const TowerSnapshot& m_snapshot;
    Puzzle m_puzzle;
    int m_level;
    const TowerVars& m_call;
};

} // namespace

Caption towerCaption(const TowerSnapshot& snapshot)
{
    if (snapshot.step().kind == StepKind::Start)
        return TowerCaptions::start(snapshot);
    return TowerCaptions(snapshot).caption();
}

QString towerPromise(const TowerVars& call)
{
    return TowerCaptions::promise(call);
}

} // namespace rlab
